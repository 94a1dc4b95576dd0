"""A copy as one HTML file that needs no network and runs no script."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from urllib.parse import urljoin

from markupsafe import Markup

from core.domain.booklet import LEVELS, Booklet, Photo, Picture, Results
from core.domain.files import ASSETS
from core.domain.phrasing import counted
from core.domain.printed_links import readable
from core.domain.sections import wordings
from core.drawings.catalogue_art import pictogram_svg
from core.export.chart import chart_svg
from core.export.copy import Copy, make_copy
from core.export.curricula import by_curriculum
from core.export.data_addresses import data_address, material_address, media_address, picture_address
from core.export.fonts import faces_for
from core.export.levels import MARKS
from core.export.page_plan import PagePlan
from core.export.plot import plot_svg, series_csv
from core.export.qr_code import qr_svg
from core.export.results_table import table_of, unbroken
from core.export.supplies import class_amount, link_for
from core.export.templates import template
from core.export.translator import Translator, direction
from core.safety.language import language_name
from core.safety.risk import harm_of
from core.text.scripts import EUROPEAN, script_of
from core.video.metadata import without_metadata

Served = Callable[[Path], str]
"""Gives the address at which a server has a file."""


def duration(minutes: int) -> str:
    if minutes >= 24 * 60:
        return counted(round(minutes / (24 * 60)), "day")
    hours = round(minutes / 30) / 2
    return counted(minutes, "minute") if minutes <= 90 else f"{hours:g} hours"


@cache
def _styles(name: str) -> Markup:
    return Markup((ASSETS / "styles" / f"{name}.css").read_text(encoding="utf-8"))


def paper_styles() -> Markup:
    return Markup("\n").join(map(_styles, ("booklet", "teacher", "print")))


def _chart(results: Results, fine: bool) -> str:
    assert results.chart
    return chart_svg(results.chart, results.rows, fine, results.columns[0] if results.columns else "")


def _body(
    copy: Copy, media: Path, paged: bool, audio: Mapping[str, str], words: Translator, served: Served | None = None
) -> str:
    def file(name: str) -> str:
        if served is None:
            return media_address(media, name)
        without_metadata(media / name)  # One that is missing or damaged is told of, as in an export.
        return served(media / name)

    def picture(shown: Picture) -> str:
        return file(shown.file) if isinstance(shown, Photo) else picture_address(shown, media, words.lettered)

    options = copy.booklet.options
    return template(f"{copy.audience}.html").render(
        copy=copy,
        booklet=copy.booklet,
        band=copy.band,
        marks=MARKS,
        table_of=table_of,
        unbroken=unbroken,
        harm_of=harm_of,
        standards=by_curriculum(copy.booklet.teacher.standards, options.country),
        paged=paged,
        audio=audio,
        t=words.printed,
        beside=words.beside,
        if_english=words.if_english,
        wordings=wordings,
        duration=duration,
        language_name=language_name,
        picture=picture,
        material_picture=partial(material_address, media=media),
        media=file,
        pictogram=lambda name: data_address(pictogram_svg(name)),
        plot=lambda series: data_address(words.lettered(plot_svg(series, for_children=True))),
        chart=lambda results: data_address(words.lettered(_chart(results, copy.band == "older"))),
        csv=lambda series: data_address(series_csv(series), "text/csv"),
        qr_code=lambda address: data_address(qr_svg(address)),
        link=partial(link_for, options=options),
        readable=readable,
        class_amount=partial(class_amount, groups=options.groups),
    )


def render_html(
    copy: Copy,
    media: Path,
    audio: Mapping[str, str] | None = None,
    paged: bool = False,
    fit: str = "usual",
    plan: PagePlan | None = None,
    served: Served | None = None,
    is_styled: bool = True,
) -> str:
    """`audio` names a media file for each note key and read-aloud place. `paged` leaves out what paper cannot do.

    With `served`, photos and loops are linked to, so that a preview need not carry megabytes of them at each edit.
    Unless `is_styled`, the caller adds `paper_styles`.
    """
    words = Translator.for_copy(copy)
    body = _body(copy, media, paged, audio or {}, words, served)
    faces = faces_for(body, words.home_language)
    return template("document.html").render(
        copy=copy,
        title=words.printed(copy.booklet.title),
        language=words.language,
        direction=direction(words.language),
        classes=f"{copy.audience} {copy.band} {fit}{'' if script_of(words.language) in EUROPEAN else ' tall'}",
        plan=plan,
        media_sources=f"data: {urljoin(served(media), '/')}" if served else "data:",
        mark=MARKS[copy.level],
        fonts=[(face, data_address(face.woff2, "font/woff2")) for face in faces],
        styles=[paper_styles(), *(() if paged else [_styles("screen")])] if is_styled else [],
        body=Markup(body),
    )


def translatable_texts(booklet: Booklet, media: Path) -> list[str]:
    """What pupils read of its translation, headings and pictures' labels too, found by rendering their copies."""
    texts: dict[str, str] = {}
    booklet = booklet.but(review=booklet.review.but(sign_off=None))  # The draft mark returns with any edit.
    for copy in (*(make_copy(booklet, "pupil", level) for level in LEVELS), make_copy(booklet, "worksheet")):
        words = replace(Translator.for_copy(copy), look_up=lambda text: texts.setdefault(text, text))
        _body(copy, media, False, {}, words)
    return [text for text in texts if any(map(str.isalpha, text))]
