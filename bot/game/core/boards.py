"""Asking for a scene's board to be drawn. The courier does it, once the transaction has committed."""

from dataclasses import replace

from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.store.documents import Bulletin, News, Post, Role
from bot.store.rows import Kind, SceneRow
from rules.events import Event
from rules.state import State
from rules.text import Text, Wording, listed, mentions

NEWS_LIMIT = 3


def redraw(scene: SceneRow) -> None:
    """Have the board brought up to date where it is."""
    scene.revision += 1


def repost(scene: SceneRow) -> None:
    """Have the board posted anew, at the bottom of the channel. The last one is deleted."""
    scene.board_epoch += 1


def bulletin(scene: SceneRow) -> Bulletin:
    """Return the news and the pings of the open round."""
    same = (scene.bulletin.round, scene.bulletin.take) == (scene.round, scene.take)
    return scene.bulletin if same else Bulletin(scene.round, scene.take, was_calm=scene.bulletin.was_calm)


def tell(
    ctx: CampaignContext,
    line: Wording,
    scene: SceneRow | None = None,
    kind: Kind = Kind.EVENT,
    role: Role = Role.NONE,
) -> None:
    """Record a line, and show it on the board until the round ends, if the table may see it."""
    scene = scene or journal.scene_here(ctx)
    if not viewer.at(ctx, scene).may_hear(line):
        journal.announce(ctx, line, kind=kind, scene=scene)
        return
    journal.record(ctx, kind, Post(events=(Event(line),), role=role), scene=scene)
    so_far = bulletin(scene)
    called_off = [role] if role is Role.FIGHT_START else []
    kept = (old for old in so_far.news if old.line != line and old.role not in called_off)
    scene.bulletin = replace(so_far, news=(*kept, News(line, role))[-NEWS_LIMIT:])
    repost(scene)


def drop_news(scene: SceneRow) -> None:
    """Take the lines off the board, now that the story has moved on within the round."""
    scene.bulletin = replace(scene.bulletin, news=())


def news(scene: SceneRow, state: State) -> list[Wording]:
    """Return the lines that still hold: not a fight that was called off, or the arrival of someone gone."""
    here = {one.id for one in state.cast.values() if not one.hidden}

    def holds(one: News) -> bool:
        if one.role in (Role.FIGHT_START, Role.FIGHT_ORDER):
            return state.fight is not None
        return one.role is not Role.ARRIVAL or here.issuperset(mentions(one.line))

    return [one.line for one in bulletin(scene).news if holds(one)]


def title(scene: SceneRow, state: State) -> Wording:
    """Name the open round."""
    name: Wording = Text("board-fight" if state.fight else "board-calm", round=scene.round)
    if scene.take > 1:
        name = Text("with-take", title=name, take=scene.take)
    return listed([name, scene.title], " · ")
