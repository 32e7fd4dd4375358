"""Gathering passages into chapters. Scenes that were played side by side are told one after the other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Protocol

from bot.formats.transcript.passages import Passage, Teller, arrivals
from bot.store.documents import Role
from bot.store.limits import FILE_LIMIT, MEGABYTE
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


@dataclass(slots=True)
class _Written:
    """A passage, and where it is written, in case its round or the one before is mended."""

    passage: Passage
    round: int
    is_narration: bool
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
        self._since_report: dict[str | None, list[_Written]] = {}
        """Each scene's last report, then all that follows it."""
        self._held: dict[str | None, tuple[int, list[_Written]]] = {}
        """The round that a scene has reopened, and what was posted for the next."""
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
        for scene in list(self._held):
            self._release(scene)
        say, label = self._teller.say, self._teller.label
        lines = [say.plain(self._system), " – ".join(dict.fromkeys(map(say.date, self._days)))]
        lines += [label("volume", number=self._volume)] if self.is_one_of_many else []
        lines += [label("with-secrets")] if self._teller.secrets else []
        cover = Cover(self._title, [line for line in lines if line])
        cast = [self._cast] if self._cast.passages else []
        return self._style.bind(cover, [*cast, *self._chapters], portraits).encode()

    def _add(self, entry: EntryRow, passage: Passage) -> bool:
        scene, role = entry.scene_id, entry.post.role
        if role in (Role.CORRECTION, Role.REOPENING) and scene in self._since_report:
            return self._correct(entry, passage) if role is Role.CORRECTION else self._reopen(entry)
        if scene in self._held and (entry.kind == Kind.SCENE or (entry.round or 0) > self._held[scene][0]):
            self._release(scene)
        has_content = passage.prose or passage.illustrated or passage.outcomes or passage.changes
        text = self._write(passage) if has_content else ""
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
        if entry.kind == Kind.REPORT and text:
            self._since_report[scene] = []
        if text:
            self._append(scene, passage, text, entry.round or 0, role is Role.NARRATION)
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

    def _write(self, passage: Passage) -> str:
        """Write a passage out, folded away if it was undone."""
        if passage.is_undone:
            passage = Passage(Kind.EVENT, earlier=(*passage.earlier, _alone(passage)))
        return self._style.write(passage)

    def _append(self, scene: str | None, passage: Passage, text: str, round: int, is_narration: bool) -> None:
        chapter = self._open[scene]
        if scene in self._since_report:
            written = _Written(passage, round, is_narration, chapter, len(chapter.passages))
            self._since_report[scene].append(written)
        chapter.passages.append(text)

    def _rewrite(self, written: _Written, passage: Passage, gone: Sequence[_Written] = ()) -> bool:
        """Put a passage in the place of some others, if there is room."""
        text = self._write(passage)
        freed = sum(len(one.chapter.passages[one.index].encode()) for one in (written, *gone))
        self._size += len(text.encode()) - freed
        if self._size > VOLUME_LIMIT:
            return False
        written.passage, written.chapter.passages[written.index] = passage, text
        for one in gone:
            one.chapter.passages[one.index] = ""
        return True

    def _correct(self, entry: EntryRow, passage: Passage) -> bool:
        """Fold the last report away. The correction takes its place, under the same narration."""
        report = self._since_report[entry.scene_id][0]
        old = report.passage
        earlier = (*old.earlier, replace(_alone(old), prose=""))
        mended = replace(old, title=passage.title, outcomes=passage.outcomes, changes=(), earlier=earlier)
        return self._rewrite(report, mended)

    def _reopen(self, entry: EntryRow) -> bool:
        """Fold the last report away with its narration, and hold what was posted for the next round."""
        report, *later = self._since_report[entry.scene_id]
        told = [one for one in later if one.is_narration]
        undone = replace(report.passage, is_undone=True, sequel=tuple(_alone(one.passage) for one in told))
        if not self._rewrite(report, undone, told):
            return False
        del self._since_report[entry.scene_id]
        reopened, held = self._held.setdefault(entry.scene_id, (entry.round or 0, []))
        for one in later:
            if not one.is_narration and one.round > reopened:
                one.chapter.passages[one.index] = ""
                held.append(one)
        return True

    def _release(self, scene: str | None) -> None:
        for one in self._held.pop(scene)[1]:
            self._append(scene, one.passage, self._write(one.passage), one.round, one.is_narration)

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


def _alone(passage: Passage) -> Passage:
    """Return a passage as it reads inside a fold."""
    return replace(passage, earlier=())
