"""A chat model fills in a form for all the lines in one request."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import create_model

from core.domain.progress import Progress
from core.models.prompts import ask
from core.models.protocols import Chat, Form, FormEntry, FormLine


@dataclass(frozen=True)
class ChatFormFiller:
    chat: Callable[[], Chat]
    """Called at first use, so that a missing key stops only the work that needs it."""
    is_small: bool = False

    def is_ready(self) -> bool:
        return True

    def fill(self, form: Form, lines: Sequence[FormLine], progress: Progress) -> list[list[FormEntry]]:
        progress("Writing", None)
        fields: dict[str, Any] = dict.fromkeys(form.fields, str)
        entry: Any = create_model("FormEntry", line=int, **fields)
        reply: Any = ask(
            self.chat(), "fill_form", create_model("FormEntries", entries=list[entry]), form=form, lines=lines
        )
        written: dict[int, list[FormEntry]] = defaultdict(list)
        for each in reply.entries:
            written[each.line].append({name: " ".join(getattr(each, name).split()) for name in fields})
        return [written[number][: form.most_entries] for number in range(1, len(lines) + 1)]
