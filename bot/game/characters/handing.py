"""Gear and counters changing hands: a gift, what goes to or comes from the party, or loot."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.game.characters import approving, holding
from bot.game.characters.counters import holder
from bot.game.characters.telling import tell_scenes
from bot.game.core import naming, rights, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.store.rows import CharacterRow
from rules.common import counters
from rules.events import Event
from rules.house import PVP
from rules.language.folding import fold
from rules.language.names import Option, find, one_line, pick
from rules.sheet import Entry, Section
from rules.text import Refusal, Text, Wording, listed
from rules.typed.lists import split_list
from rules.typed.money import FIGURE, coin_of, read_figure
from rules.typed.numbers import read_number

EVERYTHING = Option("everything", Text("give-everything"), ("all",))
_COUNTED = re.compile(rf"({FIGURE}) (\D+)")


def give(ctx: CampaignContext, to: str, what: str, count: int | None, character: str | None) -> Reply:
    """Hand something over to each of those named: all of it or, if any of it cannot be, nothing."""
    givers = naming.actors(ctx, character, or_party=True)
    named = naming.several(ctx, to, ctx.roster(), or_party=True)
    receivers = [row for row in named if row not in givers] or named
    news, have_given = list[tuple[CharacterRow, Event]](), set[str]()
    for receiver in receivers:
        told = len(news)
        for giver in givers:
            _require_reach(ctx, naming.agent(ctx, giver), receiver)
            meant = _meant(ctx, giver, what, count)
            if giver.id in have_given:
                meant = [one for one in meant if counters.belonging(giver.character, one[0], ctx.catalog)]
            if gifts := [_hand(ctx, giver, receiver, *one) for one in meant]:
                have_given.add(giver.id)
                news.append(_news(ctx, giver, receiver, listed(gifts)))
        if len(news) == told:
            key = "give-not-for-all" if news else "give-nothing-left"
            raise Refusal(key, names=listed(row.who for row in givers), target=receiver.who)
    return _conclude(ctx, givers, news)


def give_form(ctx: CampaignContext, character: str) -> Reply:
    """Ask what a character hands over, and to whom."""
    row = holder(ctx, character)
    others = [other for other in ctx.cast(ctx.scene_here) if other is not row]
    title = Text("button-take" if row.is_party else "button-give")
    return Reply(form=Form(title, "give", (row.id,), _boxes(ctx, [row], others, "1")))


def submit_gift(ctx: CampaignContext, character: str, *, to: str, what: str, count: str) -> Reply:
    """Hand over what the form says."""
    return give(ctx, to, what, _count(count), character)


def loot_form(ctx: CampaignContext) -> Reply:
    """Ask what is taken from the fallen NPCs, and by whom."""
    rights.require_narrator(ctx)
    if not (fallen := lootable(ctx)):
        raise Refusal("loot-none")
    takers = [row for row in ctx.cast(ctx.scene_here) if ctx.system.can_act(row.character)]
    fields = _boxes(ctx, fallen, takers, Text("field-loot-hint"))
    return Reply(form=Form(Text("button-loot"), "loot", (), fields))


def loot(ctx: CampaignContext, *, to: str, what: str, count: str) -> Reply:
    """Take something from whichever of the fallen have it: all that there is, unless a count is given."""
    rights.require_narrator(ctx)
    fallen, number = lootable(ctx), _count(count)
    receiver, pool = naming.one(ctx, to, ctx.cast(ctx.scene_here), or_party=True), _pooled(fallen)
    if not pool:
        raise Refusal("loot-none")
    thing = pick(what, [*pool, EVERYTHING], ctx.catalog, Text("what-to-give"))
    if number and thing == EVERYTHING:
        raise Refusal("give-everything-counted")
    wanted = {
        one.key: _held(one) for one in pool if thing == one or (thing == EVERYTHING and _is_loose(ctx, one))
    }
    if number and number > _held(thing):
        raise Refusal("loot-short", name=thing.label, held=thing.note, count=number)
    wanted |= {thing.key: number} if number else {}
    news = []
    for giver in fallen:
        gifts = []
        for held in _pooled([giver]):
            if taken := min(_held(held), wanted.get(held.key, 0)):
                wanted[held.key] -= taken
                gifts.append(_hand(ctx, giver, receiver, held.key, taken))
        news += [_news(ctx, giver, receiver, listed(gifts))] if gifts else []
    return _conclude(ctx, fallen, news)


def lootable(ctx: CampaignContext) -> list[CharacterRow]:
    """Return this scene's fallen NPCs that have something left."""
    fallen = (row for row in ctx.cast(ctx.scene_here) if row.npc and not ctx.system.can_act(row.character))
    return [row for row in fallen if any(_is_loose(ctx, thing) for thing in _pooled([row]))]


