import re
from contextlib import suppress
from io import BytesIO

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect
from pypdf import PdfReader

from core.course.question import parts_of
from core.workspace.course.store import Courses
from tests.browser.studio import press, settled, type_into
from tests.course.making import add, slide_video
from tests.course.school import FORCES, PLANTS, captions
from tests.course.scripted_writing import setter
from tests.video.clips import write_clip
from tests.video_site import VideoSite

NAME = "Year 5 ![x](/fetched.png) 🧪"
SLOW_MS = 240_000


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    settled(page)


def ask(page, question):
    box = page.get_by_placeholder("Ask about this course")
    box.fill(question)
    box.press("Enter")
    expect(page.get_by_test_id("stChatMessage").nth(-2)).to_contain_text(question, timeout=SLOW_MS)
    settled(page)
    return page.get_by_test_id("stChatMessage").last


def downloaded(page, name):
    with page.expect_download(timeout=SLOW_MS) as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def test_a_course_from_upload_to_practice_sheet(page, studio, tmp_path):
    requested, sent = [], []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/course")
    if Courses(studio.home).all():
        press(page, "New course")
    type_into(page, "Name of the new course", NAME)
    press(page, "Make the course")
    video = slide_video(tmp_path / FORCES.name.replace(".srt", ".mp4"), "Forces", seconds=145)
    (tmp_path / "empty.srt").touch()
    page.locator("input[type=file]").set_input_files(
        [PLANTS.write(tmp_path), FORCES.write(tmp_path), video, tmp_path / "empty.srt"]
    )
    expect(page.get_by_text("empty.srt")).to_be_visible()
    settled(page)
    press(page, "Add to the course")
    expect(page.get_by_text("2 lectures added")).to_be_visible(timeout=SLOW_MS)
    expect(page.get_by_text("empty.srt is empty")).to_be_visible()
    press(page, "Dismiss")

    ask(page, "What is friction?")
    answer = ask(page, "How can I reduce it?")
    expect(answer).to_contain_text("oil reduces friction")
    for width in (1500, 390):  # The second click must play the same moment again, and on a phone bring it into view.
        page.set_viewport_size({"width": width, "height": 700})
        press(answer, "Lesson 4 Forces, 1:")
        page.wait_for_function("() => (v => v?.currentTime >= 60 && !v.paused)(document.querySelector('video'))")
        expect(page.locator("video")).to_be_in_viewport(ratio=0.9)
        page.evaluate("() => (v => { v.pause(); v.currentTime = 0 })(document.querySelector('video'))")
    page.set_viewport_size({"width": 1500, "height": 1000})
    expect(ask(page, "Who was ![Cleopatra](/fetched.png)?")).to_contain_text("do not cover that")
    tab(page, "Declined questions")
    expect(page.get_by_role("tabpanel")).to_contain_text("Who was ![Cleopatra](/fetched.png)?")

    (course,) = (each for each in Courses(studio.home).all() if each.name == NAME)
    setter(course).practice(parts_of(course.lectures()), 30)  # The smallest model would write nothing sound.
    tab(page, "Practice")
    press(page, "Make questions")
    page.get_by_text("Check and correct the questions").click()
    settled(page)
    (first := page.get_by_role("textbox", name="Question 1", exact=True)).fill("In our words, what is this?")
    page.get_by_text("Print with an answer key").click()
    expect(first).to_have_count(0)
    expect(page.get_by_role("button", name="Download PDF")).to_be_visible(timeout=SLOW_MS)
    settled(page)
    sent.clear()
    sheets = PdfReader(BytesIO(downloaded(page, "Download PDF"))).pages
    assert "In our words" in sheets[0].extract_text() and "Answer key" in sheets[-1].extract_text()
    assert not sent, "A download that asks the page for its file can be lost to a rerun"
    choice = page.get_by_role("tabpanel").get_by_role("textbox").first
    choice.fill("My answer")
    tab(page, "Ask")
    tab(page, "Practice")
    expect(choice).to_have_value("My answer")
    press(page, "Check my answers")
    expect(page.get_by_role("tabpanel")).to_contain_text("A force that acts between two surfaces")

    tab(page, "Edit this lecture")
    type_into(page, "Title", "Pushes and pulls")
    expect(page.get_by_role("button", name="0:00 Pushes and pulls")).to_be_visible()
    page.get_by_text("Transcript", exact=True).click()
    type_into(page, "Misheard words", "newtons")
    type_into(page, "Should be", "newtons (N)")
    press(page, "Correct everywhere")
    assert b"newtons (N)" in downloaded(page, "Download SRT")

    page.reload()
    expect(page.get_by_role("textbox", name="Title", exact=True)).to_have_value("Pushes and pulls")
    tab(page, "Ask")
    expect(page.get_by_test_id("stChatMessage").first).to_contain_text("What is friction?")
    expect(page.get_by_test_id("stException")).to_have_count(0)
    assert not [url for url in requested if "fetched.png" in url]


