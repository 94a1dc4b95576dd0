"""Marking a box or a line on a picture, by dragging, with the arrow keys or with sliders."""

from typing import Literal

import streamlit as st

from core.domain.evidence import Box
from core.export.data_addresses import data_address
from core.models.protocols import Pixels
from core.video.pictures import jpeg
from pages.widgets import browser_part


def pixels_address(pixels: Pixels, max_side: int = 900) -> str:
    return data_address(jpeg(pixels, max_side, quality=80), "image/jpeg")


def mark(pixels: Pixels, key: str, shape: Literal["box", "line"] = "box") -> Box | None:
    """None until something is marked. A line runs between opposite corners of the box."""
    across_key, down_key, nothing = f"{key}-across", f"{key}-down", (0, 0)

    def take_drag() -> None:
        if drag := st.session_state[key].get("drag"):
            xs, ys = (tuple(sorted(min(100, max(0, round(end))) for end in drag[axis])) for axis in "xy")
            st.session_state.update({across_key: xs, down_key: ys})

    across, down = (st.session_state.setdefault(name, nothing) for name in (across_key, down_key))
    data = {"picture": pixels_address(pixels), "shape": shape, "x": across, "y": down}
    browser_part("marker")(key=key, data=data, on_drag_change=take_drag)
    st.caption(f"Drag a {shape}, or go to the picture and use the arrow keys. With Shift they change its size.")
    left, right = st.columns(2)
    left.slider("Across (%)", 0, 100, key=across_key)
    right.slider("Down (%)", 0, 100, key=down_key)
    extents = (across[1] - across[0], down[1] - down[0])
    if not (any(extents) if shape == "line" else all(extents)):
        return None
    return Box(left=across[0] / 100, right=across[1] / 100, top=down[0] / 100, bottom=down[1] / 100)
