"""The attack action."""

from collections.abc import Sequence

from rules.character import Character, On
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.basic_conan.blow import Blow, damage_formula
from rules.systems.basic_conan.checks import check_difficulty
from rules.systems.basic_conan.exchange import play_exchange
from rules.systems.basic_conan.gear import FISTS, Piece, pieces
from rules.systems.basic_conan.hands import choose_weapon, weapons
from rules.systems.basic_conan.percentile import DIFFICULTIES, Score
from rules.systems.basic_conan.skills import weapon_skill
from rules.systems.basic_conan.tables import AIM_PENALTIES, LOCATIONS, SKILLS, WEAPON
from rules.systems.basic_conan.vocabulary import say
from rules.text import Refusal, Wording, listed


class Attack(shared.Attack):
    """Strike with a weapon (`using`), at a chosen place if need be (`detail`)."""

    aims = True

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is Slot.USING:
            return [_option(weapon) for weapon in weapons(actor, state.house)]
        return {Slot.DETAIL: LOCATIONS, Slot.DIFFICULTY: DIFFICULTIES}.get(slot, ())

    def check(self, state: State, declaration: Declaration) -> None:
        check_difficulty(declaration)
        if declaration.detail and all(place.key != declaration.detail for place in LOCATIONS):
            places = listed(place.label for place in LOCATIONS)
            raise Refusal("basic-conan-location-unknown", typed=declaration.detail[:60], places=places)
        if declaration.using:
            _check_weapon(state.cast[declaration.actor], declaration.using, state.house)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        actor = state.cast[declaration.actor]
        blow = _blow(actor, declaration, state.house)
        return say("attack-formula", test=blow.score.formula, damage=damage_formula(actor.sheet, blow.weapon))

    def left_out(self, state: State, declaration: Declaration) -> Wording:
        return say("left-out")

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        play_exchange(stage, _blow(stage[declaration.actor], declaration, stage.house))


def _option(weapon: Piece) -> Option:
    aliases = SKILLS[weapon.key].names if weapon is FISTS else weapon.row.names
    return Option(weapon.key, weapon.label, aliases, weapon.row.damage)


def _check_weapon(actor: Character, key: str, house: House) -> None:
    carried = (piece for piece in (*pieces(actor, house), FISTS) if piece.row.kind == WEAPON)
    weapon = next((piece for piece in carried if piece.key == key), None)
    if weapon is None:
        raise Refusal("basic-conan-weapon-missing", actor=actor.who, item=key[:60])
    if not weapon.left:
        raise Refusal("basic-conan-weapon-broken", item=weapon.label)


def _blow(actor: Character, declaration: Declaration, house: House) -> Blow:
    weapon, aim = choose_weapon(actor, house, declaration.using), declaration.detail
    score = Score.of_skill(actor, weapon_skill(actor.sheet, weapon, house), house, declaration.difficulty)
    score = score.plus(-AIM_PENALTIES.get(aim, 0), say(f"location-{aim}")).modified(
        declaration, actor, On.ATTACK
    )
    return Blow(actor.id, declaration.target, weapon, score, aim, declaration.waived)
