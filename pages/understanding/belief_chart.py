"""How the belief in each leading candidate moved with each piece of evidence."""

from collections.abc import Sequence
from statistics import fmean
from textwrap import wrap
from typing import Any

import streamlit as st

from core.domain.events import Began, BeliefStep, Event, Studied

ROW_HEIGHT = 48
# Middle tones, which show on a light page and a dark one. Words take the page's own colour.
COLOURS = ["#1793a4", "#cc6d05", "#9273d6"]
RED = "#dd524a"


def beliefs_in(events: Sequence[Event]) -> tuple[list[BeliefStep], float]:
    """With the threshold. They are of the last try at understanding: reading and writing count their own rounds."""
    studies: list[Studied] = []
    goal = "understand"
    for event in events:
        if isinstance(event, Began):
            goal = event.goal
            studies = [] if goal == "understand" else studies
        elif isinstance(event, Studied) and goal == "understand":
            studies.append(event)
    if not studies:
        return [], 0
    # An older log holds only the confidence at the end of each round.
    by_round = [
        BeliefStep(round=each.round, after="All its evidence", chances={"Best guess": each.confidence})
        for each in studies
    ]
    return list(studies[-1].beliefs or by_round), studies[-1].threshold


def belief_spec(beliefs: Sequence[BeliefStep], threshold: float) -> dict[str, Any]:
    """The evidence runs down the page, so that its names can be read on a phone."""
    names = {title: title.partition(":")[0] for title in beliefs[-1].chances}
    if len(set(names.values())) < len(names):
        names = {title: title for title in names}
    points = [
        {"step": step, "after": belief.after, "candidate": name, "chance": belief.chances.get(title, 0)}
        for title, name in reversed(names.items())  # The leader is drawn on top.
        for step, belief in enumerate(beliefs)
    ]
    rounds = [
        {
            "top": steps[0] - 0.5,
            "step": fmean(steps),
            "bottom": steps[-1] + 0.5,
            "name": f"Round {number}",
            "shade": 0.05 + number % 2 / 14,
        }
        for number in dict.fromkeys(belief.round for belief in beliefs if belief.round)
        if (steps := [step for step, belief in enumerate(beliefs) if belief.round == number])
    ]
    labels = [
        {"step": step, "lines": wrap(belief.after, 22, max_lines=3, placeholder="…")}
        for step, belief in enumerate(beliefs)
    ]
    down = {"type": "quantitative", "scale": {"domain": [len(beliefs) - 0.5, -0.5], "nice": False}, "axis": None}
    axis = {"format": "%", "values": [0, 0.25, 0.5, 0.75, 1], "title": None}
    across = {"type": "quantitative", "scale": {"domain": [0, 1]}, "axis": axis}
    step, top = {"field": "step", **down}, {"field": "top", **down}
    needed = {"x": {"datum": threshold, **across}}
    legend = {"orient": "bottom", "direction": "vertical", "title": None, "labelLimit": 200}
    colour = {"field": "candidate", "scale": {"domain": list(names.values()), "range": COLOURS}, "legend": legend}
    text = {"type": "text", "fontSize": 12, "color": "currentColor", "align": "right"}
    layers = [
        _layer(
            rounds,
            {"type": "rect", "color": COLOURS[0], "aria": False},
            y=top,
            y2={"field": "bottom"},
            opacity={"field": "shade", "type": "quantitative", "scale": None},
        ),
        _layer(
            rounds,
            text | {"x": "width", "dy": -12, "angle": 90, "align": "center", "fontSize": 10},
            y=step,
            text={"field": "name"},
        ),
        _layer(
            labels,
            text | {"x": -8, "lineHeight": 12, "dy": {"expr": "6 - 6 * length(datum.lines)"}},
            y=step,
            text={"field": "lines"},
        ),
        _layer([{}], {"type": "rule", "strokeDash": [6, 4], "color": RED, "aria": False}, **needed),
        _layer([{}], text | {"text": f"Confident from {threshold:.0%}", "align": "center", "y": -9}, **needed),
        _layer(
            points,
            {"type": "line", "point": {"size": 60}},
            x={"field": "chance", **across},
            y=step,
            order={"field": "step"},
            color=colour,
            tooltip=[{"field": "candidate"}, {"field": "after"}, {"field": "chance", "format": ".0%"}],
        ),
    ]
    return {"height": ROW_HEIGHT * len(beliefs) + 30 * len(names) + 70, "layer": layers}


def _layer(rows: Sequence[object], mark: dict[str, Any], **encoding: object) -> dict[str, Any]:
    # Inside a layer, the rows are left alone. At the top, Streamlit would load pandas to convert them.
    return {"data": {"values": rows}, "mark": mark, "encoding": encoding}


def draw_beliefs(events: Sequence[Event]) -> None:
    beliefs, threshold = beliefs_in(events)
    if beliefs:
        ending = "; ".join(f"{title}, {chance:.0%}" for title, chance in beliefs[-1].chances.items())
        with st.container(key="beliefs", gap="xsmall"):
            st.markdown("**How likely each is, after each piece of evidence**")
            st.vega_lite_chart(spec=belief_spec(beliefs, threshold), alt=f"In the end: {ending}")
