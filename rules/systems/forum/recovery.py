"""What story time does: wounds mend, the stunned wake, and a night's sleep brings spells back."""

from rules.character import Character
from rules.stage import Stage
from rules.systems.forum import health
from rules.systems.forum.magic import DRAINED, SPELLS_CAST, spells_a_day
from rules.systems.forum.medicine import FIRST_AID_WINDOW
from rules.systems.shared import alive
from rules.text import Text
from rules.typed.duration import DAY, MONTH, WEEK

# A level's worth of mending. Both paces divide it, so progress carries over exactly when care changes.
_LEVEL = 7 * MONTH


def time_to_next_level(character: Character) -> int:
    """Return the minutes until a wound eases, at today's pace."""
    return -((character.track(health.MENDING) - _LEVEL) // _pace(character))


def pass_time(stage: Stage, character: str, minutes: int, night: bool) -> None:
    """Let time pass for a character who lives."""
    if alive(stage[character]):
        _mend(stage, character, minutes)
        _wake(stage, character, minutes)
        if night or minutes >= DAY:
            _sleep(stage, character)


def _mend(stage: Stage, character: str, minutes: int) -> None:
    """Let a wound age and heal."""
    patient = stage[character]
    if not health.wound_of(patient):
        return
    levels, progress = divmod(patient.track(health.MENDING) + minutes * _pace(patient), _LEVEL)
    age = 0 if patient.track(health.HURT_IN_THIS_FIGHT) else patient.track(health.WOUND_AGE) + minutes
    stage.mark(character, {health.MENDING: progress, health.WOUND_AGE: min(age, FIRST_AID_WINDOW + 1)})
    if levels:
        left = health.heal(stage, character, levels)
        stage.tell(Text("forum-mends" if left else "forum-recovers", actor=patient.who))


def _wake(stage: Stage, character: str, minutes: int) -> None:
    """Bring a knocked-out character nearer to waking."""
    if remaining := stage[character].track(health.KNOCKED_OUT):
        stage.mark(character, {health.KNOCKED_OUT: max(remaining - minutes, 0)})
        if health.can_act(stage[character]):
            stage.tell(Text("forum-wakes", actor=stage[character].who))


def _sleep(stage: Stage, character: str) -> None:
    """Give a character a night's sleep."""
    sleeper = stage[character]
    _wake(stage, character, sleeper.track(health.KNOCKED_OUT))
    stage.mark(character, {SPELLS_CAST: 0, DRAINED: 0})
    # Told even if no spell was spent, or its absence would say whether one was cast in secret.
    if sleeper.sheet.spells and not sleeper.npc and health.can_act(stage[character]):
        stage.tell(Text("forum-spells-back", actor=sleeper.who, count=spells_a_day(sleeper)))


def _pace(character: Character) -> int:
    return _LEVEL // (WEEK if character.track(health.CARE) else MONTH)
