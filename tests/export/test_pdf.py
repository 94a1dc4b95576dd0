import io
import logging
import tempfile

import pytest
from pypdf import PdfReader

from core.booklet.editing import edited, with_options
from core.export.copy import make_copy
from core.export.pdf import lay_out, page_fills, render_pdf
from core.safety.review import sign_off
from tests.drafts import drafted, lengthened, pdf_pages, pdf_text


@pytest.fixture(autouse=True)
def no_renderer_warning(caplog):
    caplog.set_level(logging.WARNING)
    yield
    assert [record.getMessage() for record in caplog.get_records("call")] == []


def pdf_of(booklet, audience="pupil"):
    return render_pdf(make_copy(booklet, audience), None)


def test_the_pupil_copy_is_tagged_numbered_and_in_order(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pdf = pdf_of(drafted())
    assert not list(tmp_path.glob("weasyprint*"))
    pages, root = pdf_pages(pdf), PdfReader(io.BytesIO(pdf)).trailer["/Root"]
    text = " ".join(pages)
    headings = ["You will need", "Stay safe", "Predict", "What to do", "What did you see?", "going on?", "Clear up"]
    assert sorted(headings, key=text.index) == headings
    assert "/StructTreeRoot" in root
    assert all(str(number) in page and "DRAFT" in page for number, page in enumerate(pages, 1))
    assert not any("Predict" in page and "going on?" in page for page in pages)
    assert not any(asked.answer in text for asked in drafted().questions)


def test_the_teacher_copy_has_answers_links_and_a_risk_assessment():
    booklet = sign_off(with_options(drafted(), paper="Letter", ink_saving=True, country="US"), "A teacher")
    pdf = pdf_of(booklet, "teacher")
    text, pages = pdf_text(pdf), PdfReader(io.BytesIO(pdf)).pages
    assert booklet.questions[0].answer in text
    assert "Risk assessment" in text
    assert "911" in text
    assert "DRAFT" not in text
    assert pages[0].mediabox.width == 612
    assert any(
        link.get_object()["/A"]["/URI"].startswith("https:") for page in pages for link in page.annotations or ()
    )


def test_signs_and_other_alphabets_print_and_markup_stays_text():
    words = 'CO₂ at 20 °C, 5 µm, café, Привет <link rel="attachment" href="pyproject.toml"> {{ 7 * 7 }}'
    pdf = pdf_of(edited(drafted(), explanation=words))
    assert words.replace(" ", "") in pdf_text(pdf).replace(" ", "")
    assert not PdfReader(io.BytesIO(pdf)).attachments


def test_the_worksheet_fits_one_sheet():
    assert len(pdf_pages(pdf_of(drafted(), "worksheet"))) <= 2


@pytest.mark.parametrize(
    ("experiment", "age", "audience"),
    [("lava-lamp", 6, "pupil"), ("whoosh-bottle", 13, "pupil"), ("flame-colours", 9, "teacher")],
)
def test_no_page_is_nearly_empty(experiment, age, audience):
    assert min(page_fills(lay_out(make_copy(drafted(experiment, age), audience), None))) >= 0.33


@pytest.mark.parametrize(
    ("experiment", "age", "level", "paper"),
    [
        ("seed-germination", 6, "stretch", "A4"),
        ("pendulum", 9, "support", "Letter"),
        ("potato-osmosis", 13, "core", "A4"),
    ],
)
def test_a_pupil_copy_fits_four_well_filled_pages(experiment, age, level, paper):
    fills = page_fills(lay_out(make_copy(with_options(drafted(experiment, age), paper=paper), "pupil", level), None))
    assert len(fills) <= 4 and min(fills) > 0.6


def test_a_block_taller_than_a_page_loses_no_words():
    words = " ".join(f"Sentence {number} is here." for number in range(400))
    assert "Sentence 399 is here." in pdf_text(pdf_of(edited(drafted(), explanation=words)))


def test_no_step_is_cut_by_a_page_break():
    booklet = lengthened(drafted(), 16)
    pages = pdf_pages(pdf_of(booklet))
    assert all(any(step.text in page for page in pages) for step in booklet.steps)
