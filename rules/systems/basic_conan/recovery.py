"""What story time mends."""

from rules.stage import Roll, Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.health import DAMAGE, FAINT, RESTED, SPENT
from rules.systems.basic_conan.vocabulary import say
from rules.systems.shared import alive
from rules.typed.duration import WEEK


def pass_time(stage: Stage, character: str, minutes: int, night: bool) -> None:
    """Wake the unconscious, restore PM after a night, and give back 1d3 PV a week."""
    before = stage[character]
    if not alive(before):
        return
    stage.mark(character, {FAINT: max(0, before.track(FAINT) - minutes)})
    if night:
        stage.mark(character, {SPENT: 0})
        # Told even if no PM were spent, or its absence would say whether a spell was cast in secret.
        if before.sheet.spells and not before.npc:
            stage.tell(say("pm-restored", actor=before.who))
    if health.awake(stage[character]) and not health.awake(before):
        stage.tell(say("wakes", actor=before.who))
    if before.track(DAMAGE):
        _rest(stage, character, minutes)


def _rest(stage: Stage, character: str, minutes: int) -> None:
    patient = stage[character]
    weeks, spare = divmod(patient.track(RESTED) + minutes, WEEK)
    stage.mark(character, {RESTED: spare})
    faces: list[int] = []
    while len(faces) < weeks and sum(faces) < patient.track(DAMAGE):
        faces.append(stage.roll(character, "rest", 1, 3).total)
    if faces:
        gain = min(sum(faces), patient.track(DAMAGE))
        outcome = health.with_change(say("rests", actor=patient.who), patient, gain)
        stage.tell(outcome, say("rest-dice", actor=patient.who, roll=Roll(3, tuple(faces)).text))
        health.heal(stage, character, gain)
