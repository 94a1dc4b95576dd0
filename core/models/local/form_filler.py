"""The small language model fills in a form for many lines at once, each on a branch of its own."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import accumulate

from core.domain.progress import Progress
from core.models.local.language_model import LanguageModel, LoadedModel
from core.models.local.onnx_graph import Floats
from core.models.protocols import Form, FormEntry, FormLine

_LONGEST_FIELD, _LONGEST_TEXT, _TOGETHER_A_FIELD, _MOST_TOGETHER = 48, 800, 1200, 3600
"""In tokens, which must fit the context. Every branch slows the others, so few go together if little is written."""
_USUAL_LENGTH, _TURN = 14, 100
_START, _END = "<|im_start|>", "<|im_end|>"

Writing = Generator[list[int], Floats, list[FormEntry]]
"""It yields the tokens to read, and is sent the logits after them."""


class LocalFormFiller(LanguageModel):
    job = "writing titles and questions"
    is_small = True

    def fill(self, form: Form, lines: Sequence[FormLine], progress: Progress) -> list[list[FormEntry]]:
        done: list[list[FormEntry]] = []
        with self._running() as model:
            opening = _opening(model, form)
            model.decoder.open_with(opening, progress)
            is_shared = len({line.lesson for line in lines}) == 1
            trunk = opening + _lesson(model, lines[0].lesson) * is_shared
            starts = [_lesson(model, each.lesson) * (not is_shared) + _task(model, each.task) for each in lines]
            for group in _groups(starts, form):
                progress("Reading", len(done) / len(lines))
                model.decoder.continued(trunk, 1)
                writings = dict(enumerate(_writing(model, form, start) for start in group))
                waiting, filled = {place: next(each) for place, each in writings.items()}, {}
                work, left = 0, sum(map(len, group)) + _USUAL_LENGTH * _most_fields(form) * len(group)
                while waiting:
                    progress("Writing", (len(done) + len(group) * min(1, work / left)) / len(lines))
                    turn = _turn(waiting)
                    work += sum(map(len, turn.values()))
                    for place, logits in model.decoder.grown(turn).items():
                        try:
                            waiting[place] = writings[place].send(logits)
                        except StopIteration as finished:
                            filled[place] = finished.value
                            del waiting[place]
                done += [filled[place] for place in writings]
        return done


def _opening(model: LoadedModel, form: Form) -> list[int]:
    """In ChatML. As plain text, a model of this size repeats itself and copies the speaker."""
    tokens = [*model.marked(_START), *model.tokens_of(f"system\n{form.instructions}"), *_end(model)]
    for example in form.examples.split("# Lesson\n")[1:]:
        lesson, task, reply = example.strip().split("\n", 2)
        tokens += [*_lesson(model, lesson), *_task(model, task.removeprefix("> "))]
        tokens += [*model.tokens_of(f"{reply}\n"), *_end(model)]
    return tokens


def _lesson(model: LoadedModel, text: str) -> list[int]:
    said = model.encoded(" ".join(text.split()))[:_LONGEST_TEXT]
    return [*model.marked(_START), *model.encoded("user\n"), *said, *model.encoded("\n\n")]


def _task(model: LoadedModel, text: str) -> list[int]:
    """The reply opens with an empty thought, which tells a reasoning model to answer at once."""
    reply = [*model.marked(_START), *model.encoded("assistant\n<think>\n\n</think>\n")]
    return [*model.encoded(text), *_end(model), *reply]


def _end(model: LoadedModel) -> list[int]:
    return [*model.marked(_END), *model.encoded("\n")]


def _turn(waiting: Mapping[int, list[int]]) -> dict[int, list[int]]:
    """As many branches as take a second or two, so that the work can be cancelled."""
    before = accumulate(map(len, waiting.values()), initial=0)
    return {place: tokens for (place, tokens), count in zip(waiting.items(), before, strict=False) if count < _TURN}


def _most_fields(form: Form) -> int:
    return len(form.fields) * form.most_entries


def _groups(lines: Sequence[list[int]], form: Form) -> Iterator[list[list[int]]]:
    room, group = (_LONGEST_FIELD + 4) * _most_fields(form), list[list[int]]()
    most = min(_MOST_TOGETHER, _TOGETHER_A_FIELD * _most_fields(form))
    for line in lines:
        if group and sum(len(each) + room for each in (*group, line)) > most:
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _writing(model: LoadedModel, form: Form, unread: list[int]) -> Writing:
    entries: list[FormEntry] = []
    while len(entries) < form.most_entries:
        if entries:
            logits, unread = (yield unread), []
            if logits.argmax() != model.encoded(f"{form.fields[0]}:")[0]:
                break
        entry = {}
        for name in form.fields:
            written = [int((yield [*unread, *model.encoded(f"{name}:")]).argmax())]
            while "\n" not in (value := model.tokenizer.decode(written)) and written[-1:] != model.marked(_END):
                if len(written) >= _LONGEST_FIELD:  # It rambles, and half a sentence is of no use.
                    return entries
                written.append(int((yield written[-1:]).argmax()))
            entry[name], unread = " ".join(value.split()), written[-1:]
        entries.append(entry)
    return entries
