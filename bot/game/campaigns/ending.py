"""Ending a campaign, and taking that back. Nothing else of it changes, so it can go on where it stood."""

from bot.game.core import boards, journal, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Panel, Prose, Reply, say
from bot.game.turns import schedule, turn_pings
from bot.store import queries
from bot.store.documents import Button, Post, Role, Tone
from bot.store.rows import Kind, SceneRow
from rules.events import Event
from rules.text import Refusal, Text

BOOK = Button(Text("ending-button-book"), "book", tone=Tone.MAIN)
UNDO = Button(Text("ending-button-undo"), "end-undo")


def require_right(ctx: CampaignContext) -> None:
    """Refuse whoever `end` would refuse."""
    rights.require_narrator(ctx)
    rights.require_running(ctx)


def end(ctx: CampaignContext, text: str | None = None) -> Reply:
    """Post the last words, stop the clocks and take the boards down. The courier adds the book."""
    require_right(ctx)
    here, prose = journal.scene_here(ctx, quietly=True), journal.clean_prose(text)
    for scene in _in_play(ctx):
        boards.redraw(scene)
        if scene is not here:
            journal.publish(
                ctx, scene, Kind.NOTICE, Post(events=(Event(Text("ending-notice")),), buttons=(BOOK,))
            )
    post = Post(Text("ending-title"), buttons=(BOOK,), role=Role.ENDING)
    ctx.campaign.ending = journal.publish(ctx, here, Kind.PROSE, post, prose).number
    return say(Text("ending-done"), controls=[UNDO])


def undo(ctx: CampaignContext, text: str | None = None) -> Reply:
    """Take the ending down with its book, give its words back, and start the clocks afresh."""
    rights.require_narrator(ctx)
    if text:
        raise Refusal("ending-text-or-undo")
    if not ctx.campaign.ending:
        raise Refusal("ending-none")
    entry, words = ctx.entry(ctx.campaign.ending), ""
    if entry and entry.post.role is Role.ENDING:
        words = entry.prose if viewer.of(ctx).entry(entry) else ""
        journal.retract(ctx, entry)
    ctx.campaign.ending = None
    for scene in _in_play(ctx):
        boards.tell(ctx, Text("ending-undone"), scene, Kind.NOTICE)
        schedule.restart_clock(ctx, scene)
        turn_pings.call_again(ctx, scene)
    return Reply(
        [Text("ending-undone")], panels=[Panel(Text("ending-words"), [Prose(words)])] if words else []
    )


def _in_play(ctx: CampaignContext) -> list[SceneRow]:
    """A post in any other would only bring an old thread out of the archives."""
    played = queries.scenes_with_heroes(ctx.session, ctx.campaign.id)
    return [s for s in ctx.scenes() if s.channel_id and (s.id in played or s.due_at or s is ctx.scene_here)]
