"""Who is proof against the poisoned dart."""

from rules.character import Character
from rules.sheet import Entry
from rules.systems.loup_ardent import tracks

_WORDS = {"immune", "immunity", "immunise", "immunisee", "immunite"}


def grants_immunity(skill: Entry) -> bool:
    """Say whether a line of the skills means immunity to poison: `immune`, `immunité au poison`."""
    words = set(skill.key.split())
    return bool(words & _WORDS) and (len(words) == 1 or bool(words & {"poison", "poisons"}))


def born_immune(character: Character) -> bool:
    """Say whether the sheet gives immunity."""
    return any(map(grants_immunity, character.sheet.skills))


def immune(character: Character) -> bool:
    """Say whether a character is immune, by their sheet or by the narrator's mark."""
    return born_immune(character) + character.track(tracks.IMMUNITY) > 0
