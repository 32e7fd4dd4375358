"""Rolling with faces that someone read from real dice."""

import re

from rules.dice.rolling import Outcome, roll
from rules.dice.tree import Request
from rules.text import Refusal


def roll_faces(request: Request, typed: str) -> Outcome:
    """Roll with faces such as `3,4`, which must be exactly those that the request needs."""
    faces = [_read_face(word) for word in re.findall(r"[^\s,;]+", typed)]
    used = 0

    def draw(sides: int) -> int:
        nonlocal used
        if used == len(faces):
            raise Refusal("dice-faces-few", count=len(faces))
        face, used = faces[used], used + 1
        if not 1 <= face <= sides:
            raise Refusal("dice-faces-off", index=used, face=face, sides=sides)
        return face

    outcome = roll(request, draw)
    if used < len(faces):
        raise Refusal("dice-faces-many", used=used, count=len(faces))
    return outcome


def _read_face(word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,12}", word):
        raise Refusal("dice-faces-invalid", typed=word[:20])
    return int(word)
