"""What a character has left: PV and Pouvoir, the breath for more blows, and proof against poison."""

from rules.character import Character
from rules.sheet import Entry, Sheet
from rules.stage import Stage
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.stats import ENDURANCE, POUVOIR, PV, TESTED, score
from rules.systems.shared import DEAD, alive
from rules.text import Refusal

STARTING_POUVOIR = 50
POUVOIR_LIMIT = 9999
REST_TURNS = 2
_RESTING = "resting"
_IMMUNE_WORDS = {"immune", "immunity", "immunise", "immunisee", "immunite"}


def starting_pv(sheet: Sheet) -> int:
    """Return the PV given outright, or else the sum of the stats."""
    return sheet.stats.get(PV.key) or sum(sheet.stats.get(stat.key, 0) for stat in TESTED)


def max_pv(character: Character) -> int:
    """Return the PV that a character never exceeds."""
    return max(1, starting_pv(character.sheet) + character.track(tracks.HABILETE_EARNED))


def pv(character: Character) -> int:
    """Return the PV left. The living have at least 1, whatever an edit did to their maximum."""
    return max(1, max_pv(character) - character.track(tracks.DAMAGE)) if alive(character) else 0


def set_pv(stage: Stage, character: str, value: int) -> None:
    """Set the PV left, within their bounds: 0 kills, and more revives."""
    maximum = max_pv(stage[character])
    damage = maximum - min(max(value, 0), maximum)
    if value > 0 and stage[character].track(tracks.LONG_DEAD):
        stage.mark(character, {tracks.LONG_DEAD: 0, tracks.OPENING_DAMAGE: damage})
    stage.mark(character, {tracks.DAMAGE: damage, DEAD: value <= 0})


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


def grants_immunity(skill: Entry) -> bool:
    """Say whether a line of the skills means immunity to poison: `immune`, `immunité au poison`."""
    words = set(skill.key.split())
    return bool(words & _IMMUNE_WORDS) and (len(words) == 1 or bool(words & {"poison", "poisons"}))


def born_immune(character: Character) -> bool:
    """Say whether the sheet gives immunity."""
    return any(map(grants_immunity, character.sheet.skills))


def immune(character: Character) -> bool:
    """Say whether a character is immune, by their sheet or by the narrator's mark."""
    return born_immune(character) + character.track(tracks.IMMUNITY) > 0


def blows_between_rests(character: Character) -> int | None:
    """Return Endurance / 10, halves rounded up. A sheet that gives no Endurance never tires."""
    if ENDURANCE.key not in character.sheet.stats:
        return None
    return max(1, (score(character, ENDURANCE) + 5) // 10)


def resting(character: Character) -> bool:
    """Say whether a character's next turn is a rest."""
    return character.track(tracks.REST) > 0


def check_rested(character: Character) -> None:
    """Refuse an effort from someone who must rest."""
    if resting(character):
        raise Refusal("loup-ardent-must-rest", actor=character.who, turns=character.track(tracks.REST))


def count_blow(stage: Stage, character: str) -> None:
    """Count a blow, landed or not, and begin the rest if it was the last."""
    limit = blows_between_rests(stage[character])
    if limit is not None:
        blows = stage[character].track(tracks.BLOWS) + 1
        stage.mark(
            character, {tracks.BLOWS: blows} if blows < limit else {tracks.BLOWS: 0, tracks.REST: REST_TURNS}
        )


def note_resting(stage: Stage) -> None:
    """Note who begins the round at rest: it counts for them whatever they declared."""
    stage.memory[_RESTING] = [character.id for character in stage.cast.values() if resting(character)]


def count_rest(stage: Stage) -> None:
    """Take a turn off the rest of those who began the round with one."""
    for character in stage.memory.get(_RESTING, ()):
        stage.mark(character, {tracks.REST: max(0, stage[character].track(tracks.REST) - 1)})
