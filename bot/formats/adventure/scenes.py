"""From a section's sorted lines to a prepared scene, within what play can take."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeVar

from bot.formats.adventure import prose
from bot.formats.adventure.cast import Role, read_roles
from bot.formats.adventure.lines import Line
from bot.formats.adventure.sections import Section, Tools
from bot.formats.adventure.ways import WAY_LABEL_LIMIT, Found, by_outcome
from bot.store.adventures import Handout, Outcome, Part, Prepared, Way
from bot.store.limits import TEXT_LIMIT
from rules.text import Text

PIECES_LIMIT = 5
HANDOUTS_LIMIT = 10
WAYS_LIMIT = 10
_Item = TypeVar("_Item")


def roles_in(section: Section, tools: Tools) -> list[Role]:
    """Return the NPCs that a section names."""
    labels = (one for one in section.labels if one[1] in tuple(Part))
    found = (tools.findings.read(n, partial(read_roles, n, Part(label)), text) for n, label, text in labels)
    return [role for roles in found for role in roles or ()]


def notes_of(lines: Iterable[Line]) -> str:
    """Return lines as the Markdown that they were."""
    ordered = sorted(lines, key=lambda line: line.number)
    text = "\n".join(part.rstrip() for line in ordered for part in line.raw.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n")


def prepare(bare: Prepared, line: int, section: Section, tools: Tools) -> Prepared:
    """Fill in a scene that has its names and its cast."""
    narration = tuple(islice(prose.pieces(prose.shown(section.aloud)), PIECES_LIMIT + 1))
    if len(narration) > PIECES_LIMIT:
        tools.findings.fail(line, Text("adventure-file-long-narration", posts=PIECES_LIMIT, limit=TEXT_LIMIT))
    found = section.ways
    if tools.ways.is_gamebook:
        for paragraph in prose.paragraphs(section.aloud):
            found += tools.ways.in_prose(paragraph, prose.shown(paragraph))
        found.sort(key=lambda one: one.line)
        found = list(by_outcome(found)) if any(one.part is not Part.ALLY for one in bare.cast) else found
    surplus: list[Found] = []
    ways = tuple(_ways(found, surplus))
    notes = notes_of(section.notes)
    if surplus:
        tools.crowded.append(surplus[0].line)
        notes = "\n".join([notes, "", *(f"- {one.way.label}" for one in surplus)]).strip("\n")
    values = tools.values
    return replace(
        bare,
        narration=narration,
        notes=notes,
        places=_listed(section, "places", values.places, tools),
        gain=_listed(section, "gain", values.things, tools),
        lose=_listed(section, "lose", values.things, tools),
        loot=_listed(section, "loot", values.things, tools),
        time=section.time,
        ways=ways,
        handouts=tuple(_handouts(section, tools)),
        tables=tuple(section.tables),
    )


def _listed(
    section: Section, label: str, read: Callable[[str], tuple[_Item, ...]], tools: Tools
) -> tuple[_Item, ...]:
    """Read a label's list, which may be written in several goes."""
    found = [(line, text) for line, name, text in section.labels if name == label]
    return (found and tools.findings.read(found[0][0], read, "\n".join(text for _, text in found))) or ()


def _ways(found: list[Found], surplus: list[Found]) -> Iterator[Way]:
    """Yield each way once, under a label of its own. Those past the limit go to `surplus`."""
    distinct = list({one.way: one for one in found}.values())
    alike = Counter(one.way.after for one in distinct)
    seen: Counter[Outcome] = Counter()
    taken: dict[str, int] = {}
    for one in distinct:
        seen[one.way.after] += 1
        if seen[one.way.after] > WAYS_LIMIT:
            surplus.append(one)
        elif label := one.way.label or (one.name or one.way.to if alike[one.way.after] > 1 else ""):
            yield replace(one.way, label=prose.unique(label, taken, WAY_LABEL_LIMIT))
        else:
            yield one.way


def _handouts(section: Section, tools: Tools) -> Iterator[Handout]:
    taken: dict[str, int] = {}
    for line, title, lines in section.handouts[:HANDOUTS_LIMIT]:
        if len(text := prose.shown(lines)) > TEXT_LIMIT:
            tools.findings.fail(line, Text("text-too-long", length=len(text), limit=TEXT_LIMIT))
        elif text:
            yield Handout(prose.unique(prose.shortened(title), taken), text)
        else:
            tools.findings.warn(line, Text("adventure-file-empty-handout"))
    for line, _, _ in section.handouts[HANDOUTS_LIMIT : HANDOUTS_LIMIT + 1]:
        tools.findings.fail(line, Text("adventure-file-many-handouts", limit=HANDOUTS_LIMIT))
