"""The adventures that ship with the bot, found in the games' folders."""

from dataclasses import dataclass
from importlib.resources import files

from bot.formats.adventure import Game, read_adventure
from rules.house import House
from rules.system import System
from rules.systems import built_in


@dataclass(frozen=True)
class Shipped:
    system: System
    slug: str

    def file(self, language):
        return files(self.system.package) / "adventures" / f"{self.slug}.{language}.md"

    def read(self, language):
        file = self.file(language)
        return read_adventure(file.read_bytes(), file.name, Game(self.system, House(), {}, language))


SHIPPED = [
    Shipped(system, slug)
    for system in built_in().values()
    if (folder := files(system.package) / "adventures").is_dir()
    for slug in sorted({file.name.partition(".")[0] for file in folder.glob("*.md")})
]
