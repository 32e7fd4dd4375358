"""PV and Pouvoir."""

from rules.character import Character
from rules.sheet import Sheet
from rules.stage import Stage
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.stats import POUVOIR, PV, TESTED
from rules.text import Text, Veiled, for_owner

STARTING_POUVOIR = 50
POUVOIR_LIMIT = 9999


def starting_pv(sheet: Sheet) -> int:
    """Return the PV given outright, or else the sum of the stats."""
    return sheet.stats.get(PV.key) or sum(sheet.stats.get(stat.key, 0) for stat in TESTED)


def max_pv(character: Character) -> int:
    """Return the PV that a character never exceeds."""
    return max(1, starting_pv(character.sheet) + character.track(tracks.HABILETE_EARNED))


def alive(character: Character) -> bool:
    """Say whether a character lives."""
    return not character.track(tracks.DEAD)


def pv(character: Character) -> int:
    """Return the PV left. The living have at least 1, whatever an edit did to their maximum."""
    return max(1, max_pv(character) - character.track(tracks.DAMAGE)) if alive(character) else 0


def set_pv(stage: Stage, character: str, value: int) -> None:
    """Set the PV left, within their bounds: 0 kills, and more revives."""
    maximum = max_pv(stage[character])
    damage = maximum - min(max(value, 0), maximum)
    if value > 0 and stage[character].track(tracks.LONG_DEAD):
        stage.mark(character, {tracks.LONG_DEAD: 0, tracks.OPENING_DAMAGE: damage})
    stage.mark(character, {tracks.DAMAGE: damage, tracks.DEAD: value <= 0})


def change_pv(stage: Stage, character: str, change: int) -> int:
    """Heal or hurt a character, and return how many PV really came or went."""
    before = pv(stage[character])
    set_pv(stage, character, before + change)
    return abs(pv(stage[character]) - before)


def starting_pouvoir(sheet: Sheet) -> int:
    """Return the Pouvoir given outright, or else what every hero sets out with."""
    return sheet.stats.get(POUVOIR.key, STARTING_POUVOIR)


def pouvoir(character: Character) -> int:
    """Return the Pouvoir left."""
    return max(0, starting_pouvoir(character.sheet) - character.track(tracks.POUVOIR_SPENT))


def set_pouvoir(stage: Stage, character: str, value: int) -> None:
    """Set the Pouvoir left."""
    stage.mark(character, {tracks.POUVOIR_SPENT: starting_pouvoir(stage[character].sheet) - value})


def pouvoir_line(character: Character) -> Veiled:
    """Return a detail line with the Pouvoir left."""
    left = Text("loup-ardent-pouvoir-left", actor=character.who, pouvoir=pouvoir(character))
    return for_owner(character.id, left)
