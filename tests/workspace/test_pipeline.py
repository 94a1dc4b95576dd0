"""What was measured is saved with the run, and outlasts every way of writing part of the booklet again."""

import numpy as np
import pytest

from core.booklet import editing
from core.booklet.methods import switched
from core.domain.errors import BadInput
from core.domain.evidence import Calibration
from core.domain.settings import Settings
from core.pdsa.topics import library_topic
from core.workspace.assembly import backend_for
from core.workspace.project_jobs import start
from core.workspace.projects import Projects
from core.workspace.redrafts import aged, redrafted
from core.workspace.runs import Request
from kb.content import experiments
from tests.drafts import drafted
from tests.narration.hearing import spoken
from tests.video.clips import write_clip
from tests.video.measure.test_instruments import swinging


def run(project, request):
    job = start(project, Settings(home=project.home), request)
    job.wait()
    assert job.state == "done", job.message
    return project.history.booklet()


@pytest.fixture
def project(home, tmp_path):
    clip = write_clip(tmp_path / "a.mp4", map(swinging, np.arange(105) / 15), fps=15)
    with clip.open("rb") as video:
        project = Projects(home).create(video, "a.mp4", captions=spoken("A pendulum swings because of gravity."))
    assert "1.6" in run(project, Request(topic=library_topic(experiments()["pendulum"]))).measured.sentence
    return project


def test_the_measurement_outlasts_regenerating_and_another_age_or_method(project, home):
    booklet, backend = project.history.booklet(), backend_for(Settings(home=home))
    edited = editing.edited(booklet, measured=booklet.measured.but(sentence="It swings."))
    assert redrafted(project, edited, "measured", backend, overwrite=True).measured == booklet.measured
    assert aged(project, booklet, 6, backend).measured == booklet.measured
    assert switched(booklet, drafted("pendulum")).measured == booklet.measured


def test_a_run_that_saved_no_measurements_leaves_the_section_as_it_is(project, home):
    (project.runs()[0].folder / "measurements.json").unlink()
    with pytest.raises(BadInput, match="left as it is"):
        redrafted(project, project.history.booklet(), "measured", backend_for(Settings(home=home)), overwrite=False)


def test_the_booklets_measurement_follows_the_teachers_slow_motion(project, home):
    project.save_info(project.info().but(calibration=Calibration(slowed_by=2)))
    booklet = run(project, Request())
    assert "0.8" in booklet.measured.sentence
    assert redrafted(project, booklet, "measured", backend_for(Settings(home=home)), overwrite=False) == booklet


def test_the_index_is_opened_only_for_a_question_a_provider_or_the_teachers_documents(home):
    backend = backend_for(Settings(home=home))
    assert not backend.will_search() and backend.will_search("Why?")
    assert backend_for(Settings(home=home, provider="openai")).will_search()
    backend.knowledge.shelf.add(b"A pendulum swings.", "notes.txt")
    assert backend.will_search()
