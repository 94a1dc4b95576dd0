"""What every library entry must meet, at each age that it claims. Each check yields the faults that it finds."""

import re
from xml.etree import ElementTree

from core.domain.booklet import Material
from core.domain.safety import rank
from core.drawings.library_pictures import FOLDER, library_picture, picture_svg
from core.export.results_table import table_of
from core.safety.assessment import assess
from core.safety.doubts import unread
from core.safety.swaps import unsafe_swaps
from core.text.sentences import sentences
from core.text.terms import terms
from kb.catalogue import identify
from kb.content import chapters, experiment, standards, versions
from kb.schema import USUAL_AGE
from tests.safety.booklets import from_library

MOST_NOTES = 4
LIMITS = {
    "words in a sentence": {"young": 12, "middle": 26, "older": 34},
    "words in a step": {"young": 18, "middle": 28, "older": 34},
    "words in the hook": {"young": 24, "middle": 36, "older": 40},
    "words in the explanation": {"young": 55, "middle": 85, "older": 110},
    "words in the change": {"young": 24, "middle": 38, "older": 42},
    "steps": {"young": 8, "middle": 10, "older": 10},
    "things in the kit": {"young": 10, "middle": 12, "older": 12},
    "new words": {"young": 2, "middle": 4, "older": 4},
    "rows": {"young": 6, "middle": 6, "older": 7},
    "columns": {"young": 3, "middle": 5, "older": 5},
}
"""They keep the words fit for the age, and a pupil copy to four pages."""
OWN_TO_A_BAND = ("hook", "steps", "explanation", "questions", "goal")


def _length(text):
    return len(text.split())


def _pupil_texts(entry):
    asked = [question.question for question in entry.questions] + [word.meaning for word in entry.words]
    more = [entry.stretch.question, entry.stretch.design] if entry.stretch else []
    lesson = [entry.title, entry.hook, entry.predict, entry.results.prompt, entry.explanation, entry.change]
    return [text for text in (*lesson, *entry.steps, entry.clear_up, *asked, *more) if text]


def sizes(entry):
    longest = max((sentence for text in _pupil_texts(entry) for sentence in sentences(text)), key=_length)
    step = max(entry.steps, key=_length, default="")
    found = {
        "words in a sentence": (_length(longest), longest),
        "words in a step": (_length(step), step),
        "words in the hook": (_length(entry.hook), ""),
        "words in the explanation": (_length(entry.explanation), ""),
        "words in the change": (_length(entry.change), ""),
        "steps": (len(entry.steps), ""),
        "things in the kit": (len(entry.materials), ""),
        "new words": (len(entry.words), ""),
        "rows": (len(entry.results.rows), ""),
        "columns": (len(entry.results.columns), ""),
    }
    for what, (count, where) in found.items():
        if count > LIMITS[what][entry.band]:
            yield f"{count} {what}, over {LIMITS[what][entry.band]} {where}"


def agreement(entry):
    """The parts of a lesson use each other's words."""
    explained = set(terms(entry.explanation))
    for word in entry.words:
        if not set(terms(word.word)) <= explained:
            yield f"the explanation does not use the new word “{word.word}”"
    if "equation" in entry.goal and not re.search("[→=]", entry.explanation):
        yield "the goal names an equation, and the explanation has none"
    method = set(terms(" ".join([*entry.steps, *entry.preparation, entry.change, entry.clear_up])))
    for item in entry.materials:
        kind = identify(item.name)
        if kind is None:
            yield f"the catalogue has no “{item.name}”"
        elif not kind.protective and not method & set(terms(" ".join([item.name, kind.name]))):
            yield f"nothing is done with “{item.name}”"
    said = method | set(terms(" ".join([entry.results.prompt, *(item.name for item in entry.materials)])))
    for row in entry.results.rows if entry.results.columns and entry.steps else ():
        if (words := {term for term in terms(row) if term.isalpha()}) and not words & said:
            yield f"the row “{row}” uses none of the method's words"


def inquiry(entry):
    results, young = entry.results, entry.band == "young"
    if results.columns and len(results.cells) != len(results.columns) - 1:
        yield "a table needs `cells`: one for each column but the first"
    if results.chart and not results.columns:
        yield "a chart needs a table"
    if results.columns and table_of(results, young).is_crowded:
        yield "the table's longest words do not fit across a page"
    if young and any(" / " in cell for cell in results.cells) and "circle" not in results.prompt.lower():
        yield "the prompt does not say to circle the options"
    if results.chart and not results.chart.across and re.match(r"Time\b", results.columns[0]):
        yield "time is continuous, so it needs a scale and not bars"
    for question in entry.questions:
        if young and question.answer.partition(".")[0] not in question.choices:
            yield f"“{question.question}” needs choices, one of which is the answer's first sentence"
        if not young and not question.starter:
            yield f"“{question.question}” needs a starter"
    if young and not entry.choices:
        yield "the prediction needs choices"
    if young and entry.variables:
        yield "variables are for older pupils"
    if results.chart and not young and not entry.variables:
        yield "a test with a chart needs its variables"
    if not 4 <= len(entry.word_bank) <= 8:
        yield "the word bank needs 4 to 8 words"
    if not entry.stretch or (entry.steps and not (entry.stretch.design and entry.stretch.design_answer)):
        yield "it needs a stretch question and a test to design, with answers"


