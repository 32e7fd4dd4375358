"""Declarations that are allowed, but are likely not what their author meant."""

from dataclasses import replace

from bot.game.core.context import CampaignContext
from rules.action import SKILL, Action
from rules.common import harm, legality
from rules.language.names import Option, misspelt
from rules.state import Declaration, Slot, State
from rules.text import Text, listed

_SHOWN = 3


def likely_skills(ctx: CampaignContext, state: State, test: Declaration) -> list[Option]:
    """Return the skills that the one typed may be a slip for, where that would change the roll."""
    action = ctx.system.action(test.action)
    options = action.options(state, state.cast[test.actor], Slot.USING)
    meant = {o: replace(test, using=o.key) for o in misspelt(test.using, options, ctx.catalog)[:_SHOWN]}
    as_typed = action.formula(state, test) if legality.allows(ctx.system, state, test) else None
    return [
        option
        for option, other in meant.items()
        if legality.allows(ctx.system, state, other) and action.formula(state, other) != as_typed
    ]


def likely_actions(ctx: CampaignContext, state: State, test: Declaration) -> list[Action]:
    """Return the actions that the test may be taken for, such as first aid, if an ally could do with one."""
    allies = [c.id for c in state.cast.values() if c.side == state.cast[test.actor].side and not c.hidden]
    return [
        ctx.system.action(key)
        for key in ctx.system.action(test.action).stands_for(state, test)
        if any(legality.allows(ctx.system, state, Declaration(test.actor, key, ally)) for ally in allies)
    ]


def _helps_the_unhurt(ctx: CampaignContext, state: State, action: Declaration) -> bool:
    """Say whether the game would still allow some help once its target had no need of it."""
    healed = replace(state, cast={**state.cast, action.target: replace(state.cast[action.target], tracks={})})
    helps = harm.intent(ctx.system, state, action) is harm.Intent.HELP
    return helps and legality.allows(ctx.system, healed, action)


def warnings(ctx: CampaignContext, state: State, declaration: Declaration) -> list[Text]:
    """Say what a declared test may have been meant as, or that a fallback will not serve as hoped."""
    if declaration.fallback and _helps_the_unhurt(ctx, state, declaration):
        target, fallback = (state.cast[one].who for one in (declaration.target, declaration.fallback))
        return [Text("doubt-fallback", target=target, fallback=fallback)]
    if declaration.action != SKILL:
        return []
    if skills := likely_skills(ctx, state, declaration):
        return [Text("doubt-skill", typed=declaration.using, skills=listed(s.label for s in skills))]
    actions = likely_actions(ctx, state, declaration)
    return [Text("doubt-action", actions=listed(action.label for action in actions))] if actions else []
