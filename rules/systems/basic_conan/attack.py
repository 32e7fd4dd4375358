"""An attack, the defence against it, and the chain of ripostes that may follow."""

from collections.abc import Sequence

from rules.character import Character, On
from rules.effects import modifiers, stun
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.basic_conan import health
from rules.systems.basic_conan.blow import Blow, choose_weapon, damage_formula, in_hand, land
from rules.systems.basic_conan.checks import check_difficulty
from rules.systems.basic_conan.defence import Defence, choose_defence, count_defence, dent
from rules.systems.basic_conan.gear import FISTS, Piece, pieces, weapons
from rules.systems.basic_conan.rolls import DIFFICULTIES, Attempt, Grade, Score, attempt
from rules.systems.basic_conan.skills import weapon_skill
from rules.systems.basic_conan.tables import AIM_PENALTIES, LOCATIONS, SKILLS, WEAPON
from rules.systems.basic_conan.vocabulary import say
from rules.text import Refusal, Wording, listed

RIPOSTE_LIMIT = 5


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
        _play_exchange(stage, _blow(stage[declaration.actor], declaration, stage.house))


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
    score = score.plus(-AIM_PENALTIES.get(aim, 0), say(f"location-{aim}"))
    score = score.modified(declaration, actor, On.ATTACK)
    return Blow(actor.id, declaration.target, weapon, score, aim, declaration.waived)


def _play_exchange(stage: Stage, blow: Blow) -> None:
    """Strike, then trade ripostes for as long as they are earned and both are on their feet."""
    while _strike(stage, blow) and blow.link < RIPOSTE_LIMIT:
        if not (health.awake(stage[blow.striker]) and health.awake(stage[blow.target])):
            return
        blow = _riposte(stage, blow)


def _strike(stage: Stage, blow: Blow) -> bool:
    """Play one blow, and say whether it earned its target a riposte."""
    attack = attempt(stage, blow.striker, blow.purpose("attack"), blow.score, blow.waived)
    if not attack.grade.passed:
        stage.settle(say("verdict-miss"))
        key = "fumble" if attack.grade is Grade.FUMBLE else "miss"
        stage.tell(blow.outcome(stage, key), attack.detail)
        return False
    defence = None if blow.waived else choose_defence(stage, blow.target, blow.weapon, riposte=blow.link > 0)
    if defence is None:
        _hit(stage, blow, attack, None)
        return False
    reaction = attempt(stage, blow.target, blow.purpose("defence"), defence.score)
    count_defence(stage, blow.target, defence)
    if reaction.grade.passed:
        return _stop(stage, blow, attack, defence, reaction)
    _hit(stage, blow, attack, reaction)
    return False


def _stop(stage: Stage, blow: Blow, attack: Attempt, defence: Defence, reaction: Attempt) -> bool:
    earned = defence.earns_riposte(reaction.grade) and not (
        blow.weapon.row.missile or stun(stage[blow.target])
    )
    stage.settle(say("verdict-riposte" if earned else "verdict-stopped"))
    outcome = blow.outcome(stage, defence.stance)
    stage.tell(outcome, attack.detail, say("reaction", test=reaction.detail))
    if attack.grade is Grade.CRITICAL and defence.piece:
        dent(stage, blow.target, defence.piece)
    return earned


def _hit(stage: Stage, blow: Blow, attack: Attempt, reaction: Attempt | None) -> None:
    critical = attack.grade is Grade.CRITICAL
    stage.settle(say("verdict-critical" if critical else "verdict-hit"))
    details = [attack.detail]
    if not blow.waived:
        answer = reaction.detail if reaction else say("no-defence", actor=stage[blow.target].who)
        details.append(say("reaction", test=answer))
    land(stage, blow, critical, details)
    if reaction and reaction.grade is Grade.FUMBLE:
        stage.tell(say("defence-fumble", actor=reaction.who))


def _riposte(stage: Stage, blow: Blow) -> Blow:
    striker, weapon = stage[blow.target], in_hand(stage, blow.target, melee=True)
    score = Score.of_skill(striker, weapon_skill(striker.sheet, weapon, stage.house), stage.house)
    score = score.with_modifiers(modifiers(striker, On.ATTACK))
    return Blow(striker.id, blow.striker, weapon, score, link=blow.link + 1)
