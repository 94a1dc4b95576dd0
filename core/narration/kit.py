"""The kit list, from the narrator's list and the steps that passed their checks."""

import re
from collections.abc import Iterator, Sequence

from core.domain.procedure import NarratedMaterial
from core.narration.reader import Marked
from core.text import claims
from core.text.quantities import Quantity, in_digits, quantities
from core.text.words import meaningful, roots, roots_in
from kb.catalogue import identify, mentions

_LONGEST_NAME_WORDS = 8
_MADE = re.compile(r"\b(?:[Mm]ake|[Pp]repare|into) (?:an? )?(?!the )(?:\w+ )?$")
_VAGUE = re.compile(r"^(?:(?:an?|the|some|any|few|little|couple of|bit of|your) )+", re.IGNORECASE)


def _listed(entries: str, said: str) -> Iterator[NarratedMaterial]:
    for entry in (part.strip(" .") for part in in_digits(entries).split(";")):
        if not meaningful(entry) or len(entry.split()) > _LONGEST_NAME_WORDS or claims.added_words(entry, said):
            continue
        first = next((amount for amount in quantities(entry) if amount.span[0] == 0), None)
        rest = entry[first.span[1] :] if first else entry
        # In "2 litre bottle" the measure is a size, and stays in the name.
        is_amount = first and rest.startswith(" ") and (rest.startswith(" of ") or not first.unit)
        amount, name = (entry[: -len(rest)], rest.removeprefix(" of").strip()) if is_amount else ("", entry)
        if not any(claims.amount_faults(name, said)):
            yield NarratedMaterial(
                name=_VAGUE.sub("", name), amount="" if any(claims.amount_faults(entry, said)) else amount
            )


def _is_same(name: str, other: str) -> bool:
    """ "Wire" is the "thin wire" again, but "ring magnet" is not the "square magnet"."""
    shorter, longer = sorted((meaningful(name), meaningful(other)), key=len)
    return bool(shorter) and all(roots(word) & roots_in(" ".join(longer)) for word in shorter)


def _is_fetched(name: str, method: str) -> bool:
    """Not something that the steps make, or a portion of something else."""
    first = re.search(rf"\b{re.escape(name.removesuffix('s'))}s?\b( of)?", method, re.IGNORECASE)
    return first is not None and not first[1] and not _MADE.search(method[: first.start()]) and name.lower() != "air"


def _used(steps: Sequence[str], kit: Sequence[NarratedMaterial]) -> Iterator[str]:
    known = {entry.id for item in kit if (entry := identify(item.name))}
    words = roots_in(" ".join(item.name for item in kit))
    for step in steps:
        for found in mentions(step):
            name = step[found.start : found.end]
            is_a_measure = any(amount.span[0] <= found.start < amount.span[1] for amount in quantities(step))
            if found.equipment.id not in known and not roots(name.split()[-1]) & words and not is_a_measure:
                known.add(found.equipment.id)
                yield name if name[1:2].isupper() else name[0].lower() + name[1:]


def _total(name: str, steps: Sequence[str]) -> str:
    """Empty unless every step that uses the thing up says how much, in one unit, once."""
    amounts: list[Quantity] = []
    for step in steps:
        own = [amount for amount, thing in claims.measured_things(step) if thing & roots_in(name.split()[-1])]
        own = [amount for amount in own if bool(amount.unit) == step.startswith(" of ", amount.span[1])]
        own = [amount for amount in own if amount.unit or amount.value.denominator == 1]
        if own and re.search(r"\b(?:each|every|both|all)\b|\b[A-Z],? and [A-Z]\b", step):
            return ""
        amounts += own
    if len({amount.unit for amount in amounts}) != 1 or any(
        re.search(r"\b(?:[Rr]epeat|same)\b", step) for step in steps
    ):
        return ""
    values = [amount.value for amount in amounts]
    return Quantity(sum(values) if amounts[0].unit else max(values), amounts[0].unit).written  # type: ignore[arg-type]


def kit_for(marked: Sequence[Marked], steps: Sequence[str], others: str = "") -> tuple[NarratedMaterial, ...]:
    """`others` is the model's list of what else the steps use."""
    kit: list[NarratedMaterial] = []
    method = " ".join(steps)
    listed = [item for done in marked for text in done.texts("need") for item in _listed(text, done.line.text)]
    for item in (*listed, *(item for item in _listed(others, method) if _is_fetched(item.name, method))):
        if not any(_is_same(item.name, known.name) for known in kit):
            kit.append(item)
    kit += [NarratedMaterial(name=name) for name in list(_used(steps, kit))]
    return tuple(item.but(amount=item.amount or _total(item.name, steps)) for item in kit)
