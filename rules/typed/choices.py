"""Reading a question, and the choices that answer it."""

import re

from rules.language.names import one_line
from rules.text import Refusal

QUESTION_LIMIT = 200
CHOICE_LIMIT = 80
"""What a button holds."""
MOST_CHOICES = 10

_SEPARATORS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"\n", r"(?<!\|)\|(?!\|)", ";", r"(?<!\d),|,(?!\d)| / ", r"\s(?:or|ou)\s", "/")
]
"""The first that is used wins, so a choice can hold any of the later ones."""
_LAST = re.compile(r"(?:^|\s)(?:or|ou)\s", re.IGNORECASE)


def read_question(typed: str) -> str:
    """Return a question fit to store, or refuse it."""
    if not (question := one_line(typed)):
        raise Refusal("question-empty")
    if len(question) > QUESTION_LIMIT:
        raise Refusal("question-too-long", length=len(question), limit=QUESTION_LIMIT)
    return question


def read_choices(typed: str) -> tuple[str, ...]:
    """Read `the pass, the river or the mine`, or `Go, quietly | Stay`."""
    cuts = ((pattern, _filled(pattern.split(typed))) for pattern in _SEPARATORS)
    separator, choices = next(((pattern, cut) for pattern, cut in cuts if len(cut) > 1), (None, []))
    if separator and "," in separator.pattern:
        choices[-1:] = _filled(_LAST.split(choices[-1], maxsplit=1))
    if not 2 <= len(choices) <= MOST_CHOICES:
        raise Refusal("choices-count", limit=MOST_CHOICES)
    seen = set[str]()
    for choice in choices:
        if len(choice) > CHOICE_LIMIT:
            raise Refusal("choice-too-long", start=choice[:30], length=len(choice), limit=CHOICE_LIMIT)
        if choice.casefold() in seen:
            raise Refusal("list-repeats", name=choice)
        seen.add(choice.casefold())
    return tuple(choices)


def _filled(pieces: list[str]) -> list[str]:
    return [line for piece in pieces if (line := one_line(piece))]
