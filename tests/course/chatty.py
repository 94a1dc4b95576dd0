"""Model-written questions on short, chatty videos: those in chatty_scripts.txt, and three captions files.

In chatty.txt, "# name" starts a video. "? question | words" is answered by a sentence with those words, and so is
"~ question | words", which names no subject and could be asked of any video. "! question" is near, but is not answered.
elsewhere.txt has questions in everyday words that none of the videos covers.
"""

import re
from pathlib import Path
from typing import NamedTuple

from tests.course.school import Lesson

_HERE = Path(__file__).parent
ELSEWHERE = (_HERE / "elsewhere.txt").read_text(encoding="utf-8").splitlines()


class Video(NamedTuple):
    lesson: Lesson
    usual: list
    punctuated: bool


def _sections(path):
    return [part.splitlines() for part in re.split(r"^# ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]]


def _video(name, said, questions, punctuated=True):
    named, usual = ([tuple(line[2:].split(" | ")) for line in questions if line[0] == mark] for mark in "?~")
    unanswered = [line[2:] for line in questions if line[0] == "!"]
    return Video(Lesson(name, [" ".join(said)], named, unanswered), usual, punctuated)


def videos(captions_folder):
    """Those made from scripts, and those made from captions files."""
    scripts = _sections(_HERE / "chatty_scripts.txt")
    scripted, captioned = [], []
    for name, *questions in _sections(_HERE / "chatty.txt"):
        if name.endswith(".srt"):
            lines = (captions_folder / name).read_text(encoding="utf-8").splitlines()
            captioned.append(_video(name, [line for line in lines if re.search("[a-z]", line)], questions))
        else:
            heading, *said = next(script for script in scripts if script[0].startswith(name))
            scripted.append(_video(f"{name}.srt", said, questions, "| auto" not in heading))
    return scripted, captioned