def _is_loose(ctx: CampaignContext, thing: Option) -> bool:
    """Say whether "everything" takes it from an NPC: a bear keeps its claws."""
    return not ctx.system.is_natural(Entry(str(thing.label)), ctx.campaign.house)


def _boxes(
    ctx: CampaignContext, givers: Sequence[CharacterRow], takers: Sequence[CharacterRow], usual: Wording
) -> list[Field]:
    things, receivers = [*_pooled(givers), EVERYTHING], naming.options(ctx, takers)
    if ctx.party in givers:  # Whoever takes from the party most often takes for themselves.
        chosen = next((row.id for row in takers if viewer.of(ctx).plays(row)), "")
    else:
        chosen, receivers = "", [*receivers, naming.THE_PARTY]
    return [
        Field("to", Text("field-receiver"), chosen, options=receivers, required=True),
        Field("what", Text("field-gift"), options=things, required=True),
        Field("count", Text("field-how-many"), hint=usual),
    ]


def _count(typed: str) -> int | None:
    return read_number(typed, Text("what-give-count"), 1, counters.VALUE_LIMIT) if typed.strip() else None


def _pooled(rows: Sequence[CharacterRow]) -> list[Option]:
    """Return what some characters could hand over between them, each with its count as its note."""
    found: dict[str, Option] = {}
    for thing in (thing for row in rows for thing in counters.belongings(row.character) if thing.note):
        key = coin_of(thing.key) or thing.key
        first = found.get(key, replace(thing, key=key, note=0))
        found[key] = replace(first, note=_held(first) + _held(thing))
    return list(found.values())


def _held(thing: Option) -> int:
    return thing.note if isinstance(thing.note, int) else 0


def _conclude(
    ctx: CampaignContext, givers: Sequence[CharacterRow], news: Sequence[tuple[CharacterRow, Event]]
) -> Reply:
    tell_scenes(ctx, news)
    approving.recheck(ctx, *givers)
    return say(*(event.outcome for _, event in news))


def _require_reach(ctx: CampaignContext, giver: CharacterRow, receiver: CharacterRow) -> None:
    rights.require_active(receiver)
    if ctx.member.narrator:
        return
    if not viewer.of(ctx).sees_scores(giver):
        raise Refusal("narrator-only")
    if giver.scene_id != receiver.scene_id and not receiver.is_party:
        raise Refusal("give-too-far", name=giver.who, target=receiver.who)


def _meant(ctx: CampaignContext, giver: CharacterRow, what: str, count: int | None) -> list[tuple[str, int]]:
    """Return the things to hand over, each with its count."""
    held = counters.belongings(giver.character)
    if not _is_held(what, held) and len(pieces := split_list(what)) > 1:
        if count is not None:
            raise Refusal("item-count-of-list")
        return [thing for piece in pieces for thing in _one_meant(ctx, giver, held, piece, None)]
    return _one_meant(ctx, giver, held, what, count)


