"""Kills a process at random moments of its work, and checks what it left. The tests and a benchmark share it."""

import multiprocessing
import os
import random
import time
from collections import Counter
from functools import partial
from itertools import count
from unittest.mock import patch

from core.booklet.editing import edited
from core.workspace import project_jobs
from core.workspace.projects import Projects
from core.workspace.runs import Request
from kb.knowledge import Knowledge
from tests.drafts import plain_project
from tests.hosted_runs import Model, narration
from tests.kb.fakes import WordEmbedder
from tests.loopback import Loopback
from tests.video.clips import scene, write_clip

# Forked from one process that has done the importing, so that the moments fall in the work itself.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__, "openai"])


def _killed(work, after_s, *arguments):
    """What `work` had confirmed. The wait starts at its first word."""
    ours, theirs = _PROCESSES.Pipe(duplex=False)
    process = _PROCESSES.Process(target=work, args=(theirs, *arguments))
    process.start()
    theirs.close()
    said = [ours.recv()]
    process.join(after_s)
    process.kill()
    process.join()
    try:
        while True:
            said.append(ours.recv())
    except EOFError:
        return said


def _edit(pipe, home, project_id):
    history = Projects(home).get(project_id).history
    for minutes in count(history.booklet().minutes + 1):
        history.edit(partial(edited, minutes=minutes))
        pipe.send(minutes)


def during_edits(home, times):
    project, moments = plain_project(home), random.Random(1)
    for _ in range(times):
        confirmed = _killed(_edit, moments.uniform(0, 0.05), home, project.id)[-1]
        assert project.history.booklet().minutes in (confirmed, confirmed + 1)
        assert project.history.at(project.history.head().undo[-1]).minutes < project.history.booklet().minutes


def _index(pipe, home, first):
    os.environ["SCIBOOKLET_CACHE"] = str(home / "cache")
    knowledge = Knowledge(home, WordEmbedder())
    for number in count(first):
        knowledge.shelf.add(f"The marker{number} is kept in the cupboard.".encode(), f"{number}.txt")
        knowledge.prepare()
        pipe.send(number)


def during_indexing(home, times):
    moments = random.Random(2)
    for turn in range(times):
        confirmed = _killed(_index, moments.uniform(0, 0.6), home, turn * 1000)[-1]
        with patch.dict(os.environ, SCIBOOKLET_CACHE=str(home / "cache")):
            (found,) = Knowledge(home, WordEmbedder()).search(f"marker{confirmed}", 1, "document")
        assert found.passage.title == f"{confirmed}.txt"


def _job(pipe, settings, project_id):
    project = Projects(settings.home).get(project_id)
    job = project_jobs.start(project, settings, Request())
    while job.active and not _replies_saved(project):
        time.sleep(0.01)
    pipe.send("asking")
    job.wait()


def _replies_saved(project):
    return sum(path.is_file() for path in project.replies.rglob("[!.]*"))


def during_jobs(home, times):
    """Only a request that was still unanswered at the kill may be sent again."""
    projects, moments = Projects(home), random.Random(3)
    home.mkdir(parents=True, exist_ok=True)
    clip = write_clip(home / "clip.mp4", [scene(n / 2) for n in range(12)], fps=4)
    with Loopback(Model({}), latency=0.1) as server:
        for _ in range(times):
            with clip.open("rb") as video:
                project = projects.create(video, "clip.mp4", captions=narration())
            server.requests.clear()
            settings = server.settings(home)
            _killed(_job, moments.uniform(0, 1), settings, project.id)
            sent, answered = len(server.requests), _replies_saved(project)
            assert answered
            project_jobs.resume(project, settings).wait()
            assert project.runs()[-1].ending().how == "done"
            assert project.history.booklet().steps
            asked = Counter((request.instructions, request.text, *request.pictures) for request in server.requests)
            assert asked.total() - len(asked) <= sent - answered
            projects.delete(project)
