"""Handing back the prose that someone replaces without having it before their eyes."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from bot.game.context import CampaignContext
from bot.game.reply import Panel, Prose, Reply
from bot.game.story.turn_posts import TurnPost
from bot.store.rows import CharacterRow
from rules.text import Text


def checksum(prose: str) -> str:
    """Return what a form carries to say which prose it was opened with."""
    return f"{zlib.crc32(prose.encode()):x}"


class FormerProse:
    """Make it before some characters' turns change. `shown` is the checksum of what a form held."""

    def __init__(self, ctx: CampaignContext, rows: Sequence[CharacterRow], shown: str = "") -> None:
        self._ctx, self._rows = ctx, rows
        self._unseen = [prose for prose in self._in_turns() if checksum(prose) != shown]

    def hand_back(self, reply: Reply) -> Reply:
        """Add to an answer the unseen prose that the turns no longer hold."""
        kept = self._in_turns() if self._unseen else []
        lost = [old for old in self._unseen if not any(old in new for new in kept)]
        panels = [Panel(Text("prose-former"), [Prose(old)]) for old in lost]
        return replace(reply, panels=[*reply.panels, *panels])

    def _in_turns(self) -> list[str]:
        scene = self._ctx.scene_here
        posts = [TurnPost(self._ctx, scene, row) for row in self._rows] if scene else []
        return [prose for post in posts for prose in (post.public_prose, post.private_prose) if prose]