def _is_held(what: str, held: Sequence[Option]) -> bool:
    return fold(what) in (one.key for one in held)


def _one_meant(
    ctx: CampaignContext, giver: CharacterRow, held: Sequence[Option], what: str, count: int | None
) -> list[tuple[str, int]]:
    is_held = _is_held(what, held)
    if count is None and not is_held and (counted := _COUNTED.fullmatch(one_line(what))):
        return [(counted[2], read_figure(counted[1]))]
    if is_held or not find(what, [EVERYTHING], ctx.catalog):
        return [(what, 1 if count is None else count)]
    if count is not None:
        raise Refusal("give-everything-counted")
    return [(one.key, _held(one)) for one in held if one.note and (not giver.npc or _is_loose(ctx, one))]


def _hand(
    ctx: CampaignContext, giver: CharacterRow, receiver: CharacterRow, what: str, count: int
) -> Wording:
    try:
        gift = counters.hand_over(giver.character, receiver.character, what, count, ctx.catalog)
    except Refusal as refusal:
        if refusal.text.args.get("target") == receiver.who and not viewer.of(ctx).sees_scores(receiver):
            raise Refusal("give-not-taken", target=receiver.who) from None
        raise
    is_unasked = not (rights.controls(ctx, receiver) or receiver.npc or receiver.is_party)
    house = ctx.campaign.house
    if is_unasked and not house.on(PVP) and ctx.system.is_hampered(receiver.character, gift.receiver, house):
        raise Refusal("give-hampers", target=receiver.who, name=gift.name)
    had, theirs = holding.gauge_keys(ctx, giver), holding.gauge_keys(ctx, receiver)
    if item := giver.sheet.entry(Section.GEAR, gift.name):
        _note_for_mending(ctx, item.key, giver, receiver)
    holding.keep(ctx, giver, gift.giver)
    holding.keep(ctx, receiver, gift.receiver)
    # A sheet that has given something away can no longer be edited freely, or the gift could be typed back.
    giver.played = True
    wear = {key: value for key, value in holding.shed_wear(ctx, giver, had).items() if key not in theirs}
    receiver.change_play(tracks={**receiver.play.tracks, **wear})
    is_counted = gift.count > 1 or item is None  # "Gold" alone would read as all of it.
    return Text("give-counted", name=gift.name, count=gift.count) if is_counted else gift.name


def _note_for_mending(ctx: CampaignContext, item: str, *rows: CharacterRow) -> None:
    for scene in (ctx.scene_by_id(row.scene_id) for row in rows if row.scene_id):
        report = ctx.entry(scene.last_report)
        if report and report.image and item not in report.image.handed:
            report.image = replace(report.image, handed=(*report.image.handed, item))


def _news(
    ctx: CampaignContext, giver: CharacterRow, receiver: CharacterRow, things: Wording
) -> tuple[CharacterRow, Event]:
    """Return a gift's event, after the character in whose scene it is told.

    What passes between two secret sheets stays secret, and a giver unknown to the table is not named.
    """
    witness, agent = giver if receiver.is_party else receiver, naming.agent(ctx, giver)
    if not viewer.at(ctx, staging.scene_of(ctx, witness)).knows(agent):
        line = Text("item-given", name=receiver.who, item=things)
    elif giver.is_party and agent in (giver, receiver):
        line = Text("party-taken", target=receiver.who, things=things)
    elif giver.is_party:
        line = Text("party-handed", name=agent.who, target=receiver.who, things=things)
    elif not ctx.system.can_act(giver.character):
        line = Text("give-looted", name=giver.who, target=receiver.who, things=things)
    elif receiver.is_party:
        line = Text("party-given", name=giver.who, things=things)
    else:
        line = Text("give-done", name=giver.who, target=receiver.who, things=things)
    seen = viewer.has_open_scores(ctx, giver) or viewer.has_open_scores(ctx, receiver)
    return witness, Event(line, privy=None if seen else ())
