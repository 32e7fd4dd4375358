"""Adventure files: a narrator's Markdown, or a gamebook's numbered paragraphs, read into plain data."""

from bot.formats.adventure.reading import Reading, check_size, read_adventure
from bot.formats.adventure.summing_up import outline, summary
from bot.formats.adventure.values import NIGHT, Game, names_gauge

__all__ = ["NIGHT", "Game", "Reading", "check_size", "names_gauge", "outline", "read_adventure", "summary"]
