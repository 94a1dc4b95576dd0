"""Writes practice questions, their keys and chapter titles to a file for a judge to read.

    python -m tests.bench.practice DATA OUT [--held-out] [--only WORD ...] [--no-titles]

The language model's replies are kept in OUT, so a run that is stopped carries on, and a change to the checks is quick.
"""

import argparse
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from core.course.question import parts_of
from core.domain.files import digest, save
from core.domain.origin import clock
from core.domain.progress import unwatched
from core.domain.settings import Settings
from core.models.local.form_filler import LocalFormFiller
from core.video.captions import write_captions
from core.workspace.course.asking import CourseSession
from core.workspace.course.incoming import Incoming
from core.workspace.course.intake import Intake
from core.workspace.course.store import Courses
from core.workspace.course.titling import write_titles
from tests.bench.speech_data import science

ASKED, UNSCRIPTED = 8, 2


def lessons(data, held_out):
    """Each as a name and its captions."""
    for row in science(data, "held-out" if held_out else "tuning"):
        yield row["name"], write_captions(row["transcript"], "srt").encode()
    paths = [] if held_out else sorted(data.glob("narrated/*.srt"))
    for folder in sorted(data.glob("courses/*/lectures")):
        paths += sorted(folder.glob("*.srt"))[2 + held_out :: 10][:UNSCRIPTED]
    for path in paths:
        yield path.stem, path.read_bytes()


def keep_replies(folder):
    fill = LocalFormFiller.fill

    def remembered(filler, form, lines, progress):
        paths = {line: folder / f"{digest(filler.model, repr(form), *line)}.json" for line in lines}
        if missing := [line for line, path in paths.items() if not path.exists()]:
            for line, filled in zip(missing, fill(filler, form, missing, progress), strict=True):
                save(paths[line], json.dumps(filled))
        return [json.loads(paths[line].read_bytes()) for line in lines]

    LocalFormFiller.fill = remembered


def written(name, captions, settings, with_titles):
    course = Courses(settings.home).make(name)
    # Under a name that says nothing, since the real ones would give the titles away.
    list(Intake(course, settings).add_files([Incoming.uploaded("Video 1.srt", captions)]))
    rough, started = course.lectures()[0].chapters, time.process_time()
    if with_titles:
        write_titles(course, settings, unwatched)
    (lecture,) = course.lectures()
    practice = CourseSession(course, settings).practice(parts_of([lecture]), ASKED)
    print(f"{name}: {len(practice.questions)} questions, {time.process_time() - started:.0f} s of CPU", flush=True)
    yield f"# {name}\n\n{lecture.transcript.text}\n\n## Titles\n"
    for before, chapter in zip(rough, lecture.chapters, strict=True):
        yield f"- {clock(chapter.start_s)} {chapter.title} (at first: {before.title})"
    yield f"\n## Questions\n\n{practice.note}".rstrip()
    for number, each in enumerate(practice.questions, 1):
        yield f"{number}. [{each.topic}] {each.text} {' / '.join(each.choices)}".rstrip()
        yield f"   Key: {each.answer} ({clock(each.citation.start_s)} “{each.citation.quote}”)"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--only", nargs="+", default=[""], help="lessons whose names start with one of these")
    parser.add_argument("--no-titles", action="store_true")
    args = parser.parse_args()
    keep_replies(args.out / "replies")
    lines = []
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home))
        LocalFormFiller(settings.language_model).prepare()
        for name, captions in lessons(args.data, args.held_out):
            if name.startswith(tuple(args.only)):
                lines += [*written(name, captions, settings, not args.no_titles), ""]
                save(args.out / "practice.md", "\n".join(lines))


if __name__ == "__main__":
    main()
