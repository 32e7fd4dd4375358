"""Doing what the reader found, as the command for it would, and putting it into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.game.characters import handing, reactions
from bot.game.core import journal, naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.rolls import free_rolls
from bot.game.rounds import declarations, places
from bot.game.scenes import directing
from bot.game.story import checks, votes
from bot.game.turns import slots
from bot.game.turns.slots import Typed
from bot.store.documents import Line, Post
from bot.store.rows import CharacterRow, Kind, SceneRow, Status
from rules.action import SKILL
from rules.character import PARTY
from rules.reading.intents import Act, Ballot, Calling, Deed, Gift, Instant, Pause, Roll, Switch, Withdrawal
from rules.state import Declaration, State
from rules.text import Refusal, Text, Wording, listed

LEFT_OUT = ("slot-missing", "target-missing", "consumable-which")
"""The refusals of an action that only lacks something, which taps can ask for."""


def declaration_of(deed: Deed) -> Declaration | None:
    """Return what the rules are to check of a deed."""
    return deed.action if isinstance(deed, Act) else deed.declaration if isinstance(deed, Instant) else None


def halves(act: Act) -> list[Act]:
    """Split a turn into its action and its move, of which one may stand without the other."""
    return [half for half in (Act(act.action), Act(move=act.move)) if half != Act()]


def as_act(line: Line) -> Act:
    """Return a line of the queue as a post would give it."""
    return Act(line.declaration and line.declaration.unruled(), line.to)


def do(ctx: CampaignContext, row: CharacterRow | None, deed: Deed) -> Reply:
    """Do one deed, or one half of a turn."""
    if isinstance(deed, Roll):
        is_hero = row and not row.npc and row.status == Status.ACTIVE  # An NPC's scores are secret.
        return free_rolls.roll_at_table(ctx, deed.dice, character=row.id if row and is_hero else None)
    if isinstance(deed, Ballot):
        return votes.cast(ctx, deed.vote, str(deed.rank))
    if isinstance(deed, Pause):
        return directing.rest_by_button(ctx, str(journal.checksum(deed.rest)))
    if isinstance(deed, Calling):
        return checks.check(
            ctx, checks.Request(_typed(deed.test), character=", ".join(deed.heroes), call=True)
        )
    if row is None:
        raise Refusal("asked-for-whom")
    match deed:
        case Withdrawal():
            return declarations.withdraw(ctx, [row], move=False)
        case Switch():
            return reactions.turn_in_post(ctx, row, deed.reaction, deed.on)
        case Gift():
            return handing.give(ctx, deed.to, deed.what, deed.count, row.id)
        case Instant(test) if test.action == SKILL:
            reply = checks.check(ctx, checks.Request(_typed(test), character=row.id))
            ctx.member.inbox += reply.entries  # It answered a secret call, and a post gets no private answer.
            return reply
        case Instant(action) | Act(Declaration() as action):
            return declarations.declare(ctx, [row], fit_to_store(action), Typed())
        case _:
            return places.move(ctx, deed.move, row.id)


def _typed(test: Declaration) -> Typed:
    return Typed(
        using=test.using,
        stat=test.stat or None,
        difficulty=test.difficulty or None,
        modifier=test.modifier or None,
        options=slots.spell_options(test.options) or None,
    )


def fit_to_store(action: Declaration) -> Declaration:
    """Hold the words that a post gave an action to the limit of a command's."""
    return replace(action, using=slots.free_text(action.using), detail=slots.free_text(action.detail))


@contextmanager
def in_one_reply(
    ctx: CampaignContext, scene: SceneRow, message: int | None, *, spoiler: bool
) -> Iterator[None]:
    """Tell all that is rolled or given in one message. A check that was called for is told on its card."""
    with journal.gathering(ctx, spoiler=spoiler) as made:
        yield
    if events := tuple(event for entry in made.values() for event in entry.post.events if event.is_public):
        journal.publish(ctx, scene, Kind.NOTICE, Post(events=events, reply_to=message, spoiler=spoiler))


def label(ctx: CampaignContext, state: State, deed: Deed) -> Wording:
    """Say what a deed is, in few enough words for a button."""
    match deed:
        case Roll():
            return Text("guess-roll", what=deed.dice)
        case Withdrawal():
            return Text("guess-withdraw")
        case Ballot():
            vote = ctx.scene_here and ctx.scene_here.vote_on_ways
            return vote.choices[deed.rank] if vote else ""
        case Pause():
            return Text(
                "guess-rest", name=next(one.label for one in ctx.system.rests if one.key == deed.rest)
            )
        case Calling():
            names = listed(state.cast[one].who for one in deed.heroes)
            return Text("guess-call", test=slots.test_label(ctx, state, deed.test), names=names)
        case Switch():
            known = (
                one for anyone in state.cast.values() for one in ctx.system.reactions(anyone, state.house)
            )
            name = next((one.label for one in known if one.key == deed.reaction), deed.reaction)
            return reactions.worded(name, deed.on)
        case Gift():
            what = Text("give-counted", name=deed.what, count=deed.count) if deed.count else deed.what
            target = naming.THE_PARTY.label if deed.to == PARTY else state.cast[deed.to].who
            return Text("guess-gift", what=what, target=target)
        case Instant(test) if test.action == SKILL:
            return Text("guess-roll", what=slots.test_label(ctx, state, test))
        case Instant(action):
            return slots.summary(ctx, state, action)
        case _:
            summary = slots.summary(ctx, state, deed.action) if deed.action else ""
            return listed(filter(None, (summary, deed.move and Text("turn-move", to=deed.move))), " · ")
