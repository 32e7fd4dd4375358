"""Gathering passages into chapters. Scenes that were played side by side are told one after the other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Protocol

from bot.formats.campaign.packing import FILE_LIMIT, MEGABYTE
from bot.formats.transcript.passages import Passage, Teller, arrivals, corrects, reopens
from bot.store.rows import EntryRow, Kind, PortraitRow
from rules.text import Text

VOLUME_LIMIT = FILE_LIMIT - MEGABYTE
"""Leaves room for the cover and the portraits."""
_CHAPTER_COST = 1000
_BACKGROUNDS_LIMIT = MEGABYTE


@dataclass(slots=True)
class Chapter:
    """A scene, with its passages already written out. Number 0 is the characters' backgrounds."""

    number: int
    title: str = ""
    date: str = ""
    passages: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Report:
    """A round's report, and where it is written, in case the round is mended."""

    passage: Passage
    chapter: Chapter
    index: int


@dataclass(frozen=True, slots=True)
class Cover:
    """What opens the transcript."""

    title: str
    lines: Sequence[str]


class Style(Protocol):
    """A file format."""

    extension: str

    def write(self, passage: Passage) -> str:
        """Write a passage out."""

    def bind(self, cover: Cover, chapters: Sequence[Chapter], portraits: Sequence[PortraitRow]) -> str:
        """Write the whole file."""


class Book:
    """One volume of a transcript. Adding and binding are slow: call them in a thread."""

    def __init__(self, teller: Teller, style: Style, title: str, system: Text, volume: int) -> None:
        self._teller, self._style = teller, style
        self._title, self._system, self._volume = title, system, volume
        self._cast = Chapter(0, teller.label("characters"))
        self._chapters: list[Chapter] = []
        self._open: dict[str | None, Chapter] = {}
        self._last_reports: dict[str | None, _Report] = {}
        self._last_seen: dict[str, int] = {}
        """The last chapter that each character spoke or arrived in."""
        self._days: list[datetime] = []
        self._size = 0
        self.speakers: Counter[str] = Counter()
        self.last_entry = 0
        self.is_full = False

    @property
    def is_one_of_many(self) -> bool:
        """Whether the story takes several volumes."""
        return self.is_full or self._volume > 1

    def introduce(self, backgrounds: Iterable[Passage]) -> None:
        """Open the volume with some backgrounds."""
        for passage in backgrounds:
            if self._size < _BACKGROUNDS_LIMIT and passage.speaker:
                self._cast.passages.append(text := self._style.write(passage))
                self._size += len(text.encode())
                self.speakers[passage.speaker.id] += 1

    def add(self, entries: Iterable[EntryRow], picture: bytes | None = None) -> bool:
        """Add entries, oldest first, until the volume is full. Say whether there is room for more.

        An entry that has a picture comes alone with it.
        """
        for entry in entries:
            passage = self._teller.tell(entry)
            if passage and not self._add(entry, replace(passage, picture=picture)):
                self.is_full = True
                return False
            self.last_entry = entry.number
        return True

    def bind(self, portraits: Sequence[PortraitRow]) -> bytes:
        """Return the file."""
        say, label = self._teller.say, self._teller.label
        lines = [say.plain(self._system), " – ".join(dict.fromkeys(map(say.date, self._days)))]
        lines += [label("volume", number=self._volume)] if self.is_one_of_many else []
        lines += [label("with-secrets")] if self._teller.secrets else []
        cover = Cover(self._title, [line for line in lines if line])
        cast = [self._cast] if self._cast.passages else []
        return self._style.bind(cover, [*cast, *self._chapters], portraits).encode()

    def _add(self, entry: EntryRow, passage: Passage) -> bool:
        if (corrects(entry) or reopens(entry)) and entry.scene_id in self._last_reports:
            return self._mend(entry, passage)
        has_content = passage.prose or passage.illustrated or passage.outcomes or passage.changes
        text = self._style.write(passage) if has_content else ""
        opens = entry.kind == Kind.SCENE or (entry.scene_id not in self._open)
        reunites = not opens and self._comes_from_a_later_chapter(entry)
        self._size += len(text.encode()) + (opens or reunites) * _CHAPTER_COST
        if self._size > VOLUME_LIMIT and self._chapters:
            return False
        if opens:
            self._open_chapter(entry, passage)
        elif reunites:
            self._new_chapter(entry, self._open[entry.scene_id].title)
        self._open[None] = self._open[entry.scene_id]  # What happens in no scene follows the latest.
        self._open[None].passages += [text] if text else []
        if entry.kind == Kind.REPORT and text:
            chapter = self._open[None]
            self._last_reports[entry.scene_id] = _Report(passage, chapter, len(chapter.passages) - 1)
        self._days = [self._days[0] if self._days else entry.at, entry.at]
        if passage.speaker:
            self.speakers[passage.speaker.id] += 1
            self._last_seen[passage.speaker.id] = self._open[None].number
        self._last_seen |= dict.fromkeys(arrivals(entry), self._open[None].number)
        return True

    def _comes_from_a_later_chapter(self, entry: EntryRow) -> bool:
        """Say whether an entry would tell someone's return before what they did elsewhere."""
        actor = entry.post.speaker if entry.kind == Kind.DECLARATION else None
        present = [*arrivals(entry), *([actor.id] if actor else [])]
        return any(self._last_seen.get(one, 0) > self._open[entry.scene_id].number for one in present)

    def _mend(self, entry: EntryRow, passage: Passage) -> bool:
        """Fold the last report away. A correction takes its place, under the same narration."""
        last = self._last_reports.pop(entry.scene_id)
        old = replace(last.passage, earlier=())
        if corrects(entry):
            earlier = (*last.passage.earlier, replace(old, prose=""))
            mended = replace(old, title=passage.title, outcomes=passage.outcomes, changes=(), earlier=earlier)
            self._last_reports[entry.scene_id] = replace(last, passage=mended)
        else:
            mended = Passage(Kind.EVENT, "", None, "", (), (), False, (*last.passage.earlier, old))
        text = self._style.write(mended)
        self._size += len(text.encode()) - len(last.chapter.passages[last.index].encode())
        if self._size > VOLUME_LIMIT:
            return False
        last.chapter.passages[last.index] = text
        return True

    def _open_chapter(self, entry: EntryRow, passage: Passage) -> None:
        """Begin a chapter, in place of the scene's last one if nothing happened in that."""
        # A place's first post bears the campaign's name, which is no title for a chapter.
        named = entry.kind == Kind.SCENE and isinstance(entry.post.title, str)
        title = passage.title if named and passage.title != self._title else ""
        chapter = self._open.get(entry.scene_id)
        if chapter is None or chapter.passages:
            self._new_chapter(entry, title)
        else:
            chapter.title, chapter.date = title, self._teller.say.date(entry.at)

    def _new_chapter(self, entry: EntryRow, title: str) -> None:
        self._chapters.append(Chapter(len(self._chapters) + 1, title, self._teller.say.date(entry.at)))
        self._open[entry.scene_id] = self._chapters[-1]