def test_courses_are_switched_renamed_and_deleted(page, studio, tmp_path):
    courses = Courses(studio.home)
    plants, other = courses.make("Plants"), courses.make("Nothing yet")
    add(plants, PLANTS.write(tmp_path))
    page.goto(f"/course?course={other.id}")
    page.get_by_role("combobox", name="Course").click()
    page.get_by_role("option", name="Plants").click()
    page.get_by_text("Summarise this lecture").click()
    expect(page.get_by_test_id("stChatMessage").last).to_contain_text("The main points of", timeout=SLOW_MS)
    press(page, "1:05 Roots")
    expect(page.get_by_text("Captions only, from 1:05")).to_be_visible()
    press(page, "Rename or delete")
    type_into(page, "Name", "Botany")
    page.get_by_role("button", name="Rename", exact=True).click()
    settled(page)
    assert plants.name == "Botany" and plants.id in page.url
    page.reload()
    press(page, "Rename or delete")
    page.get_by_text("I am sure").click()
    press(page, "Delete this course")
    expect(page).not_to_have_url(re.compile(plants.id))
    assert not plants.folder.exists() and other.folder.exists()


def editing(page, course):
    page.goto(f"/course?course={course.id}")
    tab(page, "Edit this lecture")
    page.get_by_text("Transcript", exact=True).click()
    return page


def type_line(page, place, words):
    """The cell is left open, as it is when a teacher goes straight on to something else."""
    cell = page.locator("textarea.gdg-input")
    for _ in range(60):  # The table is a canvas: one click chooses a cell, and a later one opens it.
        page.locator(".dvn-scroller").click(position={"x": 250, "y": 35 * place + 52})
        with suppress(PlaywrightTimeout):
            return cell.fill(words, timeout=1000)
    raise AssertionError("The cell never opened")


