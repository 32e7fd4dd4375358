"""Giving a place to a scene that came in a campaign file."""

from collections import defaultdict

from bot.game.core import boards, journal, rights, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Reply, say
from bot.game.turns import schedule
from bot.store.documents import Button, Post, Tone
from bot.store.rows import Kind, SceneRow
from rules.dice.source import new_seed
from rules.events import Event
from rules.language.names import Option, pick
from rules.text import Refusal, Text

_NAMES_SHOWN = 3


def waiting(ctx: CampaignContext) -> list[Option]:
    """Return the scenes that have a cast and no place. One with no title goes by who is in it."""
    rights.require_narrator(ctx)
    names = defaultdict(list)
    for row in ctx.roster():
        names[row.scene_id].append(row.name)
    scenes = viewer.of(ctx).scenes(s for s in ctx.scenes() if s.channel_id is None and names[s.id])
    titled = ((scene, scene.title or ", ".join(names[scene.id][:_NAMES_SHOWN])) for scene in scenes)
    return [Option(scene.id, title, note=Text("resume-round", round=scene.round)) for scene, title in titled]


def resume(ctx: CampaignContext, typed: str | None = None) -> Reply:
    """Go on with a waiting scene in the caller's place, which must have no cast of its own."""
    if not (options := waiting(ctx)):
        raise Refusal("resume-nothing")
    if ctx.cast(ctx.scene_here):
        raise Refusal("resume-occupied")
    if typed is None and len(options) > 1:
        buttons = [Button(option.label, "resume", (option.key,)) for option in options[:25]]
        return say(Text("resume-which"), controls=buttons)
    chosen = options[0] if typed is None else pick(typed, options, ctx.catalog, Text("resume-what"))
    if not fits_here(ctx, ctx.scene_by_id(chosen.key)):
        Question("resume-private", Text("resume-confirm"), scene=chosen.label).put_to(ctx.caller)
    journal.begin_reading(ctx, ctx.scene_by_id(chosen.key))
    if ctx.scene_here:
        ctx.scene_here.read_in = ctx.scene_here.channel_id
        ctx.scene_here.channel_id = ctx.scene_here.board_id = None
        ctx.session.flush()  # Two scenes may never hold the same channel, even between two statements.
        boards.redraw(ctx.scene_here)  # So that its deadline is dropped too.
    settle(ctx, ctx.scene_by_id(chosen.key))
    return say(Text("resume-done", scene=chosen.label))


def fits_here(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Say whether a scene can go on in the caller's place unasked. Whoever reads that can read its past."""
    is_open = scene.place is not None and viewer.at(ctx).opens(scene.id)
    return is_open or ctx.caller.in_private_thread


def settle(ctx: CampaignContext, scene: SceneRow) -> None:
    """Put a scene in the caller's place, with new seeds, a new board and a full deadline."""
    ctx.scene_here, scene.channel_id = scene, ctx.caller.channel_id
    scene.seed, scene.secret_seed = new_seed(), new_seed()
    scene.read_in, scene.private = None, ctx.caller.in_private_thread
    boards.repost(scene)
    join = Button(Text("button-join"), "join", tone=Tone.MAIN)
    news = Event(Text("resume-notice", round=scene.round))
    post = Post(scene.title or ctx.campaign.name, events=(news,), buttons=(join,))
    journal.publish_sealed(ctx, scene, Kind.NOTICE, post)
    schedule.restart_clock(ctx, scene)
