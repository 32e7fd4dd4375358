"""First aid: 1d3 PV, once for each wound."""

from collections.abc import Sequence

from rules.character import Character
from rules.events import capped
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.basic_conan import health
from rules.systems.basic_conan.checks import check_difficulty
from rules.systems.basic_conan.rolls import DIFFICULTIES, Attempt, Grade, Score, attempt
from rules.systems.basic_conan.skills import FIRST_AID, find_skill
from rules.systems.basic_conan.vocabulary import say
from rules.systems.shared import alive
from rules.text import Refusal, Wording


class FirstAid(shared.Treatment):
    """Treat the worst open wound of the target, or one's own. Only a calm scene leaves time for several."""

    key = FIRST_AID

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        return DIFFICULTIES if slot is Slot.DIFFICULTY else ()

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return 1 if state.fight else super().most_targets(state, declaration)

    def check(self, state: State, declaration: Declaration) -> None:
        check_difficulty(declaration)
        patient = state.cast[declaration.target or declaration.actor]
        if not alive(patient):
            raise Refusal("basic-conan-patient-dead", target=patient.who)
        if not health.open_wounds(patient):
            raise Refusal("basic-conan-no-open-wound", target=patient.who)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        score = _score(state.cast[declaration.actor], declaration, state.house)
        return say("aid-formula", test=score.formula)

    def treat(self, stage: Stage, declaration: Declaration, healer: Character, patient: Character) -> None:
        if not health.open_wounds(patient):
            stage.tell(say("aid-needless", actor=healer.who, target=patient.who))
            return
        score = _score(healer, declaration, stage.house)
        result = attempt(stage, healer.id, "first-aid", score, declaration.waived)
        stage.settle((Grade.SUCCESS if result.grade.passed else Grade.FAILURE).label)
        if result.grade.passed:
            _mend(stage, result, patient)
        else:
            outcome = say(f"aid-{result.grade}", actor=healer.who, wound=_whose_wound(result, patient))
            stage.tell(outcome, result.detail)


def _mend(stage: Stage, result: Attempt, patient: Character) -> None:
    roll = stage.roll(result.who.id, "first-aid-gain", 1, 3)
    gain = min(roll.total, health.open_wounds(patient)[0])
    outcome = say("aid-success", actor=result.who, wound=_whose_wound(result, patient))
    die = say("healing-seen", actor=result.who, dice=roll.text)
    stage.tell(
        health.with_change(outcome, patient, gain), result.detail, die, *capped(patient, roll.total, gain)
    )
    health.close_worst_wound(stage, patient.id)
    health.heal(stage, patient.id, gain)


def _whose_wound(result: Attempt, patient: Character) -> Wording:
    return say("own-wound") if patient.id == result.who.id else patient.who


def _score(healer: Character, declaration: Declaration, house: House) -> Score:
    skill = find_skill(healer.sheet, FIRST_AID, house)
    return Score.of_skill(healer, skill, house, declaration.difficulty).modified(declaration, healer)
