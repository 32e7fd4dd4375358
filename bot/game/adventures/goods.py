"""What an adventure gives, takes and asks for. A thing is a gauge, a counter or gear, in that order."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from bot.formats.adventure import names_gauge
from bot.game.characters import adjusting, granting
from bot.game.characters import counters as counter_commands
from bot.game.core import closed_places, journal
from bot.game.core.context import CampaignContext
from bot.game.prose.deeds import in_one_reply
from bot.store.adventures import ALL, Thing
from bot.store.documents import Post
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.character import PARTY, Gauge
from rules.common import counters
from rules.dice.source import SeededDice
from rules.events import Event
from rules.language.catalog import Voice
from rules.sheet import Entry, Section
from rules.stage import Stage
from rules.state import State
from rules.text import Refusal, Text, Wording, listed
from rules.typed.counter_values import read_value
from rules.typed.entries import entry_like, kind_of, read_entries
from rules.typed.money import coin_of

_CURE_LIMIT, _GAUGES_TRIED = 30, 6


def heroes(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return a scene's heroes, on their feet or not."""
    return [row for row in ctx.cast(scene) if not row.npc and row.status == Status.ACTIVE]


def able(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return those of them who are on their feet."""
    return [row for row in heroes(ctx, scene) if ctx.system.can_act(row.character)]


def worded(things: Iterable[Thing]) -> Wording:
    """Put some things into words."""
    return listed(
        Text("thing-all", name=one.name)
        if one.amount == ALL
        else listed([one.amount if one.amount != "1" or coin_of(one.name) else "", one.name], " ")
        for one in things
    )


def lacking(ctx: CampaignContext, scene: SceneRow, things: Iterable[Thing], *, to_pay: bool) -> list[Thing]:
    """Return those of some things that the heroes and the party have too few of, between them."""

    def is_there(thing: Thing) -> bool:
        wanted = int(thing.amount) if thing.amount.isdecimal() else 1
        if gauges := [gauge for row in heroes(ctx, scene) if (gauge := _gauge(ctx, row, thing))]:
            return any(gauge.value - gauge.low >= wanted for gauge in gauges)
        known = (entry for row in heroes(ctx, scene) for entry in (*row.sheet.skills, *row.sheet.spells))
        if not to_pay and entry_like([*known], thing.name):
            return True
        return sum(_held(row, thing)[1] for row in _holders(ctx, scene)) >= wanted

    return [thing for thing in things if not is_there(thing)]


def apply(
    ctx: CampaignContext, scene: SceneRow, *, gain: Sequence[Thing] = (), lose: Sequence[Thing] = ()
) -> None:
    """Give some things and take others, as far as they go, and tell it all in one post."""
    with in_one_reply(ctx, scene, None, spoiler=False):
        for sign, things in ((-1, lose), (1, gain)):
            for thing in things:
                if is_gauge(ctx, scene, thing):
                    _move_gauges(ctx, scene, thing, sign)
                elif amount := _amount(ctx, thing)[0]:
                    (_give if sign > 0 else _take)(ctx, scene, thing, amount)


def bring_round(ctx: CampaignContext, scene: SceneRow) -> None:
    """If all the heroes are down, heal the living just enough to stand, or the story could not go on."""
    if able(ctx, scene):
        return
    with in_one_reply(ctx, scene, None, spoiler=False):
        for row in heroes(ctx, scene):
            if ctx.system.alive(row.character) and (cure := next(_cures(ctx, row), None)):
                adjusting.adjust(ctx, row.id, *cure, by="story")


def _cures(ctx: CampaignContext, row: CharacterRow) -> Iterator[tuple[str, str]]:
    """Yield the gauges and values that would each put a hero on their feet, the least change first."""
    state, gauges = State(ctx.campaign.house, {row.id: row.character}), adjusting.gauges(ctx, row)
    for step, gauge, sign in product(range(1, _CURE_LIMIT), gauges[:_GAUGES_TRIED], (1, -1)):
        if gauge.low <= (value := gauge.value + sign * step) <= gauge.high:
            stage = Stage(state, SeededDice(row.id))
            ctx.system.adjust(stage, row.id, gauge.key, value)
            if ctx.system.can_act(stage[row.id]):
                yield gauge.key, str(value)


def is_gauge(ctx: CampaignContext, scene: SceneRow, thing: Thing) -> bool:
    """Say whether a thing is harm or healing, rather than something to hold."""
    return any(_gauge(ctx, row, thing) for row in heroes(ctx, scene))


def _gauge(ctx: CampaignContext, row: CharacterRow, thing: Thing) -> Gauge | None:
    return next(
        (one for one in adjusting.gauges(ctx, row) if names_gauge(thing.name, one, ctx.catalog)), None
    )


def _amount(ctx: CampaignContext, thing: Thing) -> tuple[int, str]:
    """Return how much, and the dice that gave it."""
    if thing.amount == ALL:
        return counters.VALUE_LIMIT, ""
    value = read_value(thing.amount, thing.name, lambda sides: ctx.services.fresh_dice.roll([""], sides)[0])
    return value.number, value.working


def _move_gauges(ctx: CampaignContext, scene: SceneRow, thing: Thing, sign: int) -> None:
    """The dead are left as they are, but by `all`."""
    for row in heroes(ctx, scene):
        if (gauge := _gauge(ctx, row, thing)) and (ctx.system.alive(row.character) or thing.amount == ALL):
            amount, dice = _amount(ctx, thing)
            value = max(gauge.low, min(gauge.high, gauge.value + sign * amount))
            if value != gauge.value or gauge.private:
                adjusting.adjust(ctx, row.id, gauge.key, str(value), dice, by="story")


def _holders(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    return [*filter(None, [ctx.party]), *heroes(ctx, scene)]


def _held(row: CharacterRow, thing: Thing) -> tuple[str, int, bool]:
    """Return what a holder calls a thing, how many it has, and whether that is a counter."""
    holder = counters.with_purses(row.character)
    for counter in holder.counters:
        if kind_of(counter.name) == kind_of(thing.name):
            return counter.name, counter.value, True
    names = (thing.name, *(entry.name for entry in _as_gear(thing)))
    entry = next(filter(None, (entry_like(holder.sheet.gear, name) for name in names)), None)
    return (entry.name, entry.count, False) if entry else (thing.name, 0, False)


def _as_gear(thing: Thing) -> Sequence[Entry]:
    with suppress(Refusal):
        return read_entries(thing.name, Section.GEAR)
    return ()


def _take(ctx: CampaignContext, scene: SceneRow, thing: Thing, amount: int) -> None:
    for row in _holders(ctx, scene):
        name, held, is_counter = _held(row, thing)
        if (taken := min(held, amount)) and is_counter:
            counter_commands.change(ctx, row.id, name, f"-{taken}", None)
        elif taken:
            granting.take(ctx, row.id, name, taken)
        amount -= taken


def _give(ctx: CampaignContext, scene: SceneRow, thing: Thing, amount: int) -> None:
    """A counter that is no money, such as experience or a clock, goes up for all who keep one."""
    held = () if coin_of(thing.name) else ((row, *_held(row, thing)) for row in _holders(ctx, scene))
    keepers = [(row, name, value) for row, name, value, is_counter in held if is_counter]
    for row, name, value in keepers:
        counter = counters.counter_named(counters.nudged(row.character, {name: amount}), name)
        if counter and (step := counter.value - value):
            counter_commands.change(ctx, row.id, name, f"+{step}", None)
    if not keepers:
        _hand_out(ctx, scene, thing, amount if thing.amount != ALL else 1)


def _hand_out(ctx: CampaignContext, scene: SceneRow, thing: Thing, count: int) -> None:
    """What the party has is known to the whole table, so a closed place gives it to a hero."""
    living = [row.id for row in heroes(ctx, scene) if ctx.system.alive(row.character)]
    is_theirs = len(living) == 1 or closed_places.is_apart(ctx, scene.place)
    reason: Wording = ""
    for rank, holder in enumerate([*living, PARTY] if is_theirs else [PARTY, *living]):
        give = partial(granting.give, ctx, holder, thing.name, count if count > 1 else None, None)
        if not isinstance(outcome := ctx.attempt((scene.channel_id, rank, thing), give), Refusal):
            return
        reason = Voice(ctx.catalog, ctx.campaign.language)(outcome.text)
    news = Text("adventure-not-given", thing=worded([thing]), reason=reason)
    journal.send_letter(ctx, ctx.narrators, Post(events=(Event(news),)))
