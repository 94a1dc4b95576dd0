import codecs
import re
import threading

import pytest
from playwright.sync_api import expect

from core.domain.events import Ended
from core.domain.settings import load_settings, save_settings
from core.workspace.projects import Projects
from core.workspace.runs import Request
from tests.booklet.test_rewriting import editor
from tests.browser.studio import USUAL_WAIT_MS, press, running_studio, settled, type_into
from tests.browser.test_editor import choose, open_booklet, step
from tests.browser.test_video_to_booklet import FIRST_RUN_MS
from tests.drafts import drafted, plain_project
from tests.hosted_runs import ANSWER, Model, narration
from tests.loopback import Loopback
from tests.video.clips import scene, write_clip


def reworded_or_translated(text, request):
    is_rewrite = "simpler" in request.instructions + request.text
    return text.replace("Tie the", "Knot the") if is_rewrite else codecs.encode(text, "rot13")


@pytest.fixture(scope="module")
def server():
    with Loopback() as server:
        yield server


@pytest.fixture(scope="module")
def studio(server, tmp_path_factory):
    """Of its own, since the other tests' studio has no provider."""
    with running_studio(tmp_path_factory.mktemp("provided")) as studio:
        save_settings(studio.home, **server.values("openai"))
        yield studio


@pytest.fixture(autouse=True)
def patience(page):
    """In a studio this fresh, each first use loads libraries and models."""
    page.set_default_timeout(FIRST_RUN_MS)
    expect.set_options(timeout=FIRST_RUN_MS)
    yield
    expect.set_options(timeout=USUAL_WAIT_MS)


def test_a_key_that_is_left_with_tab_is_saved(page, studio):
    page.goto("/settings")
    key = page.get_by_label("Key", exact=True)
    expect(key).to_be_visible()
    settled(page)
    key.fill("sk-left-with-tab-0123")
    key.press("Tab")
    press(page, "Save")
    expect(key).to_have_count(1)  # The filled box stays until its empty successor is drawn.
    expect(key).to_have_value("")
    assert load_settings(studio.home).key("openai_api_key") == "sk-left-with-tab-0123"


def test_a_section_is_simplified_a_picture_generated_and_the_booklet_translated(page, studio, server):
    server.reply, project = editor(reworded_or_translated).reply, plain_project(studio.home)
    open_booklet(page, project)
    press(page, "Make this simpler")
    expect(page.frame_locator("iframe").get_by_text("Knot the washer")).to_be_attached()
    expect(page.get_by_text("Provider use: 1 request")).to_be_visible()

    press(step(page, 1), "Picture")
    choose(page, "tab", "Generate")
    press(page, "Generate it")
    expect(page.get_by_role("dialog").locator('img[src*="/stream/"]')).to_be_visible()
    press(page, "Done")
    assert project.history.booklet().steps[0].picture.kind == "generated"

    choose(page, "tab", "Class and printing")
    page.get_by_role("combobox", name="Translate into").fill("French")
    page.get_by_role("option", name="French").click()
    settled(page)
    press(page, "Translate")
    expect(page.frame_locator("iframe").get_by_text("Xabg gur jnfure")).to_be_attached()


def test_the_model_fits_a_booklet_of_its_own_steps_to_a_new_age(page, studio, server):
    def for_twelve(text, request):
        return text.replace("Tie the", "Secure the") if "to age 12" in request.text else text

    booklet = drafted()
    own_steps = [each.but(key=None, origin="model") for each in booklet.steps]
    server.reply = editor(for_twelve).reply
    project = plain_project(studio.home, booklet.but(steps=own_steps, method="video"))
    open_booklet(page, project)
    choose(page, "tab", "Class and printing")
    page.get_by_role("spinbutton", name="Pupils’ age").fill("12")
    page.keyboard.press("Enter")
    settled(page)
    press(page, "Set the age and level")
    expect(page.frame_locator("iframe").get_by_text("Secure the washer")).to_be_attached()
    assert project.history.booklet().age == 12


def test_a_question_about_a_video_is_answered_by_the_model(page, studio, server, tmp_path):
    with write_clip(tmp_path / "clip.mp4", [scene(0)] * 4, fps=2).open("rb") as video:
        project = Projects(studio.home).create(video, "clip.mp4", captions=narration())
    project.history.replace(drafted())
    project.new_run(Request()).emit(Ended(how="done"))
    server.reply = Model()
    page.goto(f"/understanding?project={project.id}")
    page.get_by_role("textbox", name="Ask about this video").fill("Why does the balloon swell?")
    settled(page)
    press(page, "Ask")
    expect(page.locator(".st-key-conclusion")).to_contain_text(ANSWER)
    expect(page.get_by_text("Provider use:")).to_be_visible()
    assert "Why does the balloon swell?" in server.of_kind("chat")[-1].text


def test_sign_off_waits_for_the_second_reader_and_for_the_answer_to_its_question(page, studio, server):
    may_answer = threading.Event()

    def doubt_rattling(request):
        may_answer.wait(60)
        steps = re.findall(r'^(\d+)\. "(\w+)', request.text, re.MULTILINE)
        return {"steps": [{"number": int(number), "dangerous": word == "Rattle"} for number, word in steps]}

    server.reply, project = doubt_rattling, plain_project(studio.home)
    preview, sign = page.frame_locator("iframe"), page.get_by_role("button", name="Sign off the safety notes")
    open_booklet(page, project)
    type_into(page, "Step 2", "Rattle the gizmo.")
    choose(page, "tab", "Safety")
    type_into(page, "Your name, recorded with each decision", "A teacher")
    expect(page.get_by_text("Signing off waits for it")).to_be_visible()
    expect(sign).to_be_disabled()
    expect(page.get_by_role("listitem").filter(has_text="Step 2, yours: Rattle the gizmo.")).to_be_visible()

    may_answer.set()
    expect(page.get_by_text("Could a child be badly hurt doing this?")).to_be_visible()
    expect(preview.get_by_text("You need an adult")).to_be_attached()
    expect(sign).to_be_disabled()
    press(page, "No: pupils can do it")
    press(page, "Sign off the safety notes")
    expect(preview.get_by_text("DRAFT")).not_to_be_attached()

    choose(page, "tab", "Other sections")
    type_into(page, "Hook", "Another hook.")
    press(page, "Undo")
    expect(preview.get_by_text("Another hook.")).not_to_be_attached()
    expect(preview.get_by_text("DRAFT")).to_be_attached()
