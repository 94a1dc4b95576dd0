import pytest

from core.cli import run
from core.course.chapter_labels import is_sound
from core.course.lecture_editing import changed_chapter
from core.models.local.form_filler import LocalFormFiller
from core.workspace.course.course_jobs import add_files
from core.workspace.course.incoming import Incoming
from core.workspace.course.titling import titles_job, untitled, write_titles
from tests.course.making import add, edit, said
from tests.course.school import FORCES
from tests.loopback import Loopback

TITLES = {
    "newtons": "Measuring forces and weight",
    "Friction": "Roman roads",
    "magnet": "How magnets attract and repel",
}


@pytest.fixture
def filled(monkeypatch):
    """The lines that the local model has been given."""
    given = []

    def fill(filler, form, lines, progress):
        given.extend(lines)
        return [[{"title": next(TITLES[word] for word in TITLES if word in line.lesson)}] for line in lines]

    monkeypatch.setattr(LocalFormFiller, "fill", fill)
    monkeypatch.setattr(LocalFormFiller, "is_ready", lambda filler: True)
    return given


def titles(course):
    return [chapter.title for chapter in course.lectures()[0].chapters]


def test_titles_follow_adding_and_only_those_that_the_chapter_bears_out_are_used(course, settings, tmp_path, filled):
    add_files(course, [Incoming.at(FORCES.write(tmp_path))], settings.but(write_titles=True)).wait()
    titles_job(course).wait()
    assert titles(course) == [TITLES["newtons"], "Friction", TITLES["magnet"]]
    write_titles(course, settings, lambda *_: None)
    assert len(filled) == 3 and not untitled(course, course.lectures())


def test_a_title_may_say_what_the_chapter_means_in_other_words(course, settings, tmp_path, filled, monkeypatch):
    monkeypatch.setitem(TITLES, "magnet", "Basic principles of magnetism and polarity")
    add(course, FORCES.write(tmp_path))
    write_titles(course, settings, lambda *_: None)
    assert titles(course)[1:] == ["Friction", TITLES["magnet"]]
    assert not is_sound(TITLES["magnet"], FORCES.topics[-1], 80)


def test_adding_never_downloads_the_model(course, settings, tmp_path, capsys, filled, monkeypatch):
    assert run(["course", "add", course.name, str(FORCES.write(tmp_path))]) == 0
    assert "scibooklet course titles 'Year 5'" in capsys.readouterr().err and not filled
    monkeypatch.setattr(LocalFormFiller, "is_ready", lambda filler: False)
    add_files(course, [Incoming.at(FORCES.write(tmp_path))], settings.but(write_titles=True)).wait()
    assert not titles_job(course)
    assert run(["course", "titles", course.name]) == 0
    assert TITLES["magnet"] in capsys.readouterr().out


@pytest.mark.parametrize("edits_first", [True, False])
def test_a_teachers_title_stands_whenever_the_models_arrive(course, settings, tmp_path, filled, edits_first):
    add(course, FORCES.write(tmp_path))
    with course.history(course.lectures()[0]) as history:
        seen = history.head().current

    def rename(*_):
        edit(course, FORCES.name, lambda lecture: changed_chapter(lecture, 0, title="Mine"), seen)

    def meanwhile(filler, form, lines, progress, fill=LocalFormFiller.fill):
        if edits_first:
            rename()
        return fill(filler, form, lines, progress)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LocalFormFiller, "fill", meanwhile)
        write_titles(course, settings, lambda *_: None)
    if not edits_first:
        rename()
    assert titles(course)[0] == "Mine"
    with course.history(course.lectures()[0]) as history:
        history.undo()
    assert titles(course)[0] == TITLES["newtons"]


def test_a_provider_also_writes_summaries(course, tmp_path):
    entries = [
        {"line": 1, "title": "Forces and gravity", "summary": "Legions marched across Europe."},
        {"line": 2, "title": "How friction slows things", "summary": "Rough surfaces make more friction."},
        {"line": 9, "title": "Magnetic poles", "summary": "Poles attract."},
    ]
    add(course, FORCES.write(tmp_path))
    before = course.lectures()[0].chapters
    with Loopback(lambda request: {"entries": entries}) as server:
        write_titles(course, server.settings(course.home, "openai"), lambda *_: None)
    assert course.lectures()[0].chapters == (
        before[0].but(title="Forces and gravity"),
        before[1].but(title="How friction slows things", summary="Rough surfaces make more friction."),
        before[2],
    )


@pytest.mark.parametrize(("name", "is_used"), [("floating-ice", True), ("ice take 2", False), ("final cut", False)])
def test_an_only_chapter_starts_with_the_lectures_name_if_that_fits(course, name, is_used):
    add(course, said(f"{name}.srt", "Ice floats on water. The ice is less dense than the water."))
    assert (titles(course) == [name.replace("-", " ").capitalize()]) == is_used


def test_a_title_that_asks_why_takes_nothing_for_granted():
    said = "Lift the bottle from the bucket. The water stays in the bottle."
    assert is_sound("Why the water stays in the bottle", said, 80)
    assert not is_sound("Why the bottle floats in the bucket of water", said, 80)
