"""Aiming a blow that is already declared, in games where one can."""

from bot.game.core import naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.rounds import declarations
from bot.game.turns import queue
from bot.game.turns.slots import Typed
from bot.store.documents import Button
from rules.state import Declaration, Slot
from rules.text import Refusal, Text, listed

_ANYWHERE = "-"


def offer(ctx: CampaignContext, ticket: str, actor: str) -> Reply:
    """Offer the places to aim at, each with what it costs."""
    blow, state = _blow(ctx, ticket, actor), ctx.state(declarations.open_scene(ctx, ticket))
    places = ctx.system.action(blow.action).options(state, state.cast[blow.actor], Slot.DETAIL)
    labels = {place.key: listed((place.label, place.note), " · ") for place in places}
    buttons = [Button(label, "aim-at", (ticket, actor, key)) for key, label in labels.items()]
    anywhere = Button(Text("button-no-aim"), "aim-at", (ticket, actor, _ANYWHERE))
    return say(Text("ask-aim", name=state.cast[blow.actor].who), controls=[*buttons, anywhere])


def aim(ctx: CampaignContext, ticket: str, actor: str, place: str) -> Reply:
    """Declare the same blow again, at this place."""
    typed = Typed(detail="" if place == _ANYWHERE else place)
    return declarations.declare(ctx, naming.actors(ctx, actor), _blow(ctx, ticket, actor), typed)


def _blow(ctx: CampaignContext, ticket: str, actor: str) -> Declaration:
    row = naming.actors(ctx, actor)[0]
    line = queue.line_of(declarations.open_scene(ctx, ticket), row.id)
    if not (line and line.declaration and ctx.system.action(line.declaration.action).aims):
        raise Refusal("nothing-declared", name=row.who)
    return line.declaration
