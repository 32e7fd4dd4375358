"""The rolls that a member keeps under a name."""

from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.store.limits import SAVED_ROLLS_LIMIT
from rules.dice.allowance import check_dice
from rules.dice.notation import parse
from rules.dice.tree import Chain, Request
from rules.language.names import Option, clean_name, fold, pick
from rules.text import Refusal, Text

FORGET = "-"
"""Typed in place of the dice, to forget a roll."""


def options(ctx: CampaignContext) -> list[Option]:
    """Return the caller's saved rolls."""
    return [Option(name, name, note=dice) for name, dice in ctx.member.saved_rolls.items()]


def name_of(ctx: CampaignContext, typed: str) -> str | None:
    """Return the caller's saved roll of exactly that name, in any case and with or without accents."""
    return next((name for name in ctx.member.saved_rolls if _key(name) == _key(typed)), None)


def keep(ctx: CampaignContext, typed: str, dice: str, request: Request) -> str:
    """Keep a roll, in place of any that has its name. Return that name."""
    name = clean_name(typed)
    if not name[0].isalpha() or _is_a_roll(name):
        raise Refusal("saved-name", name=name)
    for formula in request.formulas:
        check_dice(Chain(formula.expression, (("+", formula.target),)), dice)
    others = {one: roll for one, roll in ctx.member.saved_rolls.items() if _key(one) != _key(name)}
    if len(others) >= SAVED_ROLLS_LIMIT:
        raise Refusal("saved-too-many", limit=SAVED_ROLLS_LIMIT)
    ctx.member.saved_rolls = {**others, name: dice}
    return name


def forget(ctx: CampaignContext, typed: str) -> Reply:
    """Forget one of the caller's rolls."""
    name = pick(typed, options(ctx), ctx.catalog, Text("what-saved-roll")).key
    dice = ctx.member.saved_rolls[name]
    ctx.member.saved_rolls = {one: roll for one, roll in ctx.member.saved_rolls.items() if one != name}
    return say(Text("saved-forgotten", name=name, dice=dice))


def _key(name: str) -> tuple[str, list[str]]:
    """Folding drops signs, and `sword+2` is not `sword-2`."""
    return fold(name), [sign for sign in name if not (sign.isalnum() or sign in " '’")]


def _is_a_roll(name: str) -> bool:
    try:
        parse(name)
    except Refusal:
        return False
    return True
