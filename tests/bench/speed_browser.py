"""Times the studio through Chromium, on small and large inputs, with the studio's peak memory. Needs Linux and ffmpeg.

python -m tests.bench.speed_browser DATA --work FOLDER [--only PART...]
"""

import argparse
import json
import re
import tempfile
import time
from pathlib import Path

from core.workspace.course.store import Courses
from tests.bench import speed_crowd
from tests.bench.speed import encoded, filmed
from tests.bench.timing import Table
from tests.browser.studio import chromium, press, running_studio, settled, type_into
from tests.browser.test_editor import choose, step
from tests.course.making import add
from tests.drafts import sample_project

LONG_MS = 600_000
SIZES = (5, 40)
DOWNLOADS = (
    *("Pupil copy, PDF", "Teacher copy, PDF", "Pupil copy, folded PDF", "Worksheet, PDF", "Pupil copy, Word"),
    *("Slides", "Quiz for Moodle", "Pupil copy, HTML", "Everything for the lesson", "Project for a colleague"),
)

_PREVIEW = 'document.querySelector("iframe")'
# Timed inside the page, from leaving the box until the preview holds the words, so that the driver adds nothing.
_EDIT = f"""(box, [words, at]) => {{
  const frame = {_PREVIEW}, pause = ms => new Promise(done => setTimeout(done, ms));
  window.edited = pause(at - Date.now()).then(async () => {{
    const started = performance.now();
    box.blur();
    while (!frame.contentDocument.body.textContent.includes(words)) await pause(5);
    return (performance.now() - started) / 1000;
  }});
}}"""


def shown(page, words):
    """Playwright's own waits look up to half a second late."""
    page.wait_for_function("words => document.body.textContent.includes(words)", arg=words, polling=30)


def previewed(page):
    page.wait_for_function(f"{_PREVIEW}?.contentDocument.querySelector('h1')", polling=30)


def button(page, name):
    return page.get_by_role("button", name=name).first


