"""Saying once what several characters do alike: "Guard 3 to 6 miss Bran"."""

from collections.abc import Iterator, Sequence

from bot.game.core import naming
from rules.language.catalog import Catalog
from rules.text import Text, Who, Wording, listed, nodes, rewrite

_SHORTEST_RANGE = 3


def shape(outcome: Wording, subject: Who) -> Wording:
    """Return what alike outcomes have in common, which is all but their subject."""
    return rewrite(outcome, lambda node: Who("", "") if node == subject else node)


def fold(catalog: Catalog, outcome: Wording, subjects: Sequence[Who]) -> Wording:
    """Say the first subject's outcome of them all, with the game's `<key>-several` message if it has one."""
    first = subjects[0]

    def is_about_them(node: Wording) -> bool:
        return isinstance(node, Text) and first in node.args.values()

    def plural(node: Wording) -> Wording:
        if isinstance(node, Text) and is_about_them(node):
            args = {name: names(subjects) if arg == first else arg for name, arg in node.args.items()}
            return Text(f"{node.key}-several", **args)
        return node

    keys = [node.key for node in nodes(outcome) if isinstance(node, Text) and is_about_them(node)]
    if keys and all(catalog.has(f"{key}-several") for key in keys):
        return rewrite(outcome, plural)
    return Text("report-likewise", outcome=outcome, names=names(subjects[1:]))


def names(characters: Sequence[Who]) -> Wording:
    """List some characters, with a range for those whose numbers follow each other."""
    parts: list[Wording] = []
    for run in _runs(sorted(characters, key=_rank)):
        last = naming.stem(run[-1].name)[1] or 0
        parts += [Text("names-range", first=run[0], last=last)] if len(run) >= _SHORTEST_RANGE else run
    return Text("names-and", others=listed(parts[:-1]), last=parts[-1]) if parts[1:] else parts[0]


def _rank(who: Who) -> tuple[str, int]:
    stem, number = naming.stem(who.name)
    return stem, -2 if number is None else number


def _runs(characters: Sequence[Who]) -> Iterator[list[Who]]:
    run = [characters[0]]
    for who in characters[1:]:
        stem, number = _rank(run[-1])
        if _rank(who) != (stem, number + 1):
            yield run
            run = []
        run.append(who)
    yield run
