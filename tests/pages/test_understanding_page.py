"""The page and its jobs, on a swinging ball whose captions settle what it shows."""

import shutil
import threading

import pytest
from streamlit.testing.v1 import AppTest

from core.booklet.editing import with_value
from core.domain.events import Began, Ended, Studied
from core.domain.evidence import Calibration
from core.domain.origin import Source
from core.domain.settings import Settings
from core.domain.understanding import Candidate, Understanding, VideoAnswer
from core.pdsa.topics import library_topic
from core.workspace.project_jobs import resume, start
from core.workspace.projects import Projects
from core.workspace.runs import Request
from core.workspace.video_analysis import VideoAnalysis
from kb.content import experiments
from pages.understanding.belief_chart import beliefs_in
from pages.understanding.moments import Moments
from pages.widgets import plain
from tests.hosted_runs import Model, narration
from tests.loopback import Loopback
from tests.pdsa.library.test_reasoner import LECTURE
from tests.video.measure import scenes

PENDULUM = library_topic(experiments()["pendulum"])
SCALED = Calibration(frame_width_m=2, slowed_by=4)


def finish(job):
    job.wait()
    assert job.state == "done", job.message


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("understood")
    clip = scenes.pendulum(3, shake=0, pan=0, hand=False).saved(folder / "swing.mp4")
    with clip.open("rb") as video:
        project = Projects(folder / "home").create(video, clip.name, captions=narration(LECTURE))
    finish(start(project, Settings(home=project.home), Request()))
    return project


@pytest.fixture
def project(made, home):
    shutil.copytree(made.home, home)
    return Projects(home).get(made.id)


def opened(project):
    source = "from pages.understanding.understanding_page import show; show()"
    page = AppTest.from_string(source, default_timeout=300)
    page.query_params["project"] = project.id
    assert not page.run().exception
    return page


def words(page):
    return "\n".join(each.value for each in (*page.markdown, *page.header, *page.info, *page.warning))


def period(project):
    booklet = project.history.booklet()
    return next(
        found.reading.measurements[0].value
        for found in project.observations()
        if found.reading and found.reading.series == booklet.measured.series
    )


def test_a_scale_line_with_no_length_is_refused(project):
    page = opened(project)
    page.session_state["scale"], page.session_state["scale-line-across"] = True, (10, 60)
    next(button for button in page.run().button if button.label == "Measure again").click()
    page.session_state["scale"] = True
    assert "Give the length of the line" in page.run().error[0].value
    assert len(project.runs()) == 1


def test_a_cancelled_new_scale_changes_nothing_and_a_finished_one_reaches_a_reworded_section(project, monkeypatch):
    settings, was = Settings(home=project.home), period(project)
    mine = f"Our ball takes {was:.2g} seconds to go there and back."
    project.history.edit(lambda booklet: with_value(booklet, "measured.sentence", mine))
    before = project.info(), project.understanding(), project.observations(), project.history.booklet()
    with monkeypatch.context() as patch:
        measure = VideoAnalysis.measurements
        patch.setattr(VideoAnalysis, "measurements", lambda video: (measure(video), project.job().cancel())[0])
        start(project, settings, Request(calibration=SCALED)).wait()
    assert (project.info(), project.understanding(), project.observations(), project.history.booklet()) == before
    shown = words(opened(project))
    assert "Measuring again was stopped" in shown and plain(f"{was / 4:.2g} seconds") not in shown

    finish(resume(project, settings))
    measured = project.history.booklet().measured
    assert (project.info().calibration, measured.series.unit) == (SCALED, "m")
    assert period(project) == pytest.approx(was / 4, rel=0.01)
    assert measured.sentence == f"Our ball takes {period(project):.2g} seconds to go there and back."


def test_an_answer_has_its_own_confidence_and_stays_text(project):
    reply = VideoAnswer(text="![x](http://127.0.0.1:9/x.png)", confidence=0.55)
    found = Understanding(
        answer="It swings.", question="How?", reply=reply, confidence=0.97, stop="threshold", rounds=1
    )
    project.runs()[0].save_understanding(found)
    said = words(opened(project))
    assert "Answer: 55% sure" in said and plain(reply.text) in said and reply.text not in said


def test_doubt_shows_covers_and_the_search_and_the_choice_is_marked_and_reaches_a_question(project, monkeypatch):
    shutil.rmtree(project.folder / "history")
    own = Candidate(title="![x](http://127.0.0.1:9/x.png)", probability=0.2)
    doubt = Understanding(answer="Not sure.", candidates=[PENDULUM, own], confidence=0.4, stop="round_limit", rounds=5)
    project.runs()[0].save_understanding(doubt)
    page = opened(project)
    assert page.get("image") and "Topic" in [field.label for field in page.text_input]
    assert plain(own.title) in words(page) and own.title not in words(page)
    assert project.chosen_topic() is None

    page.button(key="candidate-0").click().run()
    finish(project.job())
    assert "Your choice" in words(opened(project))
    told = []
    monkeypatch.setattr(VideoAnalysis, "understand", lambda *_, chosen: told.append(chosen) or doubt)
    finish(start(project, Settings(home=project.home), Request(question="Why?")))
    assert told == [PENDULUM]


def test_cancel_is_shown_while_the_provider_still_hangs(project):
    asked = threading.Event()
    with Loopback(Model(), latency=lambda request: (asked.set(), 600)[1] if request.kind == "chat" else 0) as server:
        job = start(project, server.settings(project.home, timeout_s=600), Request(question="Why?"))
        assert asked.wait(300)
        page = opened(project)
        next(button for button in page.button if button.label == "Cancel").click().run()
        assert "This was stopped" in words(page)
    job.wait()
    assert project.runs()[-1].ending() == Ended(how="cancelled") and project.runs()[-1].understanding() is None


def test_only_a_time_in_the_video_becomes_a_link(tmp_path):
    text = "At 1:05, mix 1:10. [0:07](#play-9)"
    assert Moments(tmp_path).text(text, [65.5, None]) == plain(text).replace(r"1\:05", r"[1\:05](#play-65.50)")
    assert Moments(None).text(text, [65.5]) == plain(text)
    assert Moments(tmp_path).source(Source(origin="video", label="Heard", start_s=3)) == "[Heard at 0:03](#play-3.00)"


def test_an_older_log_is_charted_by_round_and_the_writing_stage_is_left_out():
    def studied(number, confidence):
        return Studied(round=number, confidence=confidence, threshold=0.75, finding="", diagnosis="")

    understanding, writing = (Began(goal=goal, reasoner="") for goal in ("understand", "educate"))
    events = [understanding, studied(1, 0.1), understanding, studied(1, 0.4), studied(2, 0.8), writing, studied(1, 1)]
    steps, threshold = beliefs_in(events)
    assert ([(step.round, *step.chances.values()) for step in steps], threshold) == ([(1, 0.4), (2, 0.8)], 0.75)
