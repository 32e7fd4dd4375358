"""What story time does: wounds mend, the stunned wake, and a night's sleep brings spells back."""

from rules.character import Character
from rules.stage import Stage
from rules.systems.forum.health import (
    CARE,
    HURT_IN_THIS_FIGHT,
    KNOCKED_OUT,
    MENDING,
    WOUND_AGE,
    can_act,
    heal,
    wound_of,
)
from rules.systems.forum.magic import DRAINED, SPELLS_CAST, spells_a_day
from rules.systems.forum.medicine import FIRST_AID_WINDOW
from rules.text import Text
from rules.typed.duration import MONTH, WEEK

# A level's worth of mending. Both paces divide it, so progress carries over exactly when care changes.
_LEVEL = 7 * MONTH


def time_to_next_level(character: Character) -> int:
    """Return the minutes until a wound eases, at today's pace."""
    return -((character.track(MENDING) - _LEVEL) // _pace(character))


def mend(stage: Stage, character: str, minutes: int) -> None:
    """Let a wound age and heal."""
    patient = stage[character]
    if not wound_of(patient):
        return
    levels, progress = divmod(patient.track(MENDING) + minutes * _pace(patient), _LEVEL)
    age = 0 if patient.track(HURT_IN_THIS_FIGHT) else patient.track(WOUND_AGE) + minutes
    stage.mark(character, {MENDING: progress, WOUND_AGE: min(age, FIRST_AID_WINDOW + 1)})
    if levels:
        left = heal(stage, character, levels)
        stage.tell(Text("forum-mends" if left else "forum-recovers", actor=patient.who))


def wake(stage: Stage, character: str, minutes: int) -> None:
    """Bring a knocked-out character nearer to waking."""
    if remaining := stage[character].track(KNOCKED_OUT):
        stage.mark(character, {KNOCKED_OUT: max(remaining - minutes, 0)})
        if can_act(stage[character]):
            stage.tell(Text("forum-wakes", actor=stage[character].who))


def sleep(stage: Stage, character: str) -> None:
    """Give a character a night's sleep."""
    sleeper = stage[character]
    wake(stage, character, sleeper.track(KNOCKED_OUT))
    stage.mark(character, {SPELLS_CAST: 0, DRAINED: 0})
    # Told even if no spell was spent, or its absence would say whether one was cast in secret.
    if sleeper.sheet.spells and not sleeper.npc and can_act(stage[character]):
        stage.tell(Text("forum-spells-back", actor=sleeper.who, count=spells_a_day(sleeper)))


def _pace(character: Character) -> int:
    return _LEVEL // (WEEK if character.track(CARE) else MONTH)
