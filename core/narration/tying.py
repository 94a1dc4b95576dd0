"""Ties the library's method to a video: the moment of each step, and where the narrator differs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.domain.embedding import Embedder
from core.domain.evidence import Cue
from core.domain.procedure import LooseEnd
from core.narration.aligning import aligned, scores
from core.narration.commands import as_command, tidied
from core.narration.entries import library_vectors
from core.narration.speech import Line, Speech
from core.text import claims
from core.text.quantities import Quantity, in_digits
from core.text.words import roots, roots_in
from kb.catalogue import Mention, identify, mentions
from kb.schema import Experiment

CLEARLY_SHOWN = 0.75
"""The alignment score from which a line is surely that step, and may lend its frame or its amount."""
SURE_ROLE = 0.7
_ALIKE_THINGS = 0.5
_MOST_OF_A_KIND = 12


@dataclass(frozen=True)
class Moment:
    said: Cue
    agrees: bool
    """Whether a frame from it would show what the step says."""


@dataclass(frozen=True)
class Tie:
    moments: tuple[Moment | None, ...] = ()
    differences: tuple[tuple[int | None, LooseEnd], ...] = ()
    """Each with the place of the step that it belongs beside."""


def tie(entry: Experiment, speech: Speech, embedder: Embedder) -> Tie:
    if not (entry.steps and speech.has_method):
        return Tie()
    vectors = library_vectors(entry.steps, embedder)
    lines, table = aligned(entry.steps, vectors, speech), scores(entry.steps, vectors, speech)
    moments: list[Moment | None] = []
    differences: list[tuple[int | None, LooseEnd]] = []
    for place, (step, line) in enumerate(zip(entry.steps, lines, strict=True)):
        if line is None:
            moments.append(None)
            continue
        is_clear = table[place, speech.lines.index(line)] >= CLEARLY_SHOWN
        unnamed = [found for found in mentions(step) if not _is_named(step, found, speech.text)]
        own = [*_other_amounts(step, line)] if is_clear else []
        own += _substitutes(step, unnamed, line, entry, embedder)
        moments.append(Moment(line.cue, bool(is_clear and not own and not unnamed)))
        offered = {(known.instead_of, known.text) for _, known in differences if known.kind == "substitute"}
        differences += [(place, found) for found in own if (found.instead_of, found.text) not in offered]
    told = [line for line, best in zip(speech.lines, table.max(axis=0), strict=True) if best < CLEARLY_SHOWN]
    extras = [line for line in told if line.chances["step"] >= SURE_ROLE and line not in lines]
    warnings = [line for line in speech.with_role("warning") if line not in lines]
    differences += [
        (_step_before(line, lines), LooseEnd(kind=kind, said=line.cue, text=text))
        for kind, said, worded in (("extra", extras, as_command), ("warning", warnings, tidied))
        for line in said[:_MOST_OF_A_KIND]
        for text in [worded(line.text) or tidied(line.text)]
    ]
    return Tie(tuple(moments), tuple(differences))


def _step_before(line: Line, lines: Sequence[Line | None]) -> int | None:
    earlier = [(shown.start_s, place) for place, shown in enumerate(lines) if shown and shown.start_s <= line.start_s]
    return max(earlier)[1] if earlier else None


def _is_named(step: str, found: Mention, said: str) -> bool:
    is_called_so = roots(step[found.start : found.end].split()[-1]) & roots_in(said)
    return bool(is_called_so) or any(other.equipment.id == found.equipment.id for other in mentions(said))


def _amounts(text: str) -> list[tuple[Quantity, set[str]]]:
    """With the catalogue's name for each thing too, so that "dish soap" meets "washing-up liquid"."""
    text = in_digits(text)
    starts = {found.start: found.equipment.id for found in mentions(text)}
    return [
        (amount, thing | {name for start, name in starts.items() if thing and 0 < start - amount.span[1] <= 4})
        for amount, thing in claims.measured_things(text)
        if text[amount.span[0]].isnumeric()
    ]


def _other_amounts(step: str, line: Line) -> Iterator[LooseEnd]:
    ours, theirs = _amounts(step), _amounts(line.text)
    for amount, thing in ours:
        # A time or a length has no thing, and is told by being the only one of its kind.
        alone = sum(other.kind == amount.kind for other, _ in ours) == 1 and amount.kind not in ("count", "volume")
        rivals = [
            other
            for other, same in theirs
            if (same & thing and bool(other.unit) == bool(amount.unit)) or (alone and other.kind == amount.kind)
        ]
        if len(rivals) == 1 and rivals[0] != amount:
            instead_of, text = in_digits(step)[slice(*amount.span)], in_digits(line.text)[slice(*rivals[0].span)]
            has_its_unit = len(instead_of.split()) == len(text.split()) == 1 + bool(amount.unit)
            if has_its_unit or amount.unit != rivals[0].unit:
                yield LooseEnd(kind="amount", said=line.cue, text=text, instead_of=instead_of)


def _substitutes(
    step: str, unnamed: Sequence[Mention], line: Line, entry: Experiment, embedder: Embedder
) -> Iterator[LooseEnd]:
    kit = {found.id for item in entry.materials if (found := identify(item.name))}
    others = [found for found in mentions(line.text) if found.equipment.id not in kit]
    for ours in unnamed:
        for theirs in others:
            names = embedder.embed([ours.equipment.name, theirs.equipment.name])
            if (ours.equipment.container and theirs.equipment.container) or names[0] @ names[1] >= _ALIKE_THINGS:
                text, instead_of = line.text[theirs.start : theirs.end], step[ours.start : ours.end]
                yield LooseEnd(kind="substitute", said=line.cue, text=text, instead_of=instead_of)
                others.remove(theirs)
                break
