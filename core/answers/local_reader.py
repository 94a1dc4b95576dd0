"""Answering with no provider. A small model picks words out of the passages, and supplies none of its own."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from core.answers.answer_places import AnswerPlace, is_only_asked, places_of, with_its_neighbours, with_near_rivals
from core.answers.expectation import (
    is_another_measure,
    is_hypothetical,
    is_yes_or_no,
    lacks_its_kind,
    names_no_option,
    thing_asked_for,
)
from core.answers.reading import CitedAnswer, Claim, Quotable, Quote, text_of
from core.answers.support import is_borne_out
from core.domain.phrasing import capitalised
from core.models.protocols import Reranker, ShortAnswer, ShortAnswerer
from core.text.claims import added_words
from core.text.terms import terms
from core.text.words import word_parts


class AnswerSigns(NamedTuple):
    """What tells whether a question was answered. The logistic rule's weights have the same shape."""

    constant: float
    doubt: float
    """The model's log odds that the passages hold no answer."""
    support: float
    """The log of the chance that it gives to the wordings which passed the checks."""
    lacks_its_kind: float
    """It gives no amount for "How much?", or no name for "Who?"."""
    supposes: float
    """For a yes-or-no question, how many of its words the passages never say."""
    asks_for_the_unsaid: float
    """It asks "Which gauge?", and no gauge is mentioned."""
    names_no_option: float
    is_hypothetical: float


WEIGHTS = AnswerSigns(
    constant=3.09,
    doubt=-0.62,
    support=0.65,
    lacks_its_kind=-2.88,
    supposes=-0.96,
    asks_for_the_unsaid=-2.24,
    names_no_option=-2.55,
    is_hypothetical=-3.17,
)
"""The fit that `tests.bench.answers --fit` prints."""
ENOUGH, SURE = 0.25, 0.7
"""Below the first it declines. From the second it reads no further group."""
_LIKELY = 0.5
"""Below this the quote is given alone: a bare answer that is more likely wrong than right would mislead."""
MOST_CONFIDENCE = 0.95
_DOUBTFUL_LOG_ODDS = 2
_MOST_PLACES = 6
"""How many places of one answer are compared."""
_RELEVANCE_WEIGHT, _LEAST_CHANCE, _LEAST_FOR_ITS_KIND = 0.3, 1e-4, 0.01
_MOST_OF_A_QUOTE = 0.7


@dataclass(frozen=True)
class PickedAnswer(Generic[Quote]):
    claim: Claim[Quote]
    surroundings: Quote
    """The quote, with a sentence on each side."""
    signs: AnswerSigns

    @property
    def log_odds(self) -> float:
        return sum(weight * sign for weight, sign in zip(WEIGHTS, self.signs, strict=True))


