"""An effect in taps. The form asks for one that does one thing, where the command can combine several."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.characters import effects, suggestions
from bot.game.core import rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow
from rules.character import On
from rules.effect_text import ON_OPTIONS, ROUNDS_LIMIT, TypedEffect
from rules.language.names import Option, find
from rules.sheet import SCORE_LIMIT
from rules.text import Refusal, Text
from rules.typed.numbers import read_number

_STUNS, _NOTHING, _EACH_ROUND = "stuns", "nothing", "each round "
_SIGNS = "+-−– "


def open_form(ctx: CampaignContext, origin: str = "") -> Reply:
    """Ask for an effect. `origin` says where its answer leads."""
    rights.require_narrator(ctx)
    here = ctx.cast(ctx.scene_here)
    fields = [
        Field("character", Text("field-who"), options=suggestions.whom(ctx, here), required=True),
        Field("name", Text("field-effect-name"), hint=Text("field-effect-name-hint"), required=True),
        Field("does", Text("field-effect-does"), On.ALL.value, options=_kinds(ctx, here), required=True),
        Field("amount", Text("field-effect-amount"), note=Text("field-effect-amount-note")),
        Field("lasts", Text("field-effect-lasts"), note=Text("field-effect-lasts-note")),
    ]
    return Reply(form=Form(Text("button-effect"), "effect-add", (origin,), fields))


def _kinds(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> list[Option]:
    rolls = [on for on in ON_OPTIONS if ctx.system.reads_effects or on.key != On.DAMAGE]
    changes = [
        Option(
            f"{_EACH_ROUND}{step.gauge.key} {step.sign}",
            Text("effect-does-change" if step.harms else "effect-does-healing", track=step.gauge.label),
        )
        for step in effects.steps(ctx, rows)
    ]
    return [
        *(Option(on.key, Text("effect-does-modifier", on=on.label)) for on in rolls),
        Option(_STUNS, Text("effect-does-stun")),
        Option(_NOTHING, Text("effect-does-nothing")),
        *changes,
    ][:CHOICES_LIMIT]


def read(ctx: CampaignContext, name: str, does: str, amount: str, lasts: str) -> TypedEffect:
    """Return the effect that the form's boxes describe."""
    return _lasting(ctx, _doing(TypedEffect(name), does, amount.strip()), lasts.strip())


def _doing(effect: TypedEffect, does: str, amount: str) -> TypedEffect:
    if does in (_STUNS, _NOTHING):
        if amount:
            raise Refusal("effect-amount-unwanted")
        return replace(effect, stuns=does == _STUNS)
    if does.startswith(_EACH_ROUND):
        # The choice of harm or healing holds the sign, so one that is typed all the same says nothing.
        if not (size := amount.lstrip(_SIGNS)):
            raise Refusal("effect-amount-unsigned")
        return replace(effect, each_round=does.removeprefix(_EACH_ROUND) + size)
    modifier = read_number(amount or "0", Text("what-effect-modifier"), -SCORE_LIMIT, SCORE_LIMIT)
    return replace(effect, modifier=modifier, on=does if modifier or does != On.ALL else "")


def _lasting(ctx: CampaignContext, effect: TypedEffect, lasts: str) -> TypedEffect:
    count, _, unit = lasts.partition(" ")
    rounds = Option("rounds", Text("property-rounds"), ("round", "tour", "tours", "turn", "turns"))
    if count.isdecimal() and (not unit or find(unit, [rounds], ctx.catalog)):
        return replace(effect, rounds=read_number(count, Text("what-effect-rounds"), 1, ROUNDS_LIMIT))
    return replace(effect, duration=lasts)
