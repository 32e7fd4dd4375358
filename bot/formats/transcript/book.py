"""Gathering passages into a volume. Scenes that were played side by side are told one after the other."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Protocol

from bot.formats.transcript.chapters import OPENING, Block, Chapter, Leaf, Scene, laid_out
from bot.formats.transcript.days import Calendar, lapse_of
from bot.formats.transcript.passages import Passage, Teller, arrivals, departures, new_title
from bot.store.documents import Role
from bot.store.limits import FILE_LIMIT, MEGABYTE
from bot.store.rows import EntryRow, Kind, PortraitRow
from rules.text import Text, Who, Wording

VOLUME_LIMIT = FILE_LIMIT - MEGABYTE
"""Leaves room for the cover and the portraits."""
_CHAPTER_COST, _BLOCK_COST = 1000, 100
_BACKGROUNDS_LIMIT = MEGABYTE


class Hero(NamedTuple):
    """One of the cast, and what became of them if they are gone."""

    who: Who
    fate: Wording = ""
    is_sure: bool = True
    """Otherwise they were retired, perhaps at once, and are named only if they have spoken."""


@dataclass(frozen=True, slots=True)
class Subject:
    """What a volume tells of, apart from its entries."""

    title: str
    system: Text
    heroes: Sequence[Hero]
    scenes: Mapping[str, str]
    """The title that each scene has as the volume opens."""
    volume: int


@dataclass(frozen=True, slots=True)
class Volume:
    """All that a file holds, in order."""

    title: str
    lines: Sequence[str]
    cast: Sequence[tuple[Who, str]]
    chapters: Sequence[Chapter]
    last_words: str | None
    """The passage that closes a story which has ended. It may be empty."""


class Style(Protocol):
    """A file format."""

    extension: str

    def write(self, passage: Passage) -> str:
        """Write a passage out."""

    def bind(self, volume: Volume, portraits: Sequence[PortraitRow]) -> str:
        """Write the whole file."""


@dataclass(slots=True)
class _Written:
    """A passage and its leaf, in case its round or the one before is mended."""

    passage: Passage
    round: int
    is_narration: bool
    leaf: Leaf


class Book:
    """One volume of a transcript. Adding and binding are slow: call them in a thread."""

    def __init__(self, teller: Teller, style: Style, subject: Subject) -> None:
        self._teller, self._style, self._subject = teller, style, subject
        self._heroes = {one.who.id for one in subject.heroes}
        self._calendar = Calendar(self._heroes, from_the_start=subject.volume == 1)
        self._backgrounds: list[Block] = []
        self._scenes: list[Scene] = []
        self._open: dict[str | None, int] = {}
        """Each place's latest scene, by its rank."""
        self._since_report: dict[str | None, list[_Written]] = {}
        """Each scene's last report, then all that follows it."""
        self._held: dict[str | None, tuple[int, list[_Written]]] = {}
        """The round that a scene has reopened, and what was posted for the next."""
        self._last_seen: dict[str, int] = {}
        """The last scene that each character spoke or arrived in."""
        self._farewells: dict[str, Leaf] = {}
        self._ending: Leaf | None = None
        self._dates: list[datetime] = []
        self._size = 0
        self.speakers: Counter[str] = Counter()
        self.last_entry = 0
        self.is_full = False

    @property
    def is_one_of_many(self) -> bool:
        """Whether the story takes several volumes."""
        return self.is_full or self._subject.volume > 1

    def introduce(self, backgrounds: Iterable[Passage]) -> None:
        """Open the volume with some backgrounds."""
        for passage in backgrounds:
            if self._size < _BACKGROUNDS_LIMIT and passage.speaker:
                self._backgrounds.append(Block(text := self._style.write(passage)))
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
        subject, say, label = self._subject, self._teller.say, self._teller.label
        lines = [say.plain(subject.system), " – ".join(dict.fromkeys(map(say.date, self._dates)))]
        lines += [label("volume", number=subject.volume)] if self.is_one_of_many else []
        lines += [label("with-secrets")] if self._teller.secrets else []
        heroes = (one for one in subject.heroes if one.is_sure or one.who.id in self.speakers)
        cast = [(one.who, say.plain(one.fate)) for one in heroes]
        last_words = None
        if self._ending and not self.is_full:  # It may have been typed in any scene.
            last_words = self._ending.text
            self._ending.blank()
        chapters = [Chapter(label("characters"), self._backgrounds)] if self._backgrounds else []
        chapters += laid_out(self._scenes, self._teller, has_epilogue=bool(last_words))
        volume = Volume(subject.title, [line for line in lines if line], cast, chapters, last_words)
        return self._style.bind(volume, portraits).encode()

    def _add(self, entry: EntryRow, passage: Passage) -> bool:
        place, role = entry.scene_id, entry.post.role
        if role in (Role.CORRECTION, Role.REOPENING) and place in self._since_report:
            return self._correct(entry, passage) if role is Role.CORRECTION else self._reopen(entry)
        if place in self._held and (entry.kind == Kind.SCENE or (entry.round or 0) > self._held[place][0]):
            self._release(place)
        leaf, scene = self._leaf(passage), self._scene_begun_by(entry)
        leaf.lapse, leaf.is_decisive = lapse_of(entry), entry.kind == Kind.REPORT or role is Role.DECISION
        self._size += _weight(leaf) + bool(scene) * _CHAPTER_COST
        if self._size > VOLUME_LIMIT and self._scenes:
            return False
        if scene:
            self._open[place] = len(self._scenes)
            self._scenes.append(scene)
        self._open[None] = self._open[place]  # What happens in no scene follows the latest.
        self._calendar.follow(entry, leaf.lapse)
        leaf.day = self._calendar.day_in(place)
        if entry.kind == Kind.REPORT:
            self._since_report[place] = []
        self._append(place, _Written(passage, entry.round or 0, role is Role.NARRATION, leaf))
        if role is Role.ENDING or (leaf.is_story and not passage.is_document):
            self._ending = leaf if role is Role.ENDING else None
        self._dates = [self._dates[0] if self._dates else entry.at, entry.at]
        self._follow_the_cast(entry, leaf)
        return True

    def _follow_the_cast(self, entry: EntryRow, leaf: Leaf) -> None:
        """Note who is where. A farewell is no story if it is taken back, or only tidies an NPC away."""
        if speaker := entry.post.speaker:
            self.speakers[speaker.id] += 1
            self._last_seen[speaker.id] = self._open[None]
        for one in arrivals(entry):
            self._last_seen[one] = self._open[None]
            self._farewells.pop(one, Leaf()).remarks = ()
        if leaving := departures(entry):
            self._farewells |= dict.fromkeys(leaving, leaf)
            leaf.remarks = () if self._heroes.isdisjoint(leaving) else leaf.remarks

    def _scene_begun_by(self, entry: EntryRow) -> Scene | None:
        place, title, say = entry.scene_id, new_title(entry), self._teller.say
        if title is None and place not in self._open:
            title = self._subject.scenes.get(place or "", "")
        if title is not None:
            return Scene(say.plain(title), say.date(entry.at))
        if self._comes_from_a_later_chapter(entry):
            return Scene(self._scenes[self._open[place]].title, say.date(entry.at), is_sequel=True)
        return None

    def _comes_from_a_later_chapter(self, entry: EntryRow) -> bool:
        """Say whether an entry would tell someone's return before what they did elsewhere."""
        actor = entry.post.speaker if entry.kind == Kind.DECLARATION else None
        left = (self._last_seen.get(one, 0) for one in (*arrivals(entry), *([actor.id] if actor else [])))
        return any(rank > self._open[entry.scene_id] and self._scenes[rank].has_story for rank in left)

    def _leaf(self, passage: Passage) -> Leaf:
        """Write a passage out, folded away if it was undone."""
        if passage.is_undone:
            passage = Passage(Kind.EVENT, earlier=(*passage.earlier, _alone(passage)))
        has_content = passage.prose or passage.illustrated or passage.outcomes or passage.changes
        text = self._style.write(passage) if has_content or passage.earlier else ""
        narrates = not (passage.speaker or passage.is_document or passage.secret)
        opening = passage.story[:OPENING] if narrates else ""
        return Leaf(
            text, passage.is_written, passage.remarks, is_document=passage.is_document, opening=opening
        )

    def _append(self, place: str | None, written: _Written) -> None:
        if place in self._since_report:
            self._since_report[place].append(written)
        self._scenes[self._open[place]].leaves.append(written.leaf)

    def _rewrite(self, written: _Written, passage: Passage, gone: Sequence[_Written] = ()) -> bool:
        """Put a passage in the place of some others, if there is room."""
        old, new = written.leaf, self._leaf(passage)
        self._size += _weight(new) - sum(_weight(one.leaf) for one in (written, *gone))
        if self._size > VOLUME_LIMIT:
            return False
        written.passage, old.text, old.opening = passage, new.text, new.opening
        old.is_written, old.remarks = new.is_written, new.remarks
        for one in gone:
            one.leaf.blank()
        return True

    def _correct(self, entry: EntryRow, passage: Passage) -> bool:
        """Fold the last report away. The correction takes its place, under the same narration."""
        report = self._since_report[entry.scene_id][0]
        old = report.passage
        earlier = (*old.earlier, replace(_alone(old), prose="", story=""))
        return self._rewrite(
            report, replace(passage, prose=old.prose, story=old.story, changes=(), earlier=earlier)
        )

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
            if not one.is_narration and one.round > reopened and one.leaf is not self._ending:
                held.append(replace(one, leaf=replace(one.leaf)))
                one.leaf.blank()
        return True

    def _release(self, place: str | None) -> None:
        for one in self._held.pop(place)[1]:
            self._append(place, one)


def _weight(leaf: Leaf) -> int:
    """Return at most how many bytes a leaf takes. Escaping can make a character six."""
    remarks = sum(_BLOCK_COST + 6 * len(remark.text) for remark in leaf.remarks)
    return len(leaf.text.encode()) + remarks + bool(leaf.lapse) * _BLOCK_COST


def _alone(passage: Passage) -> Passage:
    """Return a passage as it reads inside a fold."""
    return replace(passage, earlier=())
