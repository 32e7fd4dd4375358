"""Reading a campaign file's portraits and history."""

import io
from base64 import b64decode
from dataclasses import dataclass, field, replace
from typing import Any

from bot.formats.campaign import records
from bot.formats.campaign.checks import require
from bot.formats.campaign.packing import PART_LIMIT, PORTRAIT_LIMIT
from bot.formats.campaign.scanning import Scanner
from bot.formats.campaign.wordings import Invalid
from bot.formats.pictures import ILLUSTRATION_SIDE
from bot.store import bulk
from bot.store.documents import Line, Post, RoundRecord, Turn
from bot.store.limits import VOICE_LIMIT
from bot.store.rows import EntryRow, IllustrationRow, Kind, PortraitRow, VoiceRow
from rules.dice.source import Draw

_PAGE_BYTES = 200_000
_PORTRAIT_SIDE = 1024
_LETTERS = (Kind.LETTER, Kind.WHISPER)


@dataclass(slots=True)
class Page:
    """Enough for one short transaction."""

    portraits: list[PortraitRow] = field(default_factory=list)
    entries: list[dict[str, Any]] = field(default_factory=list)
    others: list[VoiceRow | IllustrationRow] = field(default_factory=list)


class PastReader:
    """Checks each portrait and entry against the present, and notes what the present must learn from them."""

    def __init__(self, scanner: Scanner, present: bulk.Present) -> None:
        self._scanner, self._present = scanner, present
        self._campaign = present.campaign.id
        self._members = {None, *(row.id for row in present.members)}
        self._scenes = {row.id: row for row in present.scenes}
        self._faceless = {row.id for row in present.characters}
        self._kinds: dict[int, Kind] = {}
        self._began: dict[str | None, int] = {}
        self._voices: set[str] = set()
        self._unpictured: set[int] = set()
        self.omitted = 0
        """How many old entries the export had no room for."""

    def next_page(self) -> Page | None:
        """Return the next page. After the last one, the present is complete."""
        scanner, page, start = self._scanner, Page(), self._scanner.offset
        if isinstance(scanner.record, records.End):
            require(scanner.is_exhausted(), "end")
            self.omitted = scanner.record.omitted_entries
            self._drop_loose_ends()
            return None
        while scanner.offset - start < _PAGE_BYTES and not isinstance(record := scanner.record, records.End):
            if isinstance(record, records.Entry):  # It reads on to the end of its own lines.
                page.entries.append(bulk.encode(self._read_entry(record)))
                continue
            if isinstance(record, records.Portrait):
                page.portraits.append(self._read_portrait(record))
            elif isinstance(record, records.Voice):
                page.others.append(self._read_voice(record))
            elif isinstance(record, records.Illustration):
                page.others.append(self._read_illustration(record))
            else:
                raise Invalid(record.type)
            scanner.advance()
        return page

    def _read_portrait(self, record: records.Portrait) -> PortraitRow:
        require(record.character in self._faceless, "portrait.character")
        self._faceless.remove(record.character)
        return PortraitRow(self._campaign, record.character, _png(record.png, "portrait.png"))

    def _read_voice(self, record: records.Voice) -> VoiceRow:
        require(record.id not in self._voices and len(self._voices) < VOICE_LIMIT, "voice.id")
        self._voices.add(record.id)
        png = _png(record.png, "voice.png") if record.png else None
        return VoiceRow(self._campaign, record.id, record.name, record.used_at, png)

    def _read_illustration(self, record: records.Illustration) -> IllustrationRow:
        require(record.entry in self._unpictured, "illustration.entry")
        self._unpictured.remove(record.entry)
        webp = _picture(record.webp, "WEBP", ILLUSTRATION_SIDE, "illustration.webp")
        return IllustrationRow(self._campaign, record.entry, webp)

    def _read_entry(self, record: records.Entry) -> EntryRow:
        require(record.number not in self._kinds, "entry.number")
        require({record.member_id, *(record.readers or ())} <= self._members, "entry.member_id")
        require(record.scene_id is None or record.scene_id in self._scenes, "entry.scene_id")
        kind = self._kinds[record.number] = Kind(record.kind)
        is_report = kind is Kind.REPORT
        require(is_report == bool(record.proof and record.round and record.scene_id), "entry.proof")
        post, draws = self._read_post(record)
        if post.illustrated:
            self._unpictured.add(record.number)
        row = EntryRow(self._campaign, record.number, kind, record.at, post, record.prose, record.readers)
        row.member_id, row.scene_id, row.round = record.member_id, record.scene_id, record.round
        if kind is Kind.SCENE and not post.retracted:
            self._began[row.scene_id] = max(self._began.get(row.scene_id, 0), row.number)
        if is_report and record.proof and record.scene_id:
            row.record = RoundRecord(**record.proof.model_dump(), lines=(), secret_seed="", draws=draws)
            scene = self._scenes[record.scene_id]
            scene.last_report = max(scene.last_report or 0, record.number)
        return row

    def _read_post(self, record: records.Entry) -> tuple[Post, tuple[Draw, ...]]:
        scanner, start, parts = self._scanner, self._scanner.offset, list[records.Lists]([record])
        while True:
            scanner.advance()
            require(scanner.offset - start <= PART_LIMIT, "entry length")
            if not isinstance(scanner.record, records.More):
                break
            parts.append(scanner.record)
        events = tuple(event for part in parts for event in part.events)
        changes = tuple(change for part in parts for change in part.changes)
        draws = tuple(draw for part in parts for draw in part.draws)
        told = {name: getattr(record, name) for name in records.OF_THE_POST}
        return Post(events=events, changes=changes, **told), draws

    def _drop_loose_ends(self) -> None:
        """Forget the letters and the prose that went with history left out of the file."""
        for member in self._present.members:
            member.inbox = tuple(n for n in dict.fromkeys(member.inbox) if self._kinds.get(n) in _LETTERS)
        for scene in self._present.scenes:
            scene.queue, scene.held = (tuple(map(self._tied, lines)) for lines in (scene.queue, scene.held))
            if (scene.last_report or 0) < self._began.get(scene.id, 0):  # No round was played since it began.
                scene.last_report = None
            scene.votes = tuple(replace(vote, card=None) for vote in scene.votes)  # Each is posted anew.
            scene.turns = {
                actor: Turn(self._found(turn.entries), self._found(turn.posts))
                for actor, turn in scene.turns.items()
            }

    def _found(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(number for number in numbers if number in self._kinds)

    def _tied(self, line: Line) -> Line:
        found = self._kinds.get(line.entry or 0) is Kind.DECLARATION
        return line if found else replace(line, entry=None, posted=False)


def _png(encoded: str, where: str) -> bytes:
    png = _picture(encoded, "PNG", _PORTRAIT_SIDE, where)
    require(len(png) <= PORTRAIT_LIMIT, where)
    return png


def _picture(encoded: str, format: str, side: int, where: str) -> bytes:
    from PIL import Image

    try:
        data = b64decode(encoded, validate=True)
        with Image.open(io.BytesIO(data), formats=[format]) as image:
            require(max(image.size) <= side, where)
            image.load()
    except (ValueError, OSError, SyntaxError, EOFError, Image.DecompressionBombError):
        raise Invalid(where) from None
    return data
