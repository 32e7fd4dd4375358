"""Money, experience, arrows: the narrator sets them, and players spend their own."""

from bot.game.characters.telling import because, tell_of_sheets
from bot.game.core import closed_places, naming, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.game.turns import slots
from bot.store.rows import CharacterRow
from rules.character import Character, Counter
from rules.common import counters
from rules.language.folding import fold
from rules.language.names import Option
from rules.sheet import Section
from rules.text import Refusal, Text, Wording, for_owner, listed
from rules.typed.counter_values import read_value

_REMOVE = ("remove", "supprimer", "retirer")


def change(ctx: CampaignContext, character: str, name: str, value: str, reason: str | None) -> Reply:
    """Set, change or remove a counter of one character or several."""
    why = slots.free_text(reason or "")
    news = [(row, because(_set(ctx, row, name, value), why)) for row in naming.actors(ctx, character)]
    tell_of_sheets(ctx, news, on_board=not ctx.member.narrator)
    return say(*(line for _, line in news))


def spend_form(ctx: CampaignContext, character: str) -> Reply:
    """Ask a player how much of which counter they spend."""
    row = holder(ctx, character)
    held = [
        Option(one.name, one.name, note=figure(one)) for one in counters.with_purses(row.character).counters
    ]
    fields = [
        Field("name", Text("field-counter"), held[0].key if held else "", options=held, required=True),
        Field("count", Text("field-how-many"), required=True),
        Field("reason", Text("opt-counter-reason.about")),
    ]
    return Reply(form=Form(Text("button-spend"), "spend", (row.id,), fields))


def spend(ctx: CampaignContext, character: str, *, name: str, count: str, reason: str) -> Reply:
    """Spend what the form says."""
    return change(ctx, character, name, "-" + count.strip().lstrip("-−"), reason)


def holder(ctx: CampaignContext, character: str | None) -> CharacterRow:
    """Return the character meant, if the caller acts for it and may know what it has."""
    row = naming.actors(ctx, character)[0]
    if not viewer.of(ctx).sees_scores(row):
        raise Refusal("narrator-only")
    return row


def keep(row: CharacterRow, character: Character) -> None:
    """Store a character whose money may have gone from its gear into a counter."""
    for line, cash in counters.loose_money(row.sheet):
        if not character.sheet.entry(Section.GEAR, line.name):
            row.played = True  # Or its player could type the same money again.
            if scenes := row.concealed.get(line.key):
                total = closed_places.total_of(counters.pooled(character, cash.name)[1])
                row.concealed = {**row.concealed, total: scenes}
    row.absorb(character)


def _set(ctx: CampaignContext, row: CharacterRow, name: str, typed: str) -> Wording:
    if not viewer.of(ctx).sees_scores(row):
        raise Refusal("narrator-only")
    before, name = counters.pooled(row.character, name)
    dice = ctx.services.fresh_dice
    value = (
        None if fold(typed) in _REMOVE else read_value(typed, name, lambda sides: dice.roll([""], sides)[0])
    )
    after = counters.set_counter(before, name, value) if value else counters.remove_counter(before, name)
    if not (ctx.member.narrator or counters.only_spends(before, after)):
        raise Refusal("counter-only-spend")
    keep(row, after)
    old, new = (counters.counter_named(character, name) for character in (before, after))
    line = _news(ctx, row, old, new, is_step=bool(value and value.is_step))
    return Text("counter-rolled", change=line, dice=value.working) if value and value.working else line


def _news(
    ctx: CampaignContext, row: CharacterRow, old: Counter | None, new: Counter | None, is_step: bool
) -> Wording:
    if old and new:
        line = Text("counter-changed", name=row.who, counter=new.name, before=figure(old), after=figure(new))
        if closed_places.total_of(new.name) not in viewer.at(ctx, staging.scene_of(ctx, row)).unseen(row):
            return line
        told = f"{new.value - old.value:+}".replace("-", "−") if is_step else figure(new)
        return for_owner(
            row.id, line, Text("counter-made", name=row.who, counter=listed((new.name, told), " "))
        )
    if new:
        return Text("counter-made", name=row.who, counter=counters.counter_text(new))
    return Text("counter-removed", name=row.who, counter=old.name if old else "")


def figure(counter: Counter) -> Wording:
    """Put a counter's value into words: `30`, `3/10`."""
    return counter.value if counter.maximum is None else listed((counter.value, counter.maximum), "/")
