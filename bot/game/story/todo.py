"""What waits on a user: in one campaign, or in all those of a server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.game.characters import approving
from bot.game.core import viewer
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Panel, Reply, link, say
from bot.game.core.settings import PAUSED
from bot.game.rolls import calls
from bot.game.story import votes
from bot.game.turns import attendance, awaiting, calm
from bot.store import story, users
from bot.store.documents import Button, Tone
from bot.store.rows import SceneRow, Status
from rules.text import Text, Wording, listed

QUIET_AFTER = timedelta(days=3)
_BUTTONS_LIMIT = 9


@dataclass(frozen=True, slots=True)
class Task:
    """Something to do. It has buttons if they work in the caller's place."""

    line: Wording
    buttons: Sequence[Button] = ()
    is_a_check: bool = False


def todo(transaction: Transaction) -> Reply:
    """List what waits on the caller in each campaign of this server."""
    caller, here = transaction.caller, transaction.context_here
    panels, controls = [], []
    for campaign in users.campaigns_of(transaction.session.connection(), caller.user_id, caller.guild_id):
        ctx = transaction.context_of(campaign)
        if ctx and not ctx.member.banned and (found := tasks(ctx)):
            panels.append(Panel(ctx.campaign.name, [task.line for task in found]))
            controls += buttons(found) if ctx is here else []
    return Reply([], Text("todo-title"), panels, controls) if panels else say(Text("todo-nothing"))


def tasks(ctx: CampaignContext) -> list[Task]:
    """Return all that waits on the caller in one campaign, this scene first."""
    if ctx.campaign.ending:
        return []
    member = ctx.member
    rows = ctx.roster() if member.narrator else ctx.owned(member)
    played = {row.scene_id for row in rows if not row.npc}
    scenes = sorted(
        viewer.of(ctx).scenes(
            s for s in ctx.scenes() if s.channel_id and (s.id in played or s.blocked or s.votes)
        ),
        key=lambda scene: (scene is not ctx.scene_here, scene.channel_id),
    )
    found = [task for scene in scenes if scene.id in played for task in _as_player(ctx, scene)]
    found += [task for scene in scenes for task in _votes(ctx, scene)]
    if member.narrator:
        moved = story.last_moved(ctx.session, ctx.campaign.id)
        for scene in scenes:
            found += _as_narrator(ctx, scene, moved.get(scene.id)) if scene.id in played else []
            found += [Task(Text("todo-blocked", place=_place(scene)))] if scene.blocked else []
        found += [*_approvals(ctx), *_vanished(ctx)]
    return found


def buttons(some: Sequence[Task]) -> list[Button]:
    """Return the buttons of some tasks, as many as an answer has room for."""
    return list(dict.fromkeys(button for task in some for button in task.buttons))[:_BUTTONS_LIMIT]


def standing(ctx: CampaignContext) -> Text:
    """Say why nothing waits on the caller."""
    member = ctx.member
    mine = [row for row in ctx.owned(member) if row.status != Status.RETIRED and not row.npc]
    if ctx.campaign.ending:
        return Text("ending-notice")
    if not mine:
        return Text("next-wait" if member.narrator else "next-create")
    if not any(ctx.system.alive(row.character) for row in mine):
        return Text("next-dead")
    if ctx.is_away(member.id):
        return Text("next-vanished" if member.absence else "next-away")
    return Text("next-approval" if all(row.status == Status.PENDING for row in mine) else "next-wait")


def _as_player(ctx: CampaignContext, scene: SceneRow) -> Iterator[Task]:
    for call in calls.owed(ctx, scene):
        test = _linked(ctx, scene, call.line, call.message)
        yield Task(Text("todo-line", what=test, place=_place(scene)), [call.button], True)
    if due := [row for row in awaiting.undeclared(ctx, scene) if row.player == ctx.member.id]:
        ticket, what = awaiting.ticket(scene), Text("todo-turn", names=listed(row.who for row in due))
        write = Button(Text("button-write"), "write", (ticket, due[0].id), Tone.MAIN)
        act = Button(Text("todo-button-act"), "act", (ticket, "", due[0].id))
        yield _on_board(ctx, scene, what, [write, act])


def _votes(ctx: CampaignContext, scene: SceneRow) -> Iterator[Task]:
    for vote in scene.votes:
        if ctx.member.id in votes.awaited(ctx, vote):
            what = Text("todo-vote", question=vote.question)
        elif ctx.member.narrator and votes.is_stuck(ctx, vote):
            what = Text("todo-vote-stuck", question=vote.question)
        else:
            continue
        card = ctx.entry(vote.card)
        yield Task(
            Text(
                "todo-line",
                what=_linked(ctx, scene, what, card.message_id if card else None),
                place=_place(scene),
            )
        )


def _as_narrator(ctx: CampaignContext, scene: SceneRow, moved: datetime | None) -> Iterator[Task]:
    is_due = awaiting.all_in(ctx, scene) or scene.pace.lapsed
    narrate = Button(Text("todo-button-narrate"), "narrate", tone=Tone.MAIN)
    if is_due and calm.awaits_narration(ctx, scene):
        yield _on_board(ctx, scene, Text("todo-narrate"), [narrate])
    elif is_due and not scene.pace.dormant:
        review = Button(Text("button-review"), "review", (awaiting.ticket(scene),), Tone.MAIN)
        yield _on_board(ctx, scene, Text("todo-resolve", round=scene.round), [review])
    elif (
        moved and not ctx.campaign.house.on(PAUSED) and (scene.pace.dormant or ctx.now - moved >= QUIET_AFTER)
    ):
        days = (ctx.now - moved).days
        yield _on_board(ctx, scene, Text("todo-quiet", days=days), [narrate])


def _approvals(ctx: CampaignContext) -> Iterator[Task]:
    if names := [row.who for row in approving.waiting(ctx)]:
        home = ctx.caller.channel_id if ctx.scene_here else ctx.bound[0]
        what = link(Text("todo-approve", names=listed(names), count=len(names)), ctx.campaign.guild_id, home)
        line = Text("todo-line", what=what, place=Text("mention-channel", id=home))
        yield Task(line, [Button(Text("todo-button-approve"), "approvals")] if ctx.scene_here else [])


def _vanished(ctx: CampaignContext) -> Iterator[Task]:
    """The buttons name nobody, so only the first player has them."""
    is_first = True
    for member in (one for one in ctx.members.values() if one.absence and not ctx.is_excused(one.id)):
        if rows := [row for row in attendance.heroes_of(ctx, member) if viewer.of(ctx).opens(row.home)]:
            line = Text("todo-vanished", names=listed(row.who for row in rows))
            yield Task(line, attendance.offer(member) if is_first else ())
            is_first = False


def _on_board(ctx: CampaignContext, scene: SceneRow, what: Wording, controls: Sequence[Button]) -> Task:
    line = Text("todo-line", what=_linked(ctx, scene, what, scene.board_id), place=_place(scene))
    deadline = scene.pace.deadline
    due = Text("todo-due", at=int(deadline.timestamp())) if deadline and deadline > ctx.now else ""
    return Task(listed([line, due], " · "), controls if scene is ctx.scene_here else ())


def _linked(ctx: CampaignContext, scene: SceneRow, label: Wording, message: int | None) -> Wording:
    return link(label, ctx.campaign.guild_id, scene.channel_id, message)


def _place(scene: SceneRow) -> Text:
    return Text("mention-channel", id=scene.channel_id or 0)
