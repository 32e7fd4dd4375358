"""The wound ladder, and what climbing or descending it does to a character."""

from bisect import bisect_left
from enum import IntEnum

from rules.character import Character
from rules.stage import Stage
from rules.systems.shared import DEAD
from rules.text import Text

WOUND = "wound"
CARE = "care"
KNOCKED_OUT = "knocked-out"
"""Minutes until the character wakes."""
OPERATED = "operated"
MENDING = "mending"
"""Progress towards the next level, in the units of `recovery`."""
WOUND_AGE = "wound-age"
"""Minutes since the end of the fight that gave the wound."""
HURT_IN_THIS_FIGHT = "hurt-in-this-fight"

_WIDEST_MARGINS = (0, 6, 10, 14, 18)
_PENALTIES = (0, 0, -1, -2, -4, -4)


class Wound(IntEnum):
    """How badly someone is hurt."""

    NONE = 0
    CONTUSION = 1
    LIGHT = 2
    MODERATE = 3
    SERIOUS = 4
    COMA = 5

    @property
    def label(self) -> Text:
        """The level's name."""
        return Text(f"forum-wound-{self.name.lower()}")

    @property
    def penalty(self) -> int:
        """What this level adds to every roll."""
        return _PENALTIES[self]


def wound_for(margin: int) -> Wound:
    """Return the wound dealt by an attack that beats the defence by so much."""
    return Wound(bisect_left(_WIDEST_MARGINS, margin))


def worsen(current: Wound, incoming: Wound) -> Wound:
    """Return the wound borne after a new one lands."""
    if incoming is Wound.NONE:
        return current
    if incoming > current:
        return incoming
    return Wound(min(current + 1, Wound.COMA))


def wound_of(character: Character) -> Wound:
    """Return the wound that a character bears."""
    level = character.track(WOUND)
    return Wound(min(level, Wound.COMA)) if level > 0 else Wound.NONE


def can_act(character: Character) -> bool:
    """Say whether a character is alive and conscious."""
    return not (character.track(DEAD) or character.track(KNOCKED_OUT) or wound_of(character) is Wound.COMA)


def injure(stage: Stage, character: str, wound: Wound) -> None:
    """Record a new injury: healing starts over, and the doctors get another chance."""
    fresh = {MENDING: 0, OPERATED: 0, WOUND_AGE: 0, HURT_IN_THIS_FIGHT: stage.fight is not None}
    stage.mark(character, {WOUND: wound, **fresh})


def heal(stage: Stage, character: str, levels: int) -> Wound:
    """Take some levels off a wound, and return what is left. Care ends with the last one."""
    wound = Wound(max(wound_of(stage[character]) - levels, Wound.NONE))
    over = () if wound else (CARE, MENDING, OPERATED, WOUND_AGE, HURT_IN_THIS_FIGHT)
    stage.mark(character, {WOUND: wound, **dict.fromkeys(over, 0)})
    return wound
