"""What the instruments measured, and what only the teacher can tell them: the scale, and any slow motion."""

import math

import streamlit as st

from core.agents.footage import Footage
from core.domain.errors import BadInput
from core.domain.evidence import Calibration, Frame, Reading, distinct_readings
from core.domain.origin import clock_span
from core.domain.phrasing import listed
from core.export.data_addresses import data_address
from core.export.plot import plot_svg, series_csv
from core.models.protocols import Pixels
from core.video.measure.track_pictures import draw_track
from core.workspace.project_jobs import start
from core.workspace.projects import Project
from core.workspace.runs import Request
from pages import session
from pages.marking import mark, pixels_address
from pages.understanding.moments import Moments
from pages.widgets import plain

SHOWN_READINGS = 4
SHORTEST_MARK = 0.02


def draw_measurements(project: Project, moments: Moments) -> None:
    found, footage = project.understanding(), project.footage(session.settings())
    if found is None or footage is None or not (found.readings or footage.frames):
        return
    st.header("Measurements", anchor=False)
    printed = project.history.booklet().measured if project.history.exists() else None
    every = [each.reading for each in project.observations() if each.reading]
    # The booklet's own reading comes first, so that no card gives another figure for the same event.
    in_booklet = [reading for reading in every if printed and reading.series == printed.series][:1]
    readings = distinct_readings([*in_booklet, *found.readings])
    for place, reading in enumerate(readings[:SHOWN_READINGS]):
        with st.container(border=True, key=f"reading-{place}"):
            _reading(footage, moments, reading, every, place)
            if printed and reading in in_booklet and printed.sentence != reading.sentence:
                st.info(
                    plain(
                        f"The booklet has this graph with your own words: “{printed.sentence}” Check that they agree."
                    )
                )
    if not readings:
        st.caption("Nothing was measured in this video.")
    if footage.frames and (panel := st.expander("Set the scale or slow motion", on_change="rerun", key="scale")).open:
        with panel:
            _calibration(project, footage)


def _pixels(footage: Footage, time_s: float) -> Pixels:
    return footage.perception.pixels(Frame(time_s=time_s, file="", sharpness=0))


def _reading(footage: Footage, moments: Moments, reading: Reading, every: list[Reading], place: int) -> None:
    times = [reading]
    for other in every:
        if other.repeats(reading) and not any(map(other.overlaps, times)):
            times.append(other)
    first, *again = (moments.link(each.start_s, clock_span(each.start_s, each.end_s)) for each in times)
    st.markdown(f"{plain(reading.sentence)} {first}" + (f", and again {listed(again)}" if again else ""))
    if reading.track:
        tracked = draw_track(_pixels(footage, reading.track[len(reading.track) // 2].time_s), reading)
        alt = "A frame of the video, with the tracked path drawn on it"
        st.markdown(moments.picture(pixels_address(tracked, 560), alt, reading.start_s))
    st.image(data_address(plot_svg(reading.series)), width=480, alt=f"A graph of {reading.series.name} against time")
    values = [f"{m.name}: {m.value:.3g} ± {m.uncertainty:.2g} {m.unit}" for m in reading.measurements]
    st.caption(plain("; ".join(values)))
    st.download_button(
        "Data (CSV)",
        series_csv(reading.series),
        "measurements.csv",
        key=f"csv-{place}",
        type="tertiary",
        icon=":material/download:",
        on_click="ignore",
    )


def _calibration(project: Project, footage: Footage) -> None:
    known = footage.calibration
    pixels = _pixels(footage, footage.frames[len(footage.frames) // 2].time_s)
    st.caption("For metres, mark something whose length you know, as far from the camera as the moving object.")
    line = mark(pixels, "scale-line", "line")
    length_cm = st.number_input("Its length (cm)", 0.01, None, None)
    slowed_by = st.number_input("Times slower than life (1 for normal speed)", 0.001, None, float(known.slowed_by), 1.0)
    if known.frame_width_m:
        st.caption(f"The picture is now taken to be {known.frame_width_m:.3g} m wide.")
    if not st.button("Measure again"):
        return
    if line and not length_cm:
        raise BadInput("Give the length of the line that you drew, in centimetres.")
    width_m = known.frame_width_m
    if length_cm:
        aspect = pixels.shape[0] / pixels.shape[1]
        widths = math.hypot(line.right - line.left, (line.bottom - line.top) * aspect) if line else 0
        if widths < SHORTEST_MARK:
            raise BadInput("Drag along the thing whose length you gave.")
        width_m = length_cm / 100 / widths
    start(project, session.settings(), Request(calibration=Calibration(frame_width_m=width_m, slowed_by=slowed_by)))
    st.rerun()
