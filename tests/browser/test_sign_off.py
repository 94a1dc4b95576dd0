from playwright.sync_api import expect

from tests.browser.studio import press, type_into
from tests.browser.test_editor import choose, open_booklet
from tests.drafts import plain_project

NAME = "Your name, recorded with each decision"


def test_a_lowered_note_prints_the_words_in_its_form_and_a_missing_reader_is_named(page, studio):
    open_booklet(page, plain_project(studio.home))
    type_into(page, "Step 2", "Light the candle.")
    choose(page, "tab", "Safety")
    expect(page.get_by_text("The second reader could not run")).to_be_visible()
    type_into(page, NAME, "A teacher")
    press(page, "Reword or override")
    page.get_by_text("Lower", exact=True).click()
    type_into(page, "Reason, printed in the teacher copy", "They are older than the booklet says.")
    offered = page.get_by_role("textbox", name="What pupils are told").input_value()
    press(page, "Record the decision")
    assert "Tie back long hair" in offered
    expect(page.frame_locator("iframe").get_by_text(offered, exact=True).first).to_be_attached()
