"""A teacher's own words for a practice question or its key."""

from collections.abc import Mapping, Sequence

from core.course.question import PracticeQuestion, WrittenQuestion


def key_of(question: PracticeQuestion) -> str:
    return question.right or question.answer


def with_key(question: PracticeQuestion, key: str) -> PracticeQuestion:
    """A key that is one of the choices makes that the right one. Any other takes the right one's place."""
    if not question.right:
        return question.but(answer=key)
    key = key.removesuffix(".") or key
    same = (choice for choice in question.choices if choice.casefold() == key.casefold() and choice != question.right)
    if chosen := next(same, None):
        return question.but(right=chosen)
    return question.but(right=key, choices=[key if each == question.right else each for each in question.choices])


def with_rewording(
    written: Mapping[str, Sequence[WrittenQuestion]], old: PracticeQuestion, new: PracticeQuestion
) -> dict[str, list[WrittenQuestion]]:
    """What the teacher has mended is chosen first from then on."""
    wrong = [choice for choice in new.choices if choice != new.right]
    changes = {"text": new.text, "key": key_of(new).removesuffix("."), "wrong": wrong, "merit": 1}
    return {
        subject: [each.but(**changes) if each.text == old.text else each for each in questions]
        for subject, questions in written.items()
    }
