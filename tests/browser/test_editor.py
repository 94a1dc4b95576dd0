import base64
import html

import pytest
from PIL import Image
from playwright.sync_api import expect

from core.video.metadata import without_metadata
from core.workspace.projects import Projects
from tests.browser.studio import download, press, settled, type_into
from tests.drafts import pdf_text, plain_project, sample_project
from tests.video.clips import tone, write_sound


def open_booklet(page, project):
    page.goto(f"/booklet?project={project.id}")
    expect(page.frame_locator("iframe").locator("h1")).to_be_visible(timeout=120_000)  # A new studio is slow.
    settled(page)


def choose(page, role, name):
    page.get_by_role(role, name=name).first.click()
    settled(getattr(page, "page", page))


def tick(page, label):
    page.get_by_text(label).first.click()
    settled(page)


def step(page, number):
    return page.locator('[class*="st-key-step-"]').nth(number - 1)


def exports_after_a_refresh(page):
    page.reload()
    pupil = html.unescape(download(page, "Pupil copy, HTML").decode())
    return pupil, pdf_text(download(page, "Pupil copy, PDF")), pdf_text(download(page, "Teacher copy, PDF"))


@pytest.fixture
def project(page, studio):
    project = sample_project(studio.home)
    open_booklet(page, project)
    return project


def test_edits_to_the_words_reach_the_exports(page, project):
    before = [known.text for known in project.history.booklet().steps]
    type_into(page, "Step 1", "Fill the plate, then wait until it is still.")
    press(step(page, 1), "Split")
    press(page, "Split it")
    expect(page.get_by_role("textbox", name="Step 2")).to_have_value("Wait until it is still.")
    press(step(page, 3), "Join next")
    press(step(page, 4), "Delete")
    type_into(page, "Add a step", "Put on an apron.")
    press(page, "Add step")
    press(step(page, 5), "Up")
    steps = ["Fill the plate.", "Wait until it is still.", f"{before[1]} {before[2]}", "Put on an apron.", before[4]]

    choose(page, "tab", "Equipment")
    type_into(page, "Name", "white saucer")
    type_into(page, "Amount for a group", "3")
    type_into(page, "Link", "javascript:alert(1)")
    expect(page.get_by_text("must start with http").first).to_be_visible()
    type_into(page, "Link", "https://shop.example/saucer")
    tick(page, "Shopping links in the pupil copy too")

    choose(page, "tab", "Other sections")
    type_into(page, "Title", "Why does pepper flee?")
    press(page, "Versions")
    type_into(page, "Name this version", "Monday")
    press(page, "Keep it")
    page.keyboard.press("Escape")
    type_into(page, "Title", "A title to undo?")
    press(page, "Undo")
    expect(page.get_by_role("textbox", name="Title")).to_have_value("Why does pepper flee?")
    choose(page, "radio", "Think about it")
    type_into(page, "Question 1", "Where did the pepper go?")
    choose(page, "radio", "Change one thing")
    type_into(page, "What to change", "Words to be replaced.")
    press(page, "Regenerate")
    press(page, "Replace my edits")
    expect(page.get_by_role("textbox", name="What to change")).not_to_have_value("Words to be replaced.")
    choose(page, "radio", "Clear up")
    tick(page, "Show this section")

    choose(page, "tab", "Class and printing")
    page.get_by_role("spinbutton", name="Pupils’ age").fill("6")
    page.keyboard.press("Enter")
    press(page, "Set the age")
    expect(page.frame_locator("iframe").locator("html.young")).to_be_attached()
    tick(page, "Save ink")

    pupil, printed, teacher = exports_after_a_refresh(page)
    change = project.history.booklet().change
    for words in (pupil.partition("<body>")[2], printed):
        assert sorted(steps, key=words.index) == steps
        assert all(part in words for part in ("pepper flee?", "saucer", "Where did the pepper go?", change))
        assert "Clear up" not in words
    assert "Age 6" in teacher and "Age 6" not in printed
    assert all(part in pupil for part in ("https://shop.example/saucer", "usual ink-saving"))
    assert "3 24" in teacher
    assert [version.name for version in project.history.head().versions] == ["Monday"]


