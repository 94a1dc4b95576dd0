"""The studio by keyboard alone, on a phone and in the dark; and its versions, video and sound."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from core.booklet.editing import change_step
from core.workspace.projects import Projects
from tests.booklet.test_second_thoughts import with_photo
from tests.browser.studio import new_profile, settled
from tests.drafts import NARRATION, SAMPLE, drafted

SLOW_MS = 240_000  # A new studio may have to download the voice.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
    const sound = new AudioContext(), tone = new OscillatorNode(sound);
    const microphone = sound.createMediaStreamDestination();
    tone.connect(microphone);
    tone.start();
    return microphone.stream;
}"""


@pytest.fixture(scope="module")
def project(studio):
    with SAMPLE.open("rb") as video:
        project = Projects(studio.home).create(video, "sample.mp4", captions=NARRATION)
    booklet = with_photo(drafted(), 0, project.photo_maker())
    project.history.replace(change_step(booklet, booklet.steps[0].id, start_s=17.5))
    return project


@pytest.fixture(scope="module")
def page(browser, studio, project):
    """The editor on a dark phone, loaded once for all these tests."""
    size = {"width": 390, "height": 800}
    with new_profile(browser, studio, viewport=size, color_scheme="dark") as context:
        context.add_init_script(MICROPHONE)
        page = context.new_page()
        page.goto(f"/booklet?project={project.id}")
        expect(page.frame_locator("iframe").locator("h1")).to_be_attached(timeout=SLOW_MS)
        page.wait_for_function("window.keepsFocus")
        settled(page)
        yield page


def button(scope, name):
    return scope.get_by_role("button", name=name).first


def enter(control):
    expect(control).to_be_enabled()
    control.press("Enter")
    settled(control.page)


def faults(page):
    wanted = {"runOnly": ["wcag2a", "wcag2aa"], "iframes": False, "resultTypes": ["violations"]}
    found = Axe().run(page, "main", wanted).response["violations"]
    return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]


def test_the_editor_is_dark_readable_and_fits_while_the_booklet_stays_white(page):
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(18, 24, 38)")
    expect(page.locator("iframe")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("tab").last).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    assert page.get_by_role("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert faults(page) == []


def test_a_step_plays_its_moment_and_the_arrow_keys_mark_its_picture(page):
    page.evaluate("addEventListener('seeked', (event) => window.jumpedTo = event.target.currentTime, true)")
    enter(button(page, "Play 0:17"))
    page.wait_for_function("window.jumpedTo >= 17 && document.querySelector('video').currentTime > 17.6")
    page.get_by_role("dialog").press("Escape")
    expect(button(page, "Play 0:17")).to_be_focused()
    settled(page)

    enter(button(page, "Picture"))
    enter(page.get_by_role("tab", name="Crop or blur"))
    expect(page.locator(".marker img")).to_be_visible()
    page.get_by_role("slider", name=re.compile("Across.*start")).press("Shift+Tab")
    expect(page.locator(".marker")).to_be_focused()
    page.keyboard.press("Shift+ArrowRight")
    expect(page.get_by_role("slider", name=re.compile("Across.*end"))).to_have_value("72")
    expect(button(page, "Crop to the box")).to_be_enabled()
    enter(button(page, "Done"))
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_version_is_kept_and_restored_and_the_focus_is_never_lost(page, project):
    boxes, steps = page.get_by_role("textbox", name=re.compile(r"Step \d")), project.history.booklet().steps
    enter(button(page, "Versions"))
    expect(page.get_by_label("Name this version")).to_be_visible()
    expect(button(page, "Keep it")).to_be_visible()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Name this version")).to_be_focused()
    page.keyboard.type("Whole")
    page.keyboard.press("Tab")
    expect(button(page, "Keep it")).to_be_focused()
    enter(button(page, "Keep it"))
    button(page, "Restore").press("Tab")
    expect(button(page, "Versions")).to_be_focused()
    page.keyboard.press("Escape")

    enter(button(page, "Delete"))
    expect(boxes).to_have_count(len(steps) - 1)
    expect(page.locator("main :focus:not(button)")).to_be_visible()
    for name, count in (("Undo", len(steps)), ("Redo", len(steps) - 1)):
        enter(button(page, name))
        expect(boxes).to_have_count(count)
    expect(page.locator("main :focus")).to_contain_text("Redo")

    enter(button(page, "Versions"))
    enter(button(page, "Restore"))
    expect(boxes).to_have_count(len(steps))
    assert project.history.booklet().steps == steps
    page.keyboard.press("Escape")


def test_a_voice_and_a_speed_are_heard_and_a_recording_takes_their_place(page, project):
    enter(page.get_by_role("tab", name="Safety"))
    enter(page.locator("summary", has_text="Voice and speed"))
    trial = page.locator(".st-key-voice-panel audio")
    expect(trial).to_be_attached(timeout=SLOW_MS)
    first = trial.get_attribute("src")
    page.get_by_role("combobox", name="Voice").press("ArrowDown")
    voice = page.get_by_role("option").nth(1).inner_text()
    page.get_by_role("option", name=voice).click()
    expect(trial).not_to_have_attribute("src", first, timeout=SLOW_MS)
    second = trial.get_attribute("src")
    page.get_by_role("slider", name="Speed").press("End")
    expect(trial).not_to_have_attribute("src", second, timeout=SLOW_MS)
    options = project.history.booklet().options
    assert (options.voice, options.speed) == (voice, 2)
    usual, fast = (
        (project.media / src.rpartition("/")[2]).stat().st_size for src in (second, trial.get_attribute("src"))
    )
    assert fast < usual

    enter(button(page, "Audio"))
    panel = page.get_by_role("dialog", name="Audio")
    expect(panel.get_by_text("the computer’s voice")).to_be_visible()
    enter(button(panel, re.compile("^Record$")))
    expect(panel.get_by_test_id("stAudioInputWaveformTimeCode")).not_to_have_text("00:00")
    enter(button(panel, "Stop recording"))
    enter(button(panel, "Use my recording"))
    expect(panel.get_by_text("Pupils hear your recording")).to_be_visible()
    (recording,) = project.history.booklet().recordings
    expect(panel.locator(f'audio[src$="{recording.file}"]')).to_be_attached()
    expect(button(panel, "Use my recording")).to_have_count(0)
    page.keyboard.press("Escape")
