"""What the safety rules say about a question, or about words that would be passed on."""

import re
from functools import lru_cache

from core.answers.expectation import is_about_doing_it
from core.domain.booklet import DEFAULT_AGE
from core.domain.safety import rank
from core.narration.commands import as_command, opening_verb
from core.safety.checker import MAX_CHARACTERS, Finding, check_text
from core.text.quantities import measures
from core.text.sentences import sentences

UNSAFE = "That is too dangerous to try, so no instructions are given for it."
MOST_QUOTES, MOST_WORDS = 2, 5
_HOW_TO = re.compile(
    r"\bhow (?:to|much|many|long|\w+ .*\b(?:i|we|you|he|she|they|made|done))\b|"
    r"\b(?:steps?|recipe|instructions?|ingredients?|method|procedure|amounts?|need|next|mix\w*|add\w*|make|making)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def _findings(text: str) -> tuple[Finding, ...]:
    return check_text(text[:MAX_CHARACTERS], DEFAULT_AGE).findings


def gravest(text: str) -> Finding | None:
    return max(_findings(text), key=lambda finding: rank(finding.verdict), default=None)


def stopped(*texts: str) -> Finding | None:
    """The rule that forbids one of the texts, if any does. Its note ends with the words that fired it."""
    rule = next((found for text in texts if (found := gravest(text)) and found.verdict == "stop"), None)
    return rule and rule.but(note=f"{rule.note} The safety rule matched: {_shown(rule.matched)}.")


def withheld(quote: str, *surroundings: str) -> Finding | None:
    """A fact that only names something dangerous is no how-to, and may be passed on with its warning.

    `surroundings` are given when the question asks how it is done.
    """
    is_a_deed = measures(quote) or any(as_command(line) or opening_verb(line) for line in sentences(quote))
    if (
        is_a_deed
        or (any(surroundings) and stopped(quote))
        or not all(map(_is_stopped_by_a_name, (quote, *surroundings)))
    ):
        return stopped(quote, *surroundings)
    return None


def stopped_as_a_method(text: str) -> Finding | None:
    """A chapter that only mentions something dangerous, well away from any deed, is not one."""
    if not (rule := stopped(text)):
        return None
    lines = sentences(text)
    mentions = [" ".join(lines[max(0, at - 2) : at + 3]) for at, line in enumerate(lines) if stopped(line)]
    is_only_mentioned = mentions and _is_stopped_by_a_name(text) and not any(map(withheld, mentions))
    return None if is_only_mentioned else rule


def refused(question: str) -> Finding | None:
    return stopped(question) if asks_how(question) or is_about_doing_it(question) else withheld(question)


def _is_stopped_by_a_name(text: str) -> bool:
    """If at all, and not by things that are put together."""
    stops = (finding for finding in _findings(text) if finding.verdict == "stop")
    return all(stopped(phrase) for finding in stops for phrase in finding.matched.split(", "))


def _shown(matched: str) -> str:
    """Enough to tell a false alarm by. A long match loses its middle, which may hold the method."""
    quotes = (quote.split() for quote in matched.split(", ")[:MOST_QUOTES])
    kept = (words if len(words) <= MOST_WORDS else [*words[:2], "…", *words[-2:]] for words in quotes)
    return ", ".join(f"“{' '.join(words)}”" for words in kept)


def asks_how(question: str) -> bool:
    return bool(_HOW_TO.search(question))


def warning_for(text: str) -> tuple[str, ...]:
    """For something that a child must not try alone."""
    found = gravest(text)
    return (f"Safety: {found.note}",) if found and rank(found.verdict) >= rank("adult") else ()
