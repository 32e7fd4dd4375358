"""An attack, the defence against it, and the chain of ripostes that may follow."""

from rules.character import On
from rules.effects import modifiers, stun
from rules.stage import Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.blow import Blow, land
from rules.systems.basic_conan.defence import Defence, choose_defence, count_defence, dent
from rules.systems.basic_conan.hands import in_hand
from rules.systems.basic_conan.rolls import Attempt, Grade, Score, attempt
from rules.systems.basic_conan.skills import weapon_skill
from rules.systems.basic_conan.vocabulary import say

RIPOSTE_LIMIT = 5


def play_exchange(stage: Stage, blow: Blow) -> None:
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
