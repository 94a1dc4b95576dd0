"""The Jinja templates. Everything put into one is escaped, and a missing value is an error."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from core.domain.files import ASSETS
from core.domain.origin import clock
from core.domain.phrasing import capitalised

_THE_CHANGE = re.compile(r'(?<=[Ff]or )(?:the change\b(?! in| of)|["“]?Change one thing["”]?)|[Tt]he extra test')


def _with_the_change_named(task: str) -> Markup:
    """What only that section needs is not in the kit list, so it must stand out in the preparation."""
    return Markup("<b>“Change one thing”</b>").join(_THE_CHANGE.split(task))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(ASSETS / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"clock": clock, "capitalised": capitalised, "change_named": _with_the_change_named}
    return environment


def template(name: str) -> Template:
    return _environment().get_template(name)


def compile_templates() -> None:
    """Ahead of need."""
    for path in (ASSETS / "templates").glob("*.html"):
        template(path.name)
