"""Draws a run's events: the evidence, and each round of Plan, Do, Study and Act."""

from collections.abc import Sequence

import streamlit as st

from core.domain.events import Acted, Began, Did, Event, Gathered, Planned, Studied
from core.domain.inquiry import Observation
from core.domain.understanding import Stop
from pages.understanding.moments import Moments
from pages.widgets import plain

STOPS: dict[Stop, str] = {
    "threshold": ":green[**Stop: confident enough.**]",
    "round_limit": ":orange[**Stop: out of rounds, and still not confident.**]",
    "nothing_left": ":orange[**Stop: nothing more to try, and still not confident.**]",
}
GOALS = {
    "understand": "Working out what it shows",
    "read": "Reading the narrator’s steps",
    "educate": "Writing the booklet",
}
OPEN_FINDINGS = 3
MOST_PICTURES = 8


def draw_trace(events: Sequence[Event], moments: Moments) -> None:
    card = st.container()
    for event in events:
        if isinstance(event, Began):
            st.header(GOALS[event.goal], anchor=False)
            st.caption(f"With {plain(event.reasoner)}")
            card = st.container(border=True) if event.goal != "educate" else st.container()
        elif isinstance(event, Planned):
            card = st.container(border=True)
        with card:
            _draw(event, moments)


def _draw(event: Event, moments: Moments) -> None:
    match event:
        case Gathered():
            st.markdown(f":material/check: {moments.text(event.summary, event.times_s)}")
            _findings(event.observations, moments)
        case Planned():
            _plans(event)
        case Did(attempt=attempt):
            outcome = (
                f":red[{plain(attempt.failure)}]"
                if attempt.failure
                else ""
                if attempt.observations
                else "Nothing found."
            )
            st.markdown(f":violet-badge[Do] {plain(attempt.label)} :gray[({attempt.seconds:.1f} s)] {outcome}")
            _findings(attempt.observations, moments)
        case Studied():
            verdict = f"Confidence {event.confidence:.0%}; {event.threshold:.0%} is needed."
            st.markdown(f":orange-badge[Study] {plain(event.finding)} {verdict} {plain(event.diagnosis)}")
        case Acted():
            onward = f"Go round again, with these ideas: {plain('; '.join(event.next_plans))}."
            st.markdown(f":green-badge[Act] {STOPS[event.stop] if event.stop else onward}")


def _plans(event: Planned) -> None:
    st.markdown(f"### Round {event.round}", anchors=False)
    st.markdown(f":blue-badge[Plan] **{plain(event.pool[0].plan.purpose)}** — {plain(event.why)}")
    if len(event.pool) > 1:
        with st.expander(f"The {len(event.pool)} plans that were weighed", type="compact"):
            rows = [
                f"| {plain(scored.plan.purpose)} | {scored.plan.merit.mean:.0%} | {scored.seconds:.0f} s "
                f"| {scored.reliability:.0%} | {scored.score:.2f} |"
                for scored in event.pool
            ]
            st.markdown("\n".join(["| Plan | Promise | Usual time | Usually works | Score |", "|---" * 5 + "|", *rows]))


def _findings(observations: Sequence[Observation], moments: Moments) -> None:
    frames = {found.frame: found.source.start_s or 0 for found in observations if found.frame}
    if pictures := list(filter(None, map(moments.thumbnail, frames, frames.values()))):
        st.markdown(" ".join(pictures[:MOST_PICTURES]))
    quoted = [found.source for found in observations if found.source.quote]
    lines = [f"- :gray[{moments.source(source)}:] {plain(source.quote)}" for source in quoted]
    if sum(len(source.quote) for source in quoted) > 500 or len(lines) > OPEN_FINDINGS:
        st.expander("Read it", type="compact").markdown("\n".join(lines))
    elif lines:
        st.markdown("\n".join(lines))
