"""Wordings as Discord shows them: users' text escaped, and commands that can be tapped."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.game.core.services import Services
from bot.ui.markup import escape
from rules.language.catalog import Voice
from rules.text import Text, Wording

_COMMAND = re.compile(r"`/(?P<name>[\w-]+(?: [\w-]+)?)(?: (?P<options>[^`]+))?`")


@dataclass(frozen=True, slots=True)
class _DiscordVoice(Voice):
    mentions: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, wording: Wording) -> str:
        said = Voice.__call__(self, wording)
        return _COMMAND.sub(self._mention, said) if isinstance(wording, Text) and "`/" in said else said

    def _mention(self, named: re.Match[str]) -> str:
        if (mention := self.mentions.get(named["name"])) is None:
            return named[0]
        return f"{mention} `{named['options']}`" if named["options"] else mention


def discord_voice(services: Services, language: str, privileged: bool = False) -> Voice:
    """Return a voice for places where Discord renders Markdown."""
    return _DiscordVoice(services.catalog, language, escape, privileged, mentions=services.command_mentions)


def plain_voice(voice: Voice) -> Voice:
    """Return the same voice for labels and forms, where Discord renders no Markdown."""
    return Voice(voice.catalog, voice.language, str, voice.privileged)