def references(entry):
    if entry.chapter not in chapters():
        yield f"there is no chapter {entry.chapter}"
    for code in entry.standards:
        if code not in standards() or standards()[code].band != entry.band:
            yield f"{code} is not a standard for this band"
    if not any(standards()[code].curriculum == "england" for code in entry.standards if code in standards()):
        yield "it names no unit of England's curriculum"


def safety(entry):
    age, is_main = USUAL_AGE[entry.band], entry == experiment(entry.id)
    draft = from_library(entry, age)
    # A stopped entry has no method to read. The others must get their verdict from the rules alone.
    found = assess(draft if entry.verdict == "stop" else draft.but(experiment=None))
    why = [(note.rule, note.verdict, note.matched) for note in found.notes]
    if found.verdict != entry.verdict if is_main else rank(found.verdict) > max(rank(entry.verdict), rank("adult")):
        yield f"the rules say {found.verdict}, and the entry {entry.verdict}: {why}"
    if len(found.pupil_notes) > MOST_NOTES + (entry.band == "older"):
        yield f"too many safety notes: {why}"
    if found.unchecked_language or found.questions:
        yield f"the rules cannot read it all: {found.questions or found.unchecked_language}"
    if [item.swap for item in draft.materials] != [item.swap for item in entry.materials]:
        yield f"a swap is refused as unsafe; those kept are {[item.swap for item in draft.materials if item.swap]}"


def safety_at_other_ages(name):
    """Beside `safety`, since what the rules make of an entry's words is then still cached."""
    entry = experiment(name)
    for age in sorted({*entry.ages, *USUAL_AGE.values()}):
        draft, version = from_library(entry, age), experiment(name, age)
        if unread(draft):
            yield f"age {age}: the second reader does not know its words for the library's"
        if age not in entry.ages:
            continue
        if rank(verdict := assess(draft).verdict) > max(rank(version.verdict), rank("adult")):
            yield f"age {age}: the rules say {verdict}"
        kit = [Material(**dict(item), origin="library") for item in version.materials]
        swaps_kept = [item.swap for item in draft.materials] == [item.swap for item in kit]
        if entry.steps and ((refused := unsafe_swaps(draft.but(materials=kit))) or not swaps_kept):
            yield f"age {age}: a swap is refused as unsafe: {list(refused.values())}"


def own_wording(name):
    for field in OWN_TO_A_BAND:
        wordings = [getattr(entry, field) for entry in versions(name).values() if getattr(entry, field)]
        if len(set(wordings)) < len(wordings):
            yield f"two bands have the same {field}"


def pictures(name):
    entry = experiment(name)
    for kind in ("diagram", *(("cover",) if entry.steps else ())):
        if not library_picture(name, kind):
            yield f"it has no {kind}"
    path = FOLDER / f"{name}.xml"
    file = ElementTree.parse(path).getroot() if path.exists() else []
    drawn = [picture for picture in file if picture.tag != "define"]
    if len({(picture.tag, picture.get("key")) for picture in drawn}) < len(drawn):
        yield "two pictures have one key"
    for picture in drawn:
        ElementTree.fromstring(picture_svg(file, picture))
        if not picture.get("alt"):
            yield f"{picture.tag} {picture.get('key', '')} has no alt text"
    for entry in versions(name).values():
        needs_a_sheet = any(identify(item.name) == identify("spotter sheet") for item in entry.materials)
        if needs_a_sheet and not library_picture(name, "sheet"):
            yield f"{entry.band}: its spotter sheet is not supplied"
        bare = [key for key in entry.step_keys if not library_picture(f"{name}-{key}", "step")]
        if len(bare) > max(2, len(entry.steps) // 3):
            yield f"{entry.band}: steps {bare} have no picture"


def faults(name):
    checks = (sizes, agreement, inquiry, references, safety)
    by_band = [
        f"{band}: {fault}" for band, entry in versions(name).items() for check in checks for fault in check(entry)
    ]
    return [*by_band, *safety_at_other_ages(name), *own_wording(name), *pictures(name)]
