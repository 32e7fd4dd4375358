"""Telling a narrator what was found in her file, and what the table will see of it."""

from bot.formats.adventure.prose import plain, shortened
from bot.store.adventures import Adventure, Extras, Part, Prepared
from rules.text import Text, Wording, listed

_NAMES_SHOWN = 8
_FIRST_WORDS = 50


def summary(adventure: Adventure) -> list[Wording]:
    """Return a few lines on the whole."""
    scenes, tables = adventure.scenes, [table.name for table in adventure.all_tables]
    counts = Text(
        "adventure-file-counts",
        title=adventure.title,
        scenes=len(scenes),
        fights=sum(any(one.part is not Part.ALLY for one in scene.cast) for scene in scenes),
        endings=sum(not (one.ways or is_only_tables(one)) for one in scenes) if adventure.is_linked else 0,
        handouts=sum(len(scene.handouts) for scene in scenes),
    )
    if adventure.is_gamebook or adventure.reads_prose:
        seen = Text("adventure-file-sees-prose")
    else:
        seen = Text(
            "adventure-file-sees-titles" if adventure.shows_titles else "adventure-file-sees-quotations"
        )
    return [counts, *([Text("adventure-file-tables", names=_few([*tables]))] if tables else []), seen]


def outline(adventure: Adventure) -> list[Wording]:
    """Return a short line for each scene."""
    return [_line(scene) for scene in adventure.scenes]


def is_only_tables(scene: Prepared) -> bool:
    """Say whether a heading is there to name its tables, rather than to be played."""
    return bool(scene.tables) and not (scene.narration or scene.cast or scene.ways or scene.handouts)


def _line(scene: Prepared) -> Wording:
    first = plain(scene.narration[0][: 4 * _FIRST_WORDS]) if scene.narration else ""
    aloud = Text("adventure-file-aloud", words=shortened(first, _FIRST_WORDS))
    parts = [
        aloud if scene.narration else Text("adventure-file-silent"),
        _few([_extras(one) for one in scene.cast]),
        Text("adventure-file-ways", count=len(scene.ways)),
    ]
    return Text("adventure-file-scene", title=scene.title, parts=listed(parts, " · "))


def _extras(extras: Extras) -> Wording:
    name = extras.name if extras.count == 1 else f"{extras.name} ×{extras.count}"
    return Text("adventure-file-per-hero", name=name) if extras.per_hero else name


def _few(names: list[Wording]) -> Wording:
    return listed([*names[:_NAMES_SHOWN], "…" if len(names) > _NAMES_SHOWN else ""])
