"""A player who has vanished: what a narrator does about their heroes, and their return."""

from dataclasses import replace

from bot.game.characters import ownership
from bot.game.core import journal, rights, staging, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Menu, Reply, say
from bot.game.turns import attendance
from bot.store.documents import Absence, Button, Post
from bot.store.rows import CharacterRow, Kind, MemberRow, Status
from rules.events import Event
from rules.language.names import Option
from rules.text import Refusal, Text, listed

_ROW = 5
"""The buttons that fit side by side."""


def excuse(ctx: CampaignContext, seat: str) -> Reply:
    """Mark them away, so that nothing pings them and narrators are no longer asked about it."""
    member, absence = _vanished(ctx, seat)
    names = listed(row.who for row in _unplayed(ctx, member, absence))
    member.absence = replace(absence, is_excused=True)
    return say(Text("absence-excused", user=member.user_id or 0, names=names))


def lend(ctx: CampaignContext, seat: str, hero: str = "", to: str = "") -> Reply:
    """Ask who is to play each of their heroes or, with the answer, lend one until they are back."""
    member, absence = _vanished(ctx, seat)
    rows, takers = _unplayed(ctx, member, absence), _takers(ctx)
    row = next((row for row in rows if row.id == hero), None)
    if row and any(taker.key == to for taker in takers):
        reply = ownership.lend(ctx, ctx.members[to].user_id, row.id)
        return Reply([*reply.lines, Text("absence-loan-lasts")]) if row.id in absence.heroes else reply
    menus = [
        Menu(Text("absence-lend-menu", name=row.who), "absence-lend", (seat, row.id), takers) for row in rows
    ]
    return say(Text("absence-lend-changed") if hero else "", Text("absence-lend-ask"), controls=menus)


def _takers(ctx: CampaignContext) -> list[Option]:
    """Return the players who are there, each under the names of their heroes, then the caller."""
    heroes = viewer.of(ctx).among(row for row in ctx.roster() if not row.npc and row.status == Status.ACTIVE)
    takers = []
    for member in ctx.members.values():
        theirs = [row.who for row in heroes if row.owner == member.id]
        if theirs and member.user_id and member is not ctx.member and not ctx.is_away(member.id):
            takers.append(Option(member.id, Text("absence-taker", names=listed(theirs))))
    return [*takers, Option(ctx.member.id, Text("absence-taker-me"))]


def retire(ctx: CampaignContext, seat: str) -> Reply:
    """Retire the heroes of their own that nobody plays, once that is confirmed."""
    member, absence = _vanished(ctx, seat)
    unplayed = _unplayed(ctx, member, absence)
    if not (rows := [row for row in unplayed if row.owner == member.id]):
        raise Refusal("absence-only-borrowed", names=listed(row.who for row in unplayed))
    names = listed(row.who for row in rows)
    Question("absence-retire-ask", Text("absence-retire-confirm"), names=names).put_to(ctx.caller)
    lines = [line for row in rows for line in ownership.retire(ctx, row.id).lines]
    return Reply(lines, controls=_ways_back(rows))


def _vanished(ctx: CampaignContext, seat: str) -> tuple[MemberRow, Absence]:
    """Return the player whom an offer is about, or say why it no longer holds."""
    rights.require_narrator(ctx)
    member = ctx.members.get(seat)
    if member is None or member.user_id is None or member.banned:
        raise Refusal("absence-gone")
    if member.absence is None:
        raise Refusal("absence-own" if ctx.is_away(seat) else "absence-over", user=member.user_id)
    return member, member.absence


def _unplayed(ctx: CampaignContext, member: MemberRow, absence: Absence) -> list[CharacterRow]:
    """Return the heroes who still wait for them, or say what became of those."""
    view = viewer.of(ctx)
    if rows := [row for row in attendance.heroes_of(ctx, member) if view.opens(row.home)]:
        return rows
    if lent := view.among(_lent(ctx, member, absence)):
        raise Refusal("absence-lent", names=listed(row.who for row in lent), count=len(lent))
    raise Refusal("absence-no-hero", user=member.user_id or 0)


def _lent(ctx: CampaignContext, member: MemberRow, absence: Absence) -> list[CharacterRow]:
    return [row for row in ctx.characters(absence.heroes) if row.owner == member.id and row.borrower]


def come_back(ctx: CampaignContext) -> None:
    """Await the caller again, with the heroes that were lent meanwhile. What was declared for them stands."""
    member = ctx.member
    for row in _lent(ctx, member, member.absence) if member.absence else ():
        row.borrower = None
        if scene := staging.scene_of(ctx, row):
            journal.announce(ctx, Text("absence-loan-over", name=row.who), kind=Kind.NOTICE, scene=scene)
    forget(ctx)


def forget(ctx: CampaignContext) -> None:
    """Wipe the caller's missed deadlines: they have given news of themselves."""
    member = ctx.member
    member.absence = None
    member.attendance = replace(member.attendance, missed=0, counted_to=ctx.now)
    attendance.redraw_boards(ctx, member)


def greet_without_hero(ctx: CampaignContext, message: int) -> None:
    """Answer the post of someone whose heroes were retired meanwhile, which would otherwise go unheard."""
    left = ctx.characters(ctx.member.absence.heroes if ctx.member.absence else ())
    rows = viewer.at(ctx).among(row for row in left if row.status == Status.RETIRED)
    forget(ctx)
    if rows:
        news = Event(Text("absence-was-retired", names=listed(row.who for row in rows), count=len(rows)))
        post = Post(events=(news,), buttons=(*_ways_back(rows),), reply_to=message)
        journal.publish(ctx, journal.scene_here(ctx), Kind.NOTICE, post)


def _ways_back(rows: list[CharacterRow]) -> list[Button]:
    return [
        Button(Text("absence-button-unretire", name=row.who), "unretire", (row.id,)) for row in rows[:_ROW]
    ]
