"""A copy as a tagged PDF, in whichever spacing leaves no page nearly empty."""

import io
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ImageFile

from core.domain.errors import StudioError
from core.export.copy import Copy
from core.export.html import paper_styles, render_html
from core.export.page_plan import Block, plan_pages
from core.export.results_table import with_units_joined

PANGO_HELP = (
    "PDF export needs the Pango library. Debian or Ubuntu: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0. macOS: brew install pango. Windows: see the README. HTML export works without it."
)
WELL_FILLED, LAST_PAGE_ALLOWANCE = 0.6, 0.25
PAGE_HEIGHTS = {paper: (mm - 26) * 96 / 25.4 for paper, mm in (("A4", 297), ("Letter", 279.4))}
"""In pixels, inside a pupil copy's margins."""
SIDES = 2
VARIANT = "pdf/ua-1"

_rendering = threading.Lock()  # Pango's font maps are not safe to share between threads.


class _Layout(NamedTuple):
    document: Any
    fills: list[float]

    @property
    def emptiest(self) -> float:
        """A short last page is less of a fault than a gap in the middle."""
        return min([*self.fills[:-1], self.fills[-1] + LAST_PAGE_ALLOWANCE])


def load_renderer() -> Any:
    try:
        import weasyprint
    except OSError as error:
        raise StudioError(PANGO_HELP) from error
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # Importing WeasyPrint turns this on, and half a photo would be accepted.
    return weasyprint


def page_fills(document: Any) -> list[float]:
    """How much of each page's height is used. WeasyPrint has no public way to ask."""
    return [
        (_lowest_edge(page._page_box.children[0]) - page._page_box.content_box_y()) / page._page_box.height
        for page in document.pages
    ]


def _lowest_edge(box: Any) -> float:
    """Of the innermost boxes, since one that goes on overleaf is stretched to the foot of the page."""
    children = getattr(box, "children", ())
    return float(max(map(_lowest_edge, children)) if children else box.position_y + box.margin_height())


@cache
def _paper_sheet() -> Any:
    """Parsed once, and not for each layout."""
    return load_renderer().CSS(string=paper_styles())


def _typesetter(*sheets: Any) -> Callable[[str], Any]:
    """Lays out HTML, sharing fonts and pictures between calls. It may fetch no address and read no file."""
    weasyprint = load_renderer()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

    shared = {"font_config": FontConfiguration(), "cache": {}, "pdf_variant": VARIANT, "stylesheets": sheets}
    fetcher = URLFetcher(allowed_protocols={"data"})
    return lambda html: weasyprint.HTML(string=html, url_fetcher=fetcher).render(**shared)


def _written(document: Any) -> bytes:
    try:
        return bytes(document.write_pdf(pdf_variant=VARIANT))
    finally:
        document.font_config.__del__()  # Removes its temporary fonts, since a command ends without collecting garbage.


def html_to_pdf(html: str) -> bytes:
    with _rendering:
        return _written(_typesetter()(html))


def _heights(document: Any, ids: Sequence[str]) -> list[float]:
    """Of each block, up to the next, on a page long enough to hold them all."""
    tops = [document.pages[0].anchors[name][1] for name in (*ids, "end")]
    return [below - top for top, below in pairwise(tops)]


def _pupil_pages(copy: Copy, page: Callable[..., Any]) -> Any:
    """Measures every block at its smallest and its largest, and then lays them out as planned."""
    least, most = page(fit="endless least"), page(fit="endless most")
    steps = [f"step-{step.id}" for step in copy.booklet.steps]
    # The first step keeps its heading with it.
    known = {"cover", "safety", *steps[1:], *(section.name for section in copy.sections)}
    anchors = least.pages[0].anchors
    ids = sorted(known & anchors.keys(), key=lambda name: anchors[name][1])
    plan = None
    if len(least.pages) == len(most.pages) == 1:
        # The answer must not be in view while pupils predict and observe.
        later = "explanation" if copy.booklet.predict else ""
        blocks = [
            Block(name, low, max(low, high), name in ("steps", *steps), name == later)
            for name, low, high in zip(ids, _heights(least, ids), _heights(most, ids), strict=True)
        ]
        plan = plan_pages(blocks, PAGE_HEIGHTS[copy.booklet.options.paper])
    document = page(plan=plan)
    if plan and len(document.pages) > len(plan.page_starts):
        return page(plan=replace(plan, shares={name: share / 2 for name, share in plan.shares.items()}))
    return document


def lay_out(copy: Copy, media: Path) -> Any:
    typeset, tried = _typesetter(_paper_sheet()), dict[str, _Layout]()

    def page(**spacing: Any) -> Any:
        return typeset(with_units_joined(render_html(copy, media, paged=True, is_styled=False, **spacing)))

    if copy.audience == "pupil":
        return _pupil_pages(copy, page)
    fit: str | None = "usual"
    while fit:
        document = page(fit=fit)
        tried[fit] = _Layout(document, page_fills(document))
        fit = next((other for other in _remedies(copy, tried) if other not in tried), None)
    if copy.audience == "worksheet":
        return min(tried.values(), key=lambda layout: max(SIDES, len(layout.fills))).document
    return max(tried.values(), key=lambda layout: layout.emptiest).document


def _remedies(copy: Copy, tried: dict[str, _Layout]) -> tuple[str, ...]:
    """The spacings that may mend the best layout so far, the likeliest first."""
    if copy.audience == "worksheet":
        return () if any(len(layout.fills) <= SIDES for layout in tried.values()) else ("snug", "tiny")
    is_filled = any(layout.emptiest >= WELL_FILLED for layout in tried.values())
    return () if is_filled else ("flowing", "snug flowing", "snug")


def render_pdf(copy: Copy, media: Path) -> bytes:
    with _rendering:
        return _written(lay_out(copy, media))


def page_pictures(pdf: bytes) -> list[bytes]:
    """Each printed page as a JPEG, for the preview."""
    import pypdfium2

    pictures = []
    with _rendering, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            page.render(scale=1.3).to_pil().save(buffer := io.BytesIO(), "JPEG", quality=85)
            pictures.append(buffer.getvalue())
    return pictures
