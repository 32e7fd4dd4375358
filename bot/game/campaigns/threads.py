"""Threads: one is only talk until someone plays there, and any can be taken out of the story."""

from datetime import timedelta

from bot.game.core import boards, journal, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Reply, say
from bot.game.scenes import cast
from bot.game.turns import asks, attendance
from bot.store.documents import Button, Role, Tone
from bot.store.rows import SceneRow
from rules.reading.intents import Outlook
from rules.reading.reader import read
from rules.state import State
from rules.text import Refusal, Text, listed

OFFER_LASTS = timedelta(days=1)
"""After that, a tap would bring in too much talk."""
_SNOWFLAKE_TIME = 22
"""A Discord id counts milliseconds above this many bits."""


def offer(ctx: CampaignContext, message: int, text: str) -> Reply | None:
    """Answer a turn that was marked in a thread which is no scene, since nothing will play it."""
    heroes = attendance.heroes_of(ctx, ctx.member)
    if not (heroes or ctx.member.narrator):
        return None
    # As the table sees them, so that whether the bot answers gives nothing away.
    known = {row.id: viewer.at(ctx).sheet(row) for row in heroes}
    outlook = Outlook(
        ctx.system, State(ctx.campaign.house, known), ctx.campaign.language, next(iter(known), "")
    )
    if not any(intent.words for intent in read(text, outlook)):
        return None
    play = Button(Text("thread-button-play"), "thread-read", (str(message),), Tone.MAIN)
    return say(Text("thread-offer"), controls=[play])


def keep_earlier(ctx: CampaignContext) -> Button:
    """Return the button that takes in what a thread held before it became a scene."""
    return Button(Text("thread-button-earlier"), "thread-read", (str(ctx.caller.channel_id),))


def read_from(ctx: CampaignContext, message: str) -> Reply:
    """Make the caller's thread a scene, and have its posts read again from one of them."""
    first, now = int(message) if message.isdecimal() else 0, ctx.caller.interaction_id or 0
    if not (ctx.caller.parent_id and 0 < first <= now):
        raise Refusal("button-unknown")
    if not (ctx.member.narrator or attendance.heroes_of(ctx, ctx.member)):
        raise Refusal("thread-not-at-table")
    if not (ctx.services.reads_messages and ctx.campaign.posts_since):
        raise Refusal("thread-posts-off")
    if journal.is_chat(ctx) and timedelta(milliseconds=(now - first) >> _SNOWFLAKE_TIME) > OFFER_LASTS:
        raise Refusal("thread-offer-old")
    if (scene := journal.scene_here(ctx)).round > 1:
        raise Refusal("thread-moved-on")
    scene.last_read, ctx.has_opened_thread = first - 1, False
    return say(Text("thread-read"))


def scene_in(ctx: CampaignContext, channel: int | None) -> SceneRow | None:
    """Return a place's scene."""
    return next((scene for scene in ctx.scenes() if channel and scene.channel_id == channel), None)


def leave_out(ctx: CampaignContext, thread: int, parent: int) -> Reply:
    """Take a thread out of the story, past and future. Nothing is erased, so it can be brought back."""
    scene = scene_in(ctx, thread)
    if scene is None:
        scene = journal.new_scene(ctx, thread)
    elif scene.left_out:
        raise Refusal("thread-already-out", channel=thread)
    elif not viewer.of(ctx).opens(scene.id):
        raise Refusal("thread-out-of-view", channel=thread)
    else:
        here = None if ctx.caller.channel_id == thread or journal.is_chat(ctx) else ctx.scene_here
        refuge = here or scene_in(ctx, parent)
        _ask(ctx, scene, refuge)
        _empty(ctx, scene, refuge)
    scene.left_out = True
    return say(Text("thread-out", channel=thread))


def _ask(ctx: CampaignContext, scene: SceneRow, refuge: SceneRow | None) -> None:
    rows, fate = ctx.cast(scene), []
    if rows:
        fate.append(Text("thread-out-fight" if ctx.state(scene).fight else "thread-out-cast"))
    if refuge and any(not row.npc for row in rows):
        fate.append(Text("thread-out-heroes", channel=refuge.channel_id or 0))
    question = Question(
        "thread-out-ask", Text("thread-out-confirm"), channel=scene.channel_id or 0, fate=listed(fate, " ")
    )
    question.put_to(ctx.caller)


def _empty(ctx: CampaignContext, scene: SceneRow, refuge: SceneRow | None) -> None:
    heroes = [row for row in ctx.cast(scene) if not row.npc]
    for row in ctx.cast(scene):
        cast.leave(ctx, row)
    asks.clear(ctx, scene)
    scene.turns, scene.last_report = {}, None
    if refuge and heroes:
        for row in heroes:
            cast.enter(ctx, refuge, row, by_narrator=True)
        news = Text("enters", names=listed(row.who for row in heroes), count=len(heroes))
        boards.tell(ctx, news, refuge, role=Role.ARRIVAL)


def bring_back(ctx: CampaignContext, scene: SceneRow) -> Reply:
    """Put a thread back in the story. What was said there meanwhile stays out."""
    scene.left_out, scene.last_read = False, ctx.caller.interaction_id or 0
    return say(Text("thread-back", channel=scene.channel_id or 0))
