"""Playing the brackets of an ordinary post: its declarations, its dice, and one reply to what is refused."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeAlias

from bot.game.core import journal, naming, rights, viewer
from bot.game.core.context import CampaignContext, Question, Transaction
from bot.game.core.reply import Reply, say
from bot.game.ordinary import brackets
from bot.game.ordinary.brackets import Bracket, Use
from bot.game.rolls import check_rolls, free_rolls
from bot.game.rounds import declarations
from bot.game.scenes import cast
from bot.game.story import checks
from bot.game.turns import doubts, queue, slots
from bot.game.turns.slots import Typed
from bot.store.documents import Button, Line, Origin, Post
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow, Status
from rules.action import SKILL
from rules.common import legality
from rules.events import Event
from rules.state import Declaration
from rules.text import Refusal, Text, listed

BRACKET_LIMIT = 10
Refusals: TypeAlias = dict[str, tuple[Event, ...]]
"""What to say of each refused bracket, by its text. An event that is `privy` is for its author."""
_SECRET = Text("bracket-secret-reason")


class BracketRefused(Exception):
    """A bracket was refused, and what it had begun must be rolled back."""

    def __init__(self, bracket: Bracket, reason: Text, *, is_public: bool = True) -> None:
        said = Event(Text("bracket-refused", bracket=bracket.text, reason=reason if is_public else _SECRET))
        self.bracket = bracket.text
        self.reasons = (said,) if is_public else (said, Event(Text("refused", reason=reason), privy=()))


def follow(transaction: Transaction, entry: EntryRow, refused: Refusals) -> None:
    """Play a post that is new or edited, as long as its round is open."""
    ctx, origin = transaction.context(), entry.post.origin or Origin()
    scene = journal.scene_here(ctx, quietly=True)
    if not origin.is_vouched or entry.round != scene.round:
        drop_refusal(ctx, entry)
        return
    found = brackets.found_in(ctx, entry.prose)
    if len(found) > BRACKET_LIMIT:
        reason = Text("refused", reason=Text("bracket-too-many", limit=BRACKET_LIMIT))
        _tell_refusals(ctx, scene, entry, (Event(reason),))
        return
    at_once = [one for one in found if _is_at_once(ctx, one)]
    declared = _declare(ctx, scene, [one for one in found if one not in at_once], origin.declared, refused)
    # They are rolled together or not at all, so that mending one of them rolls no other twice.
    rolls_now = bool(at_once) and not origin.rolled and not any(one.text in refused for one in at_once)
    if rolls_now:
        _roll(transaction, scene, entry, at_once)
    entry.post = replace(
        entry.post, origin=replace(origin, declared=declared, rolled=origin.rolled or rolls_now)
    )
    _tell_refusals(ctx, scene, entry, tuple(event for reasons in refused.values() for event in reasons))


def drop_refusal(ctx: CampaignContext, entry: EntryRow) -> None:
    """Delete the reply that told a post what was refused."""
    if reply := _refusal_of(ctx, entry):
        journal.retract(ctx, reply)
        _note_refusal(entry, None)


def why(ctx: CampaignContext, number: str) -> Reply:
    """Give a post's author the reasons that the table may not read."""
    entry = ctx.entry(journal.entry_number(number))
    reply = entry and _refusal_of(ctx, entry)
    if entry is None or reply is None:
        raise Refusal("button-unknown")
    if not (ctx.member.narrator or entry.member_id == ctx.member.id):
        raise Refusal("bracket-not-yours")
    return say(*(event.outcome for event in reply.post.events if not event.is_public))


def _is_at_once(ctx: CampaignContext, bracket: Bracket) -> bool:
    if bracket.use is Use.ACTION:
        return ctx.system.action(bracket.action).instant
    return bracket.use is not Use.MOVE


def _declare(
    ctx: CampaignContext,
    scene: SceneRow,
    found: Sequence[Bracket],
    before: Mapping[str, Line],
    refused: Refusals,
) -> dict[str, Line]:
    """Declare the last action and the last move, and return the lines that the post now answers for."""
    declared: dict[str, Line] = {}
    for is_move in (False, True):
        bracket = next((one for one in reversed(found) if (one.use is Use.MOVE) == is_move), None)
        earlier = {text: line for text, line in before.items() if (line.declaration is None) == is_move}
        if bracket is None:
            _withdraw(ctx, scene, earlier)
        elif bracket.text in earlier or bracket.text in refused:
            declared |= earlier
        elif line := queue.line_of(scene, _play(ctx, bracket).id, move=is_move):
            declared[bracket.text] = _bare(line)
    return declared