def test_pictures_are_chosen_cropped_blurred_and_described(page, project, tmp_path):
    def picture(number):
        return project.history.booklet().steps[number - 1].picture

    def edit_picture(number, way):
        press(step(page, number), "Picture")
        choose(page, "tab", way)

    before = picture(5)
    edit_picture(1, "From the video")
    page.get_by_role("slider").press("PageUp")
    settled(page)
    press(page, "Use this frame")
    choose(page, "tab", "Crop or blur")
    area = page.locator(".marker").bounding_box()
    page.mouse.move(area["x"] + area["width"] * 0.2, area["y"] + area["height"] * 0.2)
    page.mouse.down()
    page.mouse.move(area["x"] + area["width"] * 0.7, area["y"] + area["height"] * 0.8)
    page.mouse.up()
    for action in ("Blur the box", "Crop to the box", "Add a short video loop"):
        press(page, action)
    type_into(page, "Description, for pupils who cannot see it", "A jug over a plate.")
    press(page, "Done")
    assert (picture(1).time_s > 16, picture(1).crop.right, picture(5) != before) == (True, 0.7, True)

    edit_picture(2, "Drawing")
    press(page, "Use this drawing")
    press(page, "Done")
    sideways = Image.Exif()
    sideways.update({274: 6, 271: "A camera maker"})
    Image.new("RGB", (90, 30), "green").save(tmp_path / "photo.jpg", exif=sideways)
    edit_picture(3, "Your photo")
    page.locator("input[type=file]").set_input_files(tmp_path / "photo.jpg")
    press(page, "Use this photo")
    press(page, "Done")
    photo = project.media / picture(3).file
    assert (picture(2).kind, Image.open(photo).size, dict(Image.open(photo).getexif())) == ("drawing", (30, 90), {})
    expect(page.frame_locator("iframe").locator(f'img[src$="{photo.name}"]')).to_have_js_property("naturalWidth", 30)

    page.reload()
    pupil = download(page, "Pupil copy, HTML").decode()
    assert all(
        part in pupil for part in ("A jug over a plate.", "<video", base64.b64encode(photo.read_bytes()).decode())
    )
    assert photo.read_bytes() in download(page, "Pupil copy, PDF")


def test_a_stop_is_overridden_only_deliberately_and_an_edit_cancels_the_sign_off(page, project, tmp_path):
    preview = page.frame_locator("iframe")
    type_into(page, "Step 2", "Add bleach and ammonia.")
    expect(preview.get_by_text("Watch only")).to_be_attached()
    choose(page, "tab", "Safety")
    type_into(page, "Your name, recorded with each decision", "A teacher")
    press(page, "Reword or override")
    page.get_by_text("Dismiss", exact=True).click()
    type_into(page, "Reason, printed in the teacher copy", "Both bottles hold only water.")
    press(page, "Record the decision")
    expect(page.get_by_text("Confirm that you mean").first).to_be_visible()
    tick(page, "I understand that this can cause")
    press(page, "Record the decision")
    expect(page.get_by_text("Dismissed by A teacher")).to_be_visible()
    assert "Both bottles hold only water." in pdf_text(download(page, "Teacher copy, PDF"))
    page.keyboard.press("Escape")

    choose(page, "tab", "Steps")
    type_into(page, "Step 2", "Sprinkle on the pepper.")
    choose(page, "tab", "Safety")
    # The page is drawn again when the second reader ends, which would move the form under the pointer.
    expect(page.get_by_role("button", name="Sign off the safety notes")).to_be_enabled(timeout=120_000)
    tick(page, "Add a note of your own")
    type_into(page, "Your note", "Roll up your sleeves.")
    press(page, "Add note")
    press(page.locator('[class*="st-key-note-"]').filter(has_text="Roll up your sleeves."), "Audio")
    page.locator("input[type=file]").set_input_files(write_sound(tmp_path / "me.m4a", tone(1)))
    press(page, "Use my recording")
    page.keyboard.press("Escape")
    press(page, "Sign off the safety notes")
    pupil, printed, _ = exports_after_a_refresh(page)
    (recording,) = project.history.booklet().recordings
    assert base64.b64encode(without_metadata(project.media / recording.file)).decode() in pupil
    assert ("Roll up your sleeves." in printed, "DRAFT" in printed) == (True, False)

    page.keyboard.press("Escape")
    type_into(page, "Step 2", "Sprinkle on lots of pepper.")
    expect(preview.get_by_text("DRAFT")).to_be_attached()


def test_two_tabs_never_overwrite_each_other_silently_and_a_colleague_can_open_it(page, studio, tmp_path):
    project, other = plain_project(studio.home), page.context.new_page()
    for tab in (page, other):
        open_booklet(tab, project)
    type_into(other, "Step 1", "Their words.")
    type_into(page, "Step 1", "My words.")
    expect(page.get_by_role("textbox", name="Step 1")).to_have_value("Their words.")
    press(page, "Use my change instead")
    expect(page.get_by_role("textbox", name="Step 1")).to_have_value("My words.")

    (tmp_path / "sent.scibooklet").write_bytes(download(page, "Project for a colleague"))
    other.goto("/")
    tick(other, "Open a colleague’s project")
    other.locator(".st-key-shared input[type=file]").set_input_files(tmp_path / "sent.scibooklet")
    press(other, "Open it")
    expect(other.get_by_role("textbox", name="Step 1")).to_have_value("My words.")
    assert Projects(studio.home).all()[0].id != project.id
    choose(other, "radio", "Printed pages")
    expect(other.get_by_alt_text("Page 2 of")).to_be_attached()