@dataclass(frozen=True)
class LocalReader:
    model: ShortAnswerer
    reranker: Reranker
    room: int = 400
    most_groups: int = 2

    def read(self, question: str, groups: Iterable[Sequence[Quote]], earlier: Sequence[str] = ()) -> CitedAnswer[Quote]:
        best = CitedAnswer[Quote]()
        for passages in filter(None, groups):
            if picked := self.pick(question, passages):
                confidence = self._confidence(question, picked)
                # A later source is the less likely one, so it must reach the next grade to take the earlier's place.
                if confidence >= next(bar for bar in (ENOUGH, _LIKELY, SURE) if bar > best.confidence):
                    claim = picked.claim if confidence >= _LIKELY else Claim("", picked.claim.quote)
                    best = CitedAnswer([claim], confidence)
            if best.confidence >= SURE:
                break
        return best

    def _confidence(self, question: str, picked: PickedAnswer[Quote]) -> float:
        """A doubtful answer is read again in its few sentences alone, where nothing else distracts the model."""
        log_odds = picked.log_odds
        if abs(log_odds) < _DOUBTFUL_LOG_ODDS:
            again = self.pick(question, [picked.surroundings])
            log_odds = (log_odds + (again.log_odds if again else -2 * _DOUBTFUL_LOG_ODDS)) / 2
        return min(MOST_CONFIDENCE, 1 / (1 + math.exp(-log_odds)))

    def pick(self, question: str, passages: Sequence[Quote]) -> PickedAnswer[Quote] | None:
        """The likeliest answer that the passages hold, however doubtful."""
        given = self.model.answer(question, text := _as_one_text(passages))
        places = {
            answer: places_of(answer.text, passages)
            for answer in given.answers
            if answer.chance >= _LEAST_CHANCE
            and not _only_repeats(answer.text, question)
            and not is_another_measure(question, answer.text)
        }
        of_its_kind = {
            answer: found
            for answer, found in places.items()
            if found and answer.chance >= _LEAST_FOR_ITS_KIND and not lacks_its_kind(question, answer.text)
        }
        if (place := self._likeliest(question, rivals := of_its_kind or places, passages)) is None:
            return None
        words = next(answer.text for answer in rivals if place in rivals[answer])
        passage = passages[place.passage]
        if is_only_asked(passage, place):
            return None
        _, first, stop = near = with_its_neighbours(passage, place)
        quote, surroundings = passage.part(first, stop), passage.part(max(0, first - 1), stop + 1)
        # A bare "yes" or "no" cannot be checked against a quote, and a small model often has it wrong.
        is_direct = (
            not (is_yes_or_no(question) or lacks_its_kind(question, words))
            and len(words) < _MOST_OF_A_QUOTE * len(text_of(quote))
            and is_borne_out(words, text_of(passage.part(place.first, place.stop)), text_of(passage))
        )
        unsaid = added_words(question, text)
        signs = AnswerSigns(
            constant=1,
            doubt=given.doubt,
            support=math.log(sum(answer.chance for answer in places if places[answer])),
            lacks_its_kind=lacks_its_kind(question, words),
            supposes=len(unsaid) if is_yes_or_no(question) else 0,
            asks_for_the_unsaid=not set(unsaid).isdisjoint(thing_asked_for(question)),
            names_no_option=names_no_option(question, text_of(quote)),
            is_hypothetical=is_hypothetical(question),
        )
        _, first, stop = with_near_rivals(passage, near, rivals)
        claim = Claim(_as_a_sentence(words) if is_direct else "", passage.part(first, stop))
        return PickedAnswer(claim, surroundings, signs)

    def _likeliest(
        self, question: str, places: dict[ShortAnswer, list[AnswerPlace]], passages: Sequence[Quote]
    ) -> AnswerPlace | None:
        """A word may be said many times, so each wording votes for its places, and relevance settles a tie."""
        votes: dict[AnswerPlace, float] = defaultdict(float)
        for answer, found in places.items():
            for place in found:
                votes[place] += answer.chance / math.sqrt(len(found))
        asked = set(terms(question))
        texts = {place: text_of(passages[place.passage].part(place.first, place.stop)) for place in votes}
        rivals = sorted(votes, key=lambda place: (-votes[place], -len(asked & set(terms(texts[place])))))[:_MOST_PLACES]
        if len(rivals) < 2:
            return next(iter(rivals), None)
        relevance = dict(zip(rivals, self.reranker.score(question, [texts[place] for place in rivals]), strict=True))
        return max(rivals, key=lambda place: math.log(votes[place]) + _RELEVANCE_WEIGHT * relevance[place])


def _as_one_text(passages: Sequence[Quotable]) -> str:
    headings = ["", *(passage.heading for passage in passages)]
    return "\n".join(
        f"{passage.heading}: " * (passage.heading not in ("", before)) + text_of(passage)
        for passage, before in zip(passages, headings, strict=False)
    )


def _only_repeats(answer: str, question: str) -> bool:
    """A choice is rightly answered in the question's own words."""
    is_a_choice = "or" in word_parts(question)
    return answer.lower() in ("yes", "no") or (not is_a_choice and set(terms(answer)) <= set(terms(question)))


def _as_a_sentence(words: str) -> str:
    return capitalised(words).rstrip(".,;: ") + "."