def _withdraw(ctx: CampaignContext, scene: SceneRow, lines: Mapping[str, Line]) -> None:
    """Take back what a bracket that is gone declared, unless its player has declared otherwise since."""
    for line in scene.queue:
        if _bare(line) in lines.values() and (row := ctx.character(line.actor)):
            queue.remove(ctx, scene, row, line)


def _bare(line: Line) -> Line:
    return Line(line.actor, line.declaration and line.declaration.untouched(), line.to)


def _play(ctx: CampaignContext, bracket: Bracket) -> CharacterRow:
    """Declare a move or an action, and return who does."""
    with _refusing(bracket):
        row, scene = _actor(ctx), journal.scene_here(ctx)
        cast.enter(ctx, scene, row)
        if bracket.use is Use.MOVE:
            declarations.move(ctx, bracket.rest, row.id)
            return row
        legality.check_able(ctx.system, ctx.state(scene), row.id)
        typed = brackets.parts(ctx, ctx.state(scene), row, bracket)
    draft = Declaration(row.id, bracket.action)
    try:
        declarations.declare(ctx, [row], draft, typed)
    except Refusal as refusal:
        is_public = refusal.text == _foreseen(ctx, scene, row, draft, typed)
        raise BracketRefused(bracket, refusal.text, is_public=is_public) from None
    return row


def _foreseen(
    ctx: CampaignContext, scene: SceneRow, row: CharacterRow, draft: Declaration, typed: Typed
) -> Text | None:
    """Return the refusal that anyone could have foreseen, from the sheet that the table is shown."""
    state = ctx.state(scene)
    shown = {one: character for one, character in state.cast.items() if not character.hidden}
    state = replace(state, cast={**shown, row.id: viewer.at(ctx).sheet(row)})
    try:
        legality.check(ctx.system, state, slots.fill(ctx, state, draft, typed))
    except Refusal as refusal:
        return refusal.text
    return None


def _actor(ctx: CampaignContext) -> CharacterRow:
    row = naming.own(ctx)
    if row is None or row.npc:
        raise Refusal("bracket-no-character")
    if row.status == Status.PENDING:
        raise Refusal("bracket-pending", name=row.who)
    rights.require_active(row)
    if row not in ctx.cast(ctx.scene_here) and cast.is_busy(ctx, row):
        raise Refusal("bracket-elsewhere", name=row.who)
    return row


@contextmanager
def _refusing(bracket: Bracket) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BracketRefused(bracket, refusal.text, is_public=not isinstance(refusal, Question)) from None


def _roll(transaction: Transaction, scene: SceneRow, post: EntryRow, found: Sequence[Bracket]) -> None:
    """Each roll has its own entry, as from a command, but one reply tells them all."""
    ctx = transaction.context()
    with journal.gathering(ctx) as made:
        for bracket in found:
            if bracket.use is Use.ACTION:
                _play(ctx, bracket)
            else:
                with _refusing(bracket):
                    _roll_one(transaction, bracket)
    events = tuple(event for entry in made.values() for event in entry.post.events if event.is_public)
    if events:  # A check that was called for is told on its card.
        journal.publish(ctx, scene, Kind.NOTICE, Post(events=events, reply_to=post.message_id))


def _roll_one(transaction: Transaction, bracket: Bracket) -> None:
    ctx = transaction.context()
    if bracket.use is Use.DICE:
        free_rolls.roll(transaction, bracket.rest)
        return
    row, typed = _actor(ctx), Typed(using=bracket.rest)
    state = check_rolls.state_around(ctx, row)
    if skills := doubts.likely_skills(ctx, state, slots.fill(ctx, state, Declaration(row.id, SKILL), typed)):
        raise Refusal("bracket-skill", skills=listed(skill.label for skill in skills))
    checks.check(ctx, checks.Request(typed, character=row.id))


def _tell_refusals(
    ctx: CampaignContext, scene: SceneRow, entry: EntryRow, reasons: tuple[Event, ...]
) -> None:
    if not reasons:
        drop_refusal(ctx, entry)
        return
    ask = Button(Text("bracket-button-why"), "bracket-why", (str(entry.number),))
    buttons = (ask,) if any(not event.is_public for event in reasons) else ()
    post = Post(events=reasons, notes=(Text("bracket-mend"),), buttons=buttons, reply_to=entry.message_id)
    if (reply := _refusal_of(ctx, entry)) is None:
        _note_refusal(entry, journal.publish(ctx, scene, Kind.NOTICE, post).number)
    elif reply.post.events != reasons:
        journal.revise(ctx, reply, post, "")


def _refusal_of(ctx: CampaignContext, entry: EntryRow) -> EntryRow | None:
    return ctx.entry(entry.post.origin.refusal) if entry.post.origin else None


def _note_refusal(entry: EntryRow, number: int | None) -> None:
    entry.post = replace(entry.post, origin=replace(entry.post.origin or Origin(), refusal=number))
