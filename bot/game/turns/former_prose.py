"""Handing back the prose that someone replaces without having it before their eyes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Panel, Prose, Reply
from bot.game.turns.turn_posts import TurnPost
from bot.store.rows import CharacterRow
from rules.text import Text


def mark(prose: str) -> str:
    """Return what a form carries to say which prose it was opened with."""
    return f"{journal.checksum(prose):x}"


def hand_back(reply: Reply, before: Sequence[str], after: Sequence[str], shown: str = "") -> Reply:
    """Add to an answer the prose that is gone, unless it is what the caller's form has `shown`."""
    lost = [old for old in before if old and mark(old) != shown and not any(old in new for new in after)]
    return replace(
        reply, panels=[*reply.panels, *(Panel(Text("prose-former"), [Prose(old)]) for old in lost)]
    )


def in_turns(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> list[str]:
    """Return what the caller may read of some characters' prose for this round."""
    posts = [TurnPost(ctx, ctx.scene_here, row) for row in rows] if ctx.scene_here else []
    return [prose for post in posts for prose in (post.public_prose, post.private_prose)]
