"""Effects, counters and giving, in taps. Each form fills the options of a command, and runs its use case."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.characters import counters, effects, handing
from bot.game.characters.effects import TypedEffect
from bot.game.core import naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Later, Reply
from bot.game.rounds import effect_controls, review
from bot.store.documents import Button
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow, SceneRow
from rules.character import On
from rules.common.counters import VALUE_LIMIT, belongings
from rules.effect_text import ON_OPTIONS, ROUNDS_LIMIT
from rules.language.names import Option, find
from rules.sheet import SCORE_LIMIT
from rules.text import Refusal, Text, Wording
from rules.typed.lists import read_number

_STUNS, _NOTHING, _EACH_ROUND = "stuns", "nothing", "each round "
_SIGNS = "+-−– "


def narrators_buttons(ctx: CampaignContext, scene: SceneRow) -> list[Button]:
    """Return Counter, and Loot if there is any."""
    loot = [Button(Text("button-loot"), "loot-form")] if _lootable(ctx, scene) else []
    return [Button(Text("button-counter"), "counter-form"), *loot]


def players_buttons(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> list[Button]:
    """Return Give and Spend, for a character who has something to give or to spend."""
    buttons = []
    if belongings(row.character) and _others(ctx, scene, row):
        buttons.append(Button(Text("button-give"), "give-form", (row.id,)))
    if row.play.counters and not ctx.member.narrator:
        buttons.append(Button(Text("button-spend"), "spend-form", (row.id,)))
    return buttons


def effect_form(ctx: CampaignContext, origin: str = "") -> Reply:
    """Ask for an effect that does one thing. The command can combine several, and hide them."""
    rights.require_narrator(ctx)
    here = ctx.cast(ctx.scene_here)
    fields = [
        _who(ctx, here),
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


def add_effect(
    ctx: CampaignContext, origin: str, *, character: str, name: str, does: str, amount: str, lasts: str
) -> Reply | Later:
    """Put on the effect that the form describes."""
    effect = _lasting(ctx, _doing(TypedEffect(name), does, amount.strip()), lasts.strip())
    return _back_to(ctx, origin, effects.add(ctx, character, effect))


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


def end_effect(ctx: CampaignContext, origin: str, choice: str) -> Reply | Later:
    """End the effect that was chosen from the menu."""
    return _back_to(ctx, origin, effects.end_chosen(ctx, choice))


def _back_to(ctx: CampaignContext, origin: str, reply: Reply) -> Reply | Later:
    """An effect changes the odds, so a review is shown again."""
    return review.review(ctx) if origin == effect_controls.REVIEW else reply


def counter_form(ctx: CampaignContext) -> Reply:
    """Ask which counter to set, and whose."""
    rights.require_narrator(ctx)
    here = ctx.cast(ctx.scene_here)
    known = ", ".join(dict.fromkeys(counter.name for row in here for counter in row.play.counters))
    fields = [
        _who(ctx, here),
        Field("name", Text("field-counter"), hint=known, note=Text("opt-counter-name.about"), required=True),
        Field("value", Text("field-value"), note=Text("opt-counter-value.about"), required=True),
        Field("reason", Text("opt-counter-reason.about")),
    ]
    return Reply(form=Form(Text("button-counter"), "counter", (), fields))


def spend_form(ctx: CampaignContext, character: str) -> Reply:
    """Ask a player how much of which counter they spend."""
    row = _own(ctx, character)
    held = [Option(one.name, one.name, note=counters.figure(one)) for one in row.play.counters]
    fields = [
        Field("name", Text("field-counter"), held[0].key if held else "", options=held, required=True),
        Field("count", Text("field-how-many"), required=True),
        Field("reason", Text("opt-counter-reason.about")),
    ]
    return Reply(form=Form(Text("button-spend"), "spend", (row.id,), fields))


def spend(ctx: CampaignContext, character: str, *, name: str, count: str, reason: str) -> Reply:
    """Spend what the form says."""
    return counters.count(ctx, character, name, "-" + count.strip().lstrip("-−"), reason)


def give_form(ctx: CampaignContext, character: str) -> Reply:
    """Ask what a character hands over, and to whom."""
    row = _own(ctx, character)
    fields = _handing_fields(ctx, [row], _others(ctx, ctx.scene_here, row), "1")
    return Reply(form=Form(Text("button-give"), "give", (row.id,), fields))


def loot_form(ctx: CampaignContext) -> Reply:
    """Ask what is taken from the fallen NPCs, and by whom."""
    rights.require_narrator(ctx)
    if not (fallen := _lootable(ctx, ctx.scene_here)):
        raise Refusal("loot-none")
    takers = [row for row in ctx.cast(ctx.scene_here) if ctx.system.can_act(row.character)]
    fields = _handing_fields(ctx, fallen, takers, Text("field-loot-hint"))
    return Reply(form=Form(Text("button-loot"), "loot", (), fields))


def _handing_fields(
    ctx: CampaignContext, givers: Sequence[CharacterRow], takers: Sequence[CharacterRow], usual: Wording
) -> list[Field]:
    things = [*handing.pooled(givers), handing.EVERYTHING]
    return [
        Field("to", Text("field-receiver"), options=naming.options(ctx, takers), required=True),
        Field("what", Text("field-gift"), options=things, required=True),
        Field("count", Text("field-how-many"), hint=usual),
    ]


def give(ctx: CampaignContext, character: str, *, to: str, what: str, count: str) -> Reply:
    """Hand over what the form says."""
    return handing.give(ctx, to, what, _count(count), character)


def loot(ctx: CampaignContext, *, to: str, what: str, count: str) -> Reply:
    """Take what the form says from the fallen NPCs."""
    return handing.loot(ctx, _lootable(ctx, ctx.scene_here), to, what, _count(count))


def _count(typed: str) -> int | None:
    return read_number(typed, Text("what-give-count"), 1, VALUE_LIMIT) if typed.strip() else None


def _who(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> Field:
    if not rows:
        raise Refusal("scene-empty")
    options = [*naming.crowds(ctx, rows), *naming.options(ctx, rows)]
    return Field("character", Text("field-who"), options=options, required=True)


def _own(ctx: CampaignContext, character: str) -> CharacterRow:
    row = naming.actors(ctx, character)[0]
    if not viewer.of(ctx).sees_scores(row):
        raise Refusal("narrator-only")
    return row


def _others(ctx: CampaignContext, scene: SceneRow | None, row: CharacterRow) -> list[CharacterRow]:
    return [other for other in ctx.cast(scene) if other is not row and viewer.of(ctx).knows(other)]


def _lootable(ctx: CampaignContext, scene: SceneRow | None) -> list[CharacterRow]:
    fallen = (row for row in ctx.cast(scene) if row.npc and not ctx.system.can_act(row.character))
    return [row for row in fallen if handing.pooled([row])]
