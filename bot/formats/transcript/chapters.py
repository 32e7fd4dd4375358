"""Laying a volume out: which scenes are chapters, and what joins their passages in the story alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.formats.transcript.days import Lapse
from bot.formats.transcript.passages import Remark, Teller

OPENING = 120
"""How many characters of a first paragraph it takes to wrap around an initial."""
_TAKES_INITIAL = re.compile(rf"[^\W\d_].{{{OPENING - 1}}}")
_FIRST_WORDS = re.compile(r"(?:[^\W_][\w'’-]{0,20},? ){2,4}[^\W_]{1,20}(?![\w'’-])")


@dataclass(slots=True)
class Leaf:
    """A passage that is written out, and the little that the layout must know of it."""

    text: str = ""
    is_written: bool = False
    """It has someone's words or picture."""
    remarks: Sequence[Remark] = ()
    is_decisive: bool = False
    """It tells a round or a vote. No other remarks make a chapter by themselves."""
    is_document: bool = False
    opening: str = ""
    """The start of its prose, if it narrates in the open."""
    lapse: Lapse | None = None
    day: int | None = None

    @property
    def is_story(self) -> bool:
        """Whether a chapter that had nothing else would be one."""
        return self.is_written or (self.is_decisive and bool(self.remarks))

    def blank(self) -> None:
        """Take it out of its place."""
        self.text = self.opening = ""
        self.is_written, self.remarks, self.lapse = False, (), None


@dataclass(slots=True)
class Scene:
    """A stretch of play in one place."""

    title: str
    date: str
    is_sequel: bool = False
    leaves: list[Leaf] = field(default_factory=list)

    @property
    def has_story(self) -> bool:
        """Whether it is a chapter."""
        return any(leaf.is_story for leaf in self.leaves)

    @property
    def is_prologue(self) -> bool:
        """Whether its only story is notes and whispers, handed out under no title."""
        return not self.title and all(leaf.is_document for leaf in self.leaves if leaf.is_story)


class Block(NamedTuple):
    """One of three things: a written passage, the heading of a later time, or a paragraph of remarks."""

    text: str = ""
    time: str = ""
    remarks: Sequence[Remark] = ()
    opens: bool = False
    """The passage is the narration that opens its chapter."""


@dataclass(frozen=True, slots=True)
class Chapter:
    """A part of the file."""

    title: str
    blocks: Sequence[Block]
    number: int = 0
    """The backgrounds have none, and neither has a prologue or a scene with no story."""
    label: str = ""
    """Its number in words, if its title is something else."""
    day: str = ""
    date: str = ""
    has_story: bool = True
    first_words: str = ""
    """What the contents call it, if it has no title."""


def laid_out(scenes: Sequence[Scene], teller: Teller, *, has_epilogue: bool) -> Iterator[Chapter]:
    """Yield a chapter for each scene that has anything in it. Only those with some story are numbered."""
    told = [scene for scene in scenes if scene.has_story]
    has_days = any(leaf.lapse and leaf.lapse.days for scene in scenes for leaf in scene.leaves)
    number = 0
    for scene in scenes:
        title = teller.label("sequel", title=scene.title) if scene.title and scene.is_sequel else scene.title
        if told[1:] and scene is told[0] and scene.is_prologue:
            yield Chapter(teller.label("prologue"), list(_blocks(scene.leaves, teller, is_last=False)))
        elif scene.has_story:
            number += 1
            blocks = list(_blocks(scene.leaves, teller, is_last=scene is told[-1] and not has_epilogue))
            label, day = (
                teller.label("chapter", number=number),
                _first_day(scene.leaves) if has_days else None,
            )
            dated = teller.label("day", number=day) if day else ""
            words = "" if title else _first_words(scene.leaves)
            yield Chapter(
                title or label, blocks, number, title and label, dated, scene.date, first_words=words
            )
        elif blocks := [Block(leaf.text) for leaf in scene.leaves if leaf.text]:
            yield Chapter(title or teller.label("interlude"), blocks, date=scene.date, has_story=False)


def _first_words(leaves: Sequence[Leaf]) -> str:
    found = _FIRST_WORDS.match(next(leaf.opening for leaf in leaves if leaf.is_story))
    return found[0] if found else ""


def _first_day(leaves: Sequence[Leaf]) -> int | None:
    """Return the day that a chapter opens on, unless it opens on the heading of a later one."""
    for leaf in leaves:
        if leaf.lapse and leaf.lapse.days:
            return None
        if leaf.is_story and leaf.day:
            return leaf.day
    return None


def _blocks(leaves: Sequence[Leaf], teller: Teller, *, is_last: bool) -> Iterator[Block]:
    """Times that follow each other make one heading, and remarks one paragraph."""
    remarks, lapse, day, is_first = list[Remark](), None, None, True
    for leaf in leaves:
        if leaf.lapse:
            lapse, day = lapse + leaf.lapse if lapse else leaf.lapse, leaf.day
        if remarks and (leaf.is_written or (lapse and leaf.remarks)):
            yield Block(remarks=remarks)
            remarks = []
        if lapse and (leaf.is_written or leaf.remarks):
            yield Block(time=teller.say.plain(lapse.heading(day)))
            lapse = None
        if leaf.text:
            yield Block(leaf.text, opens=is_first and bool(_TAKES_INITIAL.match(leaf.opening)))
        is_first = is_first and not leaf.is_story
        remarks += leaf.remarks
    if lapse and lapse.days and not is_last:
        remarks.append(Remark(teller.say.plain(lapse.sentence())))
    if remarks:
        yield Block(remarks=remarks)