class Parts:
    """Each public method is one part of the benchmark."""

    def __init__(self, table, browser, studio, data, work):
        self._table, self._browser, self._studio, self._data, self._work = table, browser, studio, data, work
        self._teachers = speed_crowd.Teachers()

    def _timed(self, name):
        return self._table.timed(name, pid=self._studio.process.pid)

    def _page(self, path="/"):
        context = self._browser.new_context(base_url=self._studio.url, viewport={"width": 1500, "height": 1000})
        context.set_default_timeout(LONG_MS)
        (page := context.new_page()).goto(path)
        page.locator("[data-testid=stMain] button").first.wait_for()
        settled(page)
        return page

    def _editor(self, project):
        previewed(page := self._page(f"/booklet?project={project.id}"))
        return page

    def _sized_editors(self):
        for steps in SIZES:
            yield f"{steps} steps", (page := self._editor(sample_project(self._studio.home, steps)))
            page.context.close()

    def _edit_together(self, pages):
        boxes = [(page.get_by_role("textbox", name="Step 1", exact=True), self._teachers.new_step()) for page in pages]
        for box, words in boxes:
            box.fill(words)
        at = (time.time() + 0.3 * len(pages)) * 1000
        for box, words in boxes:
            box.evaluate(_EDIT, [words, at])
        return [(page.evaluate("window.edited"), settled(page))[0] for page in pages]

    def edit(self):
        for size, page in self._sized_editors():
            times = [self._edit_together([page])[0] for _ in range(7)]
            speed_crowd.report(self._table, f"An edit alone, {size}", times)

    def sockets(self):
        with self._timed("All the websockets' work"):
            speed_crowd.run(self._table, self._studio)

    def crowd(self):
        """These browsers share the server's cores, which a school's would not."""
        pages = [self._editor(project) for project in speed_crowd.projects(self._studio.home)]
        times = [seconds for _ in range(3) for seconds in self._edit_together(pages)]
        speed_crowd.report(self._table, "Ten Chromium pages edit at one instant", times[len(pages) :])

    def _from_words(self, name, text, then_press):
        page = self._page()
        with self._timed(f"{name} to booklet, {len(text.split())} words"):
            page.locator(".st-key-start textarea").fill(text)
            button(page, "Make a booklet").click()
            shown(page, then_press)
            button(page, then_press).click()
            previewed(page)

    def topic(self):
        for topic in ("rusting", "what could my class do to find out why some things float and other things sink"):
            self._from_words("Topic", topic, "Make this booklet")

    def method(self):
        lines = (self._data / "safety" / "school-activities.jsonl").read_text().splitlines()
        written = [
            f"{a['title']}\nMaterials\n{a['materials']}\nMethod\n{a['procedure']}" for a in map(json.loads, lines)
        ]
        for text in (sorted(written, key=len)[len(written) // 10], max(written, key=len)):
            self._from_words("Own method", text, "Open the booklet")

    def library(self):
        page = self._page()
        with self._timed("Library, opened"):
            page.get_by_role("link", name="Library").first.click()
            shown(page, "1 to 20 of")
        settled(page)
        with self._timed("Library, next page"):
            button(page, "Page 2").click()
            shown(page, "21 to 40 of")
        (box := page.get_by_role("textbox", name="Search for a topic")).fill("how shadows change")
        with self._timed("Library, a search"):
            box.press("Enter")
            page.wait_for_function("!document.body.textContent.includes('21 to 40 of')", polling=30)
        settled(page)
        with self._timed("Library, details"):
            button(page, "Details").click()
            shown(page, "For pupils aged")

    def downloads(self):
        for size, page in self._sized_editors():
            press(page, "Download")
            for name in DOWNLOADS:
                with self._timed(f"{name}, {size}"), page.expect_download():
                    button(page, name).click()
                settled(page)

    def sign_off(self):
        for size, page in self._sized_editors():
            with self._timed(f"Safety tab, until the second reader is done, {size}"):
                choose(page, "tab", "Safety")
                page.get_by_text("Signing off waits").wait_for(state="detached")
            type_into(page, "Your name, recorded with each decision", "A teacher")
            while button(page, "No: pupils can do it").count():
                press(page, "No: pupils can do it")
            with self._timed(f"Sign-off, {size}"):
                button(page, "Sign off the safety notes").click()
                shown(page, "Signed off by")

    def blur(self):
        for size, page in self._sized_editors():
            press(step(page, 1), "Picture")
            choose(page, "tab", "Crop or blur")
            page.locator(".marker").drag_to(page.locator(".marker"), source_position={"x": 4, "y": 4})
            settled(page)
            with self._timed(f"Blurring a box in every frame, {size}"):
                button(page, "Blur the box").click()
                shown(page, "Remove my blurs")

    def course(self):
        folder = self._data / "courses" / "text-retrieval"
        lectures = sorted((folder / "lectures").iterdir())
        for count in (1, len(lectures)):
            add(course := Courses(self._studio.home).make(f"{count} lectures"), *lectures[:count])
            page = self._page()
            with self._timed(f"Course page, {count} lectures"):
                page.goto(f"/course?course={course.id}")
                shown(page, "Captions only")
            with self._timed(f"Its transcript editor, {count} lectures"):
                page.get_by_role("tab", name="Edit this lecture").click()
                shown(page, "Versions")

    def upload(self):
        """Twelve minutes of 1080p, which is about 700 MB."""
        part = filmed(self._data / "narrated" / "pendulum-lecture.mp4", self._work / "1080p.mp4", "1920:1080", "8M")
        lesson, page = encoded(self._work / "lesson.mp4", "-stream_loop", 3, "-i", part, "-c", "copy"), self._page()
        with self._timed(f"Uploading {lesson.stat().st_size / 1e6:.0f} MB"):
            page.locator(".st-key-files input[type=file]").set_input_files(lesson)
            button(page, f"Remove {lesson.name}").wait_for()
        settled(page)
        with self._timed("From the click to its first evidence"):
            button(page, "Make a booklet").click()
            shown(page, "Opened the video")
        with self._timed("From there to its booklet"):
            speed_crowd.run(self._table, self._studio, " and that video is worked on")
            page.get_by_text(re.compile("Open the booklet|Search the library")).first.wait_for()
        page.wait_for_function("document.querySelector('video')?.duration > 700")


def main():
    names = [name for name in vars(Parts) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="keeps the test videos between runs")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    options, table = parser.parse_args(), Table()
    options.work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=options.work) as folder, chromium() as browser:
        page, started = browser.new_page(), time.perf_counter()
        with running_studio(Path(folder)) as studio:
            page.goto(studio.url)
            shown(page, "Try a sample")
            table.add("First page, from starting the studio", time.perf_counter() - started)
            page.goto(f"{studio.url}/library?topic=science")  # Which waits for most of what the studio loads ahead.
            shown(page, "Make this booklet")
            parts = Parts(table, browser, studio, options.data, options.work)
            for name in options.only:
                for context in browser.contexts:
                    context.close()
                getattr(parts, name)()


if __name__ == "__main__":
    main()