def saved(page, course, words):
    for _ in range(SLOW_MS // 2000):
        if words in course.lectures()[0].transcript.text:
            return settled(page)
        page.wait_for_timeout(500)
    raise AssertionError(f"Never saved: {words}")


def test_no_way_of_correcting_a_lecture_loses_another(page, studio, tmp_path):
    course = Courses(studio.home).make("Corrections")
    add(course, PLANTS.write(tmp_path))
    (first,) = course.lectures()
    editing(page, course)
    misheard = page.get_by_role("textbox", name="Misheard words")
    misheard.fill("roots")
    misheard.press("Enter")
    settled(page)
    press(page, "Correct everywhere")
    expect(page.get_by_role("tabpanel")).to_contain_text("Type both")
    assert course.lectures() == [first]

    type_into(page, "Should be", "rootlets")
    type_line(page, 1, "my own line")
    page.get_by_role("button", name="Correct everywhere").click()
    saved(page, course, "rootlets")
    saved(page, course, "my own line")
    type_line(page, 4, "one with Enter")
    page.keyboard.press("Enter")
    saved(page, course, "one with Enter")
    type_line(page, 2, "a second line")
    page.get_by_role("tab", name="Ask").click()
    saved(page, course, "a second line")
    assert all(words in course.lectures()[0].transcript.text for words in ("rootlets", "my own", "with Enter"))

    tab(page, "Edit this lecture")
    for _ in range(4):
        press(page, "Undo")
    assert course.lectures() == [first]
    press(page, "Redo")
    assert course.lectures() != [first]


def test_two_tabs_on_one_lecture_clash_and_versions_restore(page, studio, tmp_path):
    course = Courses(studio.home).make("Two tabs")
    add(course, PLANTS.write(tmp_path))
    first, other = course.lectures()[0], editing(page.context.new_page(), course)
    editing(page, course)
    press(page, "Versions")
    type_into(page, "Name this version", "As it came")
    press(page, "Keep it")
    page.keyboard.press("Escape")
    type_into(other, "Title", "Theirs")
    expect(other.get_by_role("button", name="0:00 Theirs")).to_be_visible()
    type_into(page, "Title", "Mine")
    expect(page.get_by_role("tabpanel")).to_contain_text("changed in another tab")
    press(page, "Use my change instead")
    expect(page.get_by_role("button", name="0:00 Mine")).to_be_visible()

    page.get_by_role("combobox", name="Chapter").click()
    page.get_by_role("option", name="A new chapter").click()
    settled(page)
    type_into(page, "Starts at", "0:10")
    page.get_by_role("textbox", name="Title").fill("Early")
    press(page, "Add the chapter")
    type_into(page, "Starts at", "0:12")
    expect(page.get_by_role("button", name="0:12 Early")).to_be_visible()
    press(page, "Versions")
    press(page, "Restore")
    assert course.lectures() == [first]


def test_an_uploaded_folder_pairs_each_video_with_the_captions_beside_it(page, studio, tmp_path):
    course, term = Courses(studio.home).make("By folder"), tmp_path / "Term"
    for week in ("week1", "week2"):
        (term / week).mkdir(parents=True)
        slide_video(term / week / "video.mp4", f"Welcome to {week}")
    (term / "week2" / "video.srt").write_text(captions("A magnet attracts iron."))
    (term / ".DS_Store").write_text("Hidden")
    page.goto(f"/course?course={course.id}")
    page.get_by_text("Upload a whole folder").click()
    page.locator("input[webkitdirectory]").set_input_files(term)
    expect(page.get_by_text("video.srt")).to_be_visible()
    settled(page)
    press(page, "Add to the course")
    expect(page.get_by_text("2 lectures added")).to_be_visible(timeout=SLOW_MS)
    expect(page.get_by_text("DS_Store")).to_have_count(0)
    found = {each.name: each.transcript.text for each in course.lectures()}
    assert found == {"week1/video.mp4": "", "week2/video.mp4": "A magnet attracts iron."}


def test_a_course_from_links(page, studio, tmp_path):
    page.goto("/course")
    if Courses(studio.home).all():
        press(page, "New course")
    type_into(page, "Name of the new course", "Year 6 links")
    press(page, "Make the course")
    with VideoSite() as site:
        said = captions("Ice floats because it is less dense than water.")
        link = site.video_page("/ice", write_clip(tmp_path / "ice.mp4", seconds=6), "Ice", said)
        type_into(page, "Or links to videos, one on each line", f"{link}\n\n{site.serve('/staff', status=401)}")
        press(page, "Add to the course")
        expect(page.get_by_text("Added Ice.mp4 with its captions")).to_be_visible(timeout=SLOW_MS)
    expect(page.get_by_text("/staff was not added. That link asks you to sign in")).to_be_visible()
    expect(ask(page, "Why does ice float?")).to_contain_text("less dense")
