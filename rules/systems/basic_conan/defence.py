"""Parries and dodges: free reactions, chosen by stance."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.action import DEFEND, Action
from rules.character import On
from rules.effects import modifiers
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration
from rules.systems.basic_conan.blow import in_hand
from rules.systems.basic_conan.gear import FISTS, Piece, usable, wear_down
from rules.systems.basic_conan.rolls import DIFFICULT, Grade, Score
from rules.systems.basic_conan.settings import DEFENCE_PENALTY
from rules.systems.basic_conan.skills import DODGE, Skill, find_skill, weapon_skill
from rules.systems.basic_conan.tables import SHIELD, WEAPON
from rules.systems.basic_conan.vocabulary import say
from rules.text import Veiled

STANCES = tuple(
    Option(key, say(f"stance-{key}"), aliases, say(f"stance-{key}.about"))
    for key, aliases in (
        ("best", ()),
        (WEAPON, ("arme", "parry", "parade")),
        (SHIELD, ("bouclier",)),
        (DODGE, ("esquive",)),
    )
)


@dataclass(frozen=True, slots=True)
class Defence:
    """One way to stop a blow."""

    stance: str
    score: Score
    piece: Piece | None = None

    def earns_riposte(self, grade: Grade) -> bool:
        """Say whether this result leaves the attacker open."""
        return grade is Grade.CRITICAL or (grade.passed and self.stance == SHIELD)


class Defend(Action):
    """Spend the round on defence, so that no parry or dodge is harder than the first."""

    key = DEFEND

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        stage.tell(say("defends", actor=stage[declaration.actor].who))


def choose_defence(stage: Stage, defender: str, against: Piece, riposte: bool) -> Defence | None:
    """Follow the stance while it has any chance, or else take the best score. A shield wins a tie."""
    ways = [*(() if riposte else _parries(stage, defender, against)), _dodge(stage, defender, against)]
    hopeful = [way for way in ways if way.score.total > 0]
    stance = stage[defender].orders.stance
    return max(hopeful, key=lambda way: (way.stance == stance, way.score.total), default=None)


def count_defence(stage: Stage, defender: str, defence: Defence) -> None:
    """Make the next defence of this sort harder, unless the whole round is spent on defence."""
    plan, tally = stage.plans.get(defender), _tally(defender, defence.stance)
    if plan is None or plan.action != DEFEND:
        stage.memory[tally] = stage.memory.get(tally, 0) + 1


def defences_used(stage: Stage, defender: str) -> tuple[int, ...]:
    """Return how many parries and dodges make the next ones harder."""
    return tuple(stage.memory.get(_tally(defender, stance), 0) for stance in (WEAPON, DODGE))


def dent(stage: Stage, defender: str, piece: Piece) -> None:
    """Take a point of structure off what parried a critical."""
    if piece.row.natural:
        return
    piece, who = wear_down(stage, defender, piece), stage[defender].who
    key = "dented" if piece.left % piece.row.structure else "breaks"
    left = say("structure-left", actor=who, item=piece.label, left=piece.left, full=piece.full)
    stage.tell(say(key, actor=who, item=piece.label), Veiled((defender,), left))


def _parries(stage: Stage, defender: str, against: Piece) -> Iterator[Defence]:
    character, held = stage[defender], in_hand(stage, defender)
    shields = usable(character, stage.house, SHIELD)
    if shields and not held.row.two_handed:
        skill = find_skill(character.sheet, SHIELD, stage.house)
        yield Defence(SHIELD, _score(stage, defender, SHIELD, skill), shields[0])
    can_parry = against is FISTS if held is FISTS else not (held.row.natural or held.row.missile)
    if can_parry and not against.row.missile:
        skill = weapon_skill(character.sheet, held, stage.house)
        yield Defence(WEAPON, _score(stage, defender, WEAPON, skill), held)


def _dodge(stage: Stage, defender: str, against: Piece) -> Defence:
    skill = find_skill(stage[defender].sheet, DODGE, stage.house)
    return Defence(DODGE, _score(stage, defender, DODGE, skill, DIFFICULT if against.row.missile else ""))


def _score(stage: Stage, defender: str, stance: str, skill: Skill, difficulty: str = "") -> Score:
    score = Score.of_skill(stage[defender], skill, stage.house, difficulty)
    score = score.with_modifiers(modifiers(stage[defender], On.DEFENCE))
    earlier = stage.memory.get(_tally(defender, stance), 0)
    why = say("why-dodges" if stance == DODGE else "why-parries", number=earlier + 1)
    return score.plus(-earlier * stage.house.number(DEFENCE_PENALTY), why)


def _tally(defender: str, stance: str) -> tuple[str, str]:
    return ("dodges" if stance == DODGE else "parries", defender)
