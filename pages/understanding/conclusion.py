"""What the loop concluded, the topic that the teacher chose in its place, and questions about the video."""

import streamlit as st

from core.answers.local_reader import SURE
from core.domain.phrasing import counted
from core.domain.understanding import Candidate, Understanding
from core.workspace.project_jobs import start
from core.workspace.projects import Project
from core.workspace.runs import MAX_QUESTION, Request
from pages import session
from pages.understanding.moments import Moments, draw_sources
from pages.widgets import plain


def times_in(found: Understanding) -> list[float | None]:
    """The moments that its words may name, those that it cites first."""
    return [source.start_s for source in (*found.sources, *(each.source for each in found.observations))]


def draw_conclusion(moments: Moments, found: Understanding | None, chosen: Candidate | None) -> None:
    if not (found or chosen):
        return
    if found:
        draw_reply(moments, found)
    with st.container(border=True, key="conclusion"):
        if chosen:
            st.badge("Your choice", icon=":material/check:", color="blue")
            st.header(plain(chosen.title), anchor=False)
        elif found:
            _verdict(found)
        if found and ((found.question and not found.reply) or not chosen):
            draw_account(moments, found)
        elif found:
            with st.expander("What SciBooklet made of it", type="compact"):
                _verdict(found)
                draw_account(moments, found)


def draw_reply(moments: Moments, found: Understanding, key: str = "reply") -> None:
    if not (reply := found.reply):
        return
    with st.container(border=True, key=key):
        st.markdown(f"**{plain(found.question)}**")
        if reply.declined:
            st.badge("Not answered", color="orange")
        else:
            st.badge(f"Answer: {reply.confidence:.0%} sure", color="green" if reply.confidence >= SURE else "orange")
        st.markdown(moments.text(reply.text, [source.start_s for source in reply.sources]))
        draw_sources(moments, () if reply.declined else reply.sources)
        for note in reply.notes:
            st.warning(plain(note))


def _verdict(found: Understanding) -> None:
    if not found.topic:
        st.badge("Not sure" if found.shows_experiment else "No experiment seen", color="orange")
        return
    if found.rounds:
        st.badge(f"Confident ({found.confidence:.0%}) after {counted(found.rounds, 'round')}", color="green")
    st.header(plain(found.topic.title), anchor=False)


def draw_account(moments: Moments, found: Understanding) -> None:
    if found.question and not found.reply:
        st.markdown(f"**{plain(found.question)}**")
    st.markdown(moments.text(found.answer, times_in(found)))
    draw_sources(moments, found.sources)


def draw_question_form(project: Project) -> None:
    with st.form("question", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        question = st.text_input("Ask about this video", max_chars=MAX_QUESTION, placeholder="Why does that happen?")
        if st.form_submit_button("Ask") and question.strip():
            start(project, session.settings(), Request(question=question))
            st.rerun()
