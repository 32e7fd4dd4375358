"""So many blows, then two turns of rest."""

from rules.character import Character
from rules.stage import Stage
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.stats import ENDURANCE, score
from rules.text import Refusal

REST_TURNS = 2
_RESTING = "resting"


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
