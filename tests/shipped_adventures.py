"""The adventures that ship with the bot, found in the games' folders."""

from importlib.resources import files

from bot.game.adventures.loading import Ready
from rules.systems import built_in

SHIPPED = [
    Ready(name, system)
    for system in built_in().values()
    for name in sorted(
        {file.name.partition(".")[0] for file in files(system.package).glob("adventures/*.md")}
    )
]
