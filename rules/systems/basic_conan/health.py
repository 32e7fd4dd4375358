"""PV and PM: wounds, healing, unconsciousness and death."""

from collections.abc import Iterable

from rules.character import Character
from rules.events import Role
from rules.stage import Stage
from rules.systems.basic_conan.stats import full_pm, full_pv
from rules.systems.basic_conan.vocabulary import say
from rules.systems.shared import DEAD, alive
from rules.text import Text, Veiled, Wording
from rules.typed.duration import HOUR

DAMAGE = "damage"
SPENT = "pm-spent"
FAINT = "faint-minutes"
RESTED = "rest-minutes"

_WOUND = "wound:"
_FAINTS_AT = 2


def pv(character: Character) -> int:
    """Return the PV left. They can be below 0 until the round ends."""
    return full_pv(character.sheet) - character.track(DAMAGE)


def pm(character: Character) -> int:
    """Return the PM left."""
    return max(0, full_pm(character.sheet) - character.track(SPENT))


def awake(character: Character) -> bool:
    """Say whether a character is on its feet. Having no POU at all is not the same as being drained."""
    drained = character.track(SPENT) and not pm(character)
    return alive(character) and pv(character) > 0 and not character.track(FAINT) and not drained


def open_wounds(character: Character) -> list[int]:
    """Return the wounds that first aid has not yet treated, the worst first."""
    return sorted((size for key, size in character.tracks.items() if key.startswith(_WOUND)), reverse=True)


def wound(stage: Stage, victim: str, amount: int) -> None:
    """Inflict a wound, and tell if its victim falls."""
    if amount <= 0:
        return
    before = stage[victim]
    stage.mark(victim, {DAMAGE: before.track(DAMAGE) + amount})
    _keep_wounds(stage, victim, [*open_wounds(before), amount])
    if pv(stage[victim]) <= 0 < pv(before):
        stage.tell(say("falls", actor=before.who), role=Role.STATE)
    _faint_if_low(stage, victim)


def heal(stage: Stage, patient: str, amount: int) -> None:
    """Give back PV, and tell if that wakes the patient or saves their life."""
    before = stage[patient]
    damage = max(0, before.track(DAMAGE) - amount)
    if damage >= before.track(DAMAGE):
        return
    stage.mark(patient, {DAMAGE: damage} if damage else {DAMAGE: 0, RESTED: 0})
    _keep_wounds(stage, patient, open_wounds(before))
    if pv(stage[patient]) > _FAINTS_AT or not damage:
        stage.mark(patient, {FAINT: 0})
    elif pv(before) <= 0:
        _faint_if_low(stage, patient)
    if awake(stage[patient]) and not awake(before):
        stage.tell(say("wakes", actor=before.who))


def close_worst_wound(stage: Stage, patient: str) -> None:
    """Mark the worst open wound as treated."""
    _keep_wounds(stage, patient, open_wounds(stage[patient])[1:])


def die_if_dying(stage: Stage, character: str) -> None:
    """Kill a character who has no PV left."""
    dying = stage[character]
    if alive(dying) and pv(dying) <= 0:
        stage.mark(character, {DEAD: 1, DAMAGE: full_pv(dying.sheet), FAINT: 0, RESTED: 0})
        _keep_wounds(stage, character, ())
        short = say("dies-short", actor=dying.who, pv=str(pv(dying)).replace("-", "−"))
        stage.tell(say("dies", actor=dying.who), Veiled((character,), short))


def with_change(outcome: Text, character: Character, change: int) -> Wording:
    """Add the PV lost or regained to an outcome, for those who may know them."""
    key = "pv-lost" if change < 0 else "pv-gained"
    return Veiled((character.id,), say(key, outcome=outcome, amount=abs(change)), outcome)


def _faint_if_low(stage: Stage, character: str) -> None:
    hurt = stage[character]
    if 0 < pv(hurt) <= _FAINTS_AT and not hurt.track(FAINT):
        hours = stage.roll(character, "faint", 1, 6)
        stage.mark(character, {FAINT: hours.total * HOUR})
        stage.tell(
            say("faints", actor=hurt.who), say("faints-for", actor=hurt.who, roll=hours.text), role=Role.STATE
        )


def _keep_wounds(stage: Stage, character: str, wounds: Iterable[int]) -> None:
    """Store the open wounds, which never add up to more than the damage borne."""
    tracks = {key: 0 for key in stage[character].tracks if key.startswith(_WOUND)}
    room = stage[character].track(DAMAGE)
    for index, size in enumerate(sorted(wounds, reverse=True)):
        tracks[f"{_WOUND}{index}"] = min(size, room)
        room = max(0, room - size)
    stage.mark(character, tracks)
