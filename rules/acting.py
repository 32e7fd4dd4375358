"""What the core does around any system's action: stuns, protection, several targets and modifiers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rules import effects
from rules.action import DEFEND, PROTECT
from rules.character import On
from rules.common import harm, legality
from rules.effect_text import describe
from rules.events import Told
from rules.stage import Stage
from rules.state import Declaration
from rules.system import System
from rules.text import Text, Who, Wording, listed, rewrite, veil_marks


def set_plans(system: System, stage: Stage, plans: Mapping[str, Declaration]) -> None:
    """Give the stage the plans as a system should see them: the stunned have none, and protectors defend."""
    able = {one: plan for one, plan in plans.items() if not effects.stun(stage[one])}
    stage.protectors = {one: plan.target for one, plan in able.items() if plan.action == PROTECT}
    if stage.protectors:
        able = {one: intercepted(system, stage, plan) for one, plan in able.items()}
    if system.has_action(DEFEND):
        able |= {one: replace(able[one], action=DEFEND, target="") for one in stage.protectors}
    stage.plans = able


def intercepted(system: System, stage: Stage, declaration: Declaration) -> Declaration:
    """Return a blow as it arrives: aimed at the protector of any target who has one standing."""
    if not stage.protectors or not legality.is_hostile(system, stage.frozen, declaration):
        return declaration
    shield = partial(_shield, system, stage, declaration.actor)
    return declaration.aimed_at(map(shield, declaration.targets), shield(declaration.fallback))


def perform(system: System, stage: Stage, declaration: Declaration) -> None:
    """Play a legal action out, with all that bears on it. Use this in place of `Action.perform`."""
    arriving, first = intercepted(system, stage, declaration), len(stage.events)
    if system.reads_effects:
        system.action(arriving.action).perform(stage, arriving)
    else:
        _perform_with_modifier(system, stage, arriving)
    spared = [one for one in declaration.targets if one not in arriving.targets and not stage[one].hidden]
    for ally in spared:
        protector = stage[_shield(system, stage, declaration.actor, ally)].who
        gloss(stage, first, protector, Text("event-in-place-of", outcome=protector, allies=stage[ally].who))
    for character in (arriving.actor, *arriving.targets):
        _recall_hidden(stage, character)


def _shield(system: System, stage: Stage, actor: str, target: str) -> str:
    ready = (
        protector
        for protector, ally in stage.protectors.items()
        if ally == target and not stage[protector].hidden
        if not harm.is_spared(stage.house, stage[actor], stage[protector])
    )
    return next((one for one in ready if legality.standing(system, stage.frozen, one)), target)


def gloss(stage: Stage, first: int, who: Who, wording: Wording) -> None:
    """Say more than a character's name, where the events from `first` on first give it."""
    for index, event in enumerate(stage.events[first:], first):
        if who.id in event.about:
            outcome = rewrite(event.outcome, lambda node: wording if node == who else node)
            stage.events[index] = replace(event, outcome=outcome)
            return


def _perform_with_modifier(system: System, stage: Stage, declaration: Declaration) -> None:
    """Hand a system that knows nothing of effects their sum, as if the narrator had given it."""
    action, actor, first = system.action(declaration.action), stage[declaration.actor], len(stage.events)
    hostile = action.hostile(stage.frozen, declaration)
    found = effects.modifiers(actor, On.ATTACK if hostile else On.CHECKS, declaration.modifier)
    if hostile and declaration.target:
        found = found.less(effects.cover(stage[declaration.target]))
    understudy, dice_before = stage.replay() if found.hidden else None, len(stage.faces)
    action.perform(stage, replace(declaration, modifier=found.total))
    if understudy:
        action.perform(understudy, replace(declaration, modifier=found.shown))
        _swap_workings(stage, first, understudy.events)
    if found.named and len(stage.faces) > dice_before and stage.events[first:]:
        counted = Text("effects-counted", actor=actor.who, terms=found.working)
        stage.events[first] = replace(stage.events[first], details=(*stage.events[first].details, counted))


def _swap_workings(stage: Stage, first: int, innocent: list[Told]) -> None:
    """Show the workings that the dice give without the hidden effects. Only narrators get the true ones."""
    workings = {event.outcome: event.details for event in innocent}
    for index, event in enumerate(stage.events[first:], first):
        note = effects.unseen("", bool(event.details), *veil_marks(listed(event.details)))
        stage.events[index] = replace(event, details=workings.get(event.outcome, (note,) if note else ()))
        if stage.events[index] != event:
            stage.events.append(replace(event, privy=()))


def _recall_hidden(stage: Stage, character: str) -> None:
    """Tell the narrators, once a round, of the modifiers that a character's workings leave out."""
    hidden = [describe(effect) for effect in stage[character].effects if effect.hidden and effect.modifier]
    if hidden and ("hidden effects", character) not in stage.memory:
        stage.memory["hidden effects", character] = True
        with stage.secretly():
            stage.tell(Text("event-hidden-modifiers", target=stage[character].who, effects=listed(hidden)))
