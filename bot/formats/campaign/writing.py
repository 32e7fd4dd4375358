"""Writing a campaign file. The history goes in newest first, so that what does not fit is the oldest."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic_core import to_json

from bot.formats.campaign import records, values
from bot.formats.campaign.packing import LINE_LIMIT, PART_LIMIT, PORTRAIT_LIMIT, Packer, is_in_bounds
from bot.store.bulk import Present
from bot.store.limits import FILE_LIMIT, MEGABYTE
from bot.store.rows import CharacterRow, EntryRow, IllustrationRow, PortraitRow, Status, VoiceRow
from rules.text import Refusal

_PER_LINE = {"events": 50, "changes": 50, "draws": 1000}
_PORTRAITS_SHARE = 0.5


class Writer:
    """Takes the present, then portraits, then pages of history. Each step is slow: call it in a thread."""

    def __init__(self, present: Present, scene: str | None) -> None:
        self._packer = Packer()
        self.entries = self.portraits = 0
        self.left_out: list[CharacterRow] = []
        self.illustrated: set[int] = set()
        """The entries written so far that have a picture."""
        # Sheets that hardly compress need the smaller bound.
        if not any(self._add_present(present, scene, room) for room in (PART_LIMIT, FILE_LIMIT // 2)):
            raise Refusal("archive-export-too-big", limit=PART_LIMIT // MEGABYTE)

    def _add_present(self, present: Present, scene: str | None, room: int) -> bool:
        if (excess := sum(map(len, _present(present, scene))) - room) > 0:
            self.left_out += _trim(present, excess)
        lines = list(_present(present, scene))
        fits = sum(map(len, lines)) <= PART_LIMIT and all(map(is_in_bounds, lines))
        return fits and self._packer.add(b"".join(lines))

    def add_portraits(self, rows: Iterable[PortraitRow]) -> None:
        """Add the portraits that leave half of the file to the history."""
        for row in rows:
            line = _line(type="portrait", character=row.character_id, png=b64encode(row.png))
            self.portraits += len(row.png) <= PORTRAIT_LIMIT and self._packer.add(line, _PORTRAITS_SHARE)

    def add_voices(self, rows: Iterable[VoiceRow]) -> None:
        """Add voices, without their portraits once half of the file is taken."""
        for row in rows:
            line = _record(records.Voice, row, png=b64encode(row.png)) if row.png else b""
            if line and self._packer.add(line, _PORTRAITS_SHARE):
                self.portraits += 1
            else:
                self._packer.add(_record(records.Voice, row, png=None))

    def add_illustration(self, row: IllustrationRow) -> bool:
        """Add a picture, and say whether it fits."""
        line = _record(records.Illustration, row, webp=b64encode(row.webp))
        return len(line) <= LINE_LIMIT and self._packer.add(line)

    def add_entries(self, rows: Sequence[EntryRow]) -> bool:
        """Add entries together, or else one by one until one does not fit. Say whether they all did."""
        written = [b"".join(_entry(row)) for row in rows]
        if max(map(len, written), default=0) <= PART_LIMIT and self._packer.add(b"".join(written)):
            self.entries += len(rows)
            self.illustrated |= {row.number for row in rows if row.post.illustrated}
            return True
        return len(rows) > 1 and all(self.add_entries([row]) for row in rows)

    def finish(self, omitted_entries: int, omitted_portraits: int) -> bytes:
        """Return the file."""
        end = _line(type="end", omitted_entries=omitted_entries, omitted_portraits=omitted_portraits)
        return self._packer.finish(end)


def _trim(present: Present, excess: int) -> list[CharacterRow]:
    """Take out the characters that will be missed least, until `excess` bytes are saved. Return them."""
    sizes = {row.id: len(_record(records.Character, row)) for row in present.characters}
    left_out = {}
    for row in sorted(present.characters, key=lambda row: (*_worth(row), -sizes[row.id])):
        if excess <= 0:
            break
        left_out[row.id], excess = row, excess - sizes[row.id]
    present.characters[:] = [row for row in present.characters if row.id not in left_out]
    thinned = {row.scene_id for row in left_out.values()}
    for scene in present.scenes:
        if scene.id in thinned:
            scene.fight, scene.queue, scene.held, scene.calls = None, (), (), ()
    return list(left_out.values())


def _worth(row: CharacterRow) -> tuple[bool, ...]:
    return row.status != Status.RETIRED, row.played, row.status == Status.ACTIVE, row.scene_id is not None


def _present(present: Present, scene: str | None) -> Iterator[bytes]:
    campaign = present.campaign
    yield _line(format=records.FORMAT, version=records.VERSION)
    house = campaign.house
    yield _record(records.Campaign, campaign, rules=dict(house.rules), game=house.game, scene=scene)
    yield from (_record(records.Item, item) for item in house.items.values())
    yield from (_record(records.Npc, npc) for npc in campaign.bestiary.values())
    for member in present.members:
        yield _record(records.Member, member, inbox=member.inbox[-records.INBOX_LIMIT :])
    yield from (_record(records.Character, row) for row in present.characters)
    yield from (_record(records.Scene, row) for row in present.scenes)
    if present.prep:
        yield _record(records.Adventure, present.prep)


def _entry(row: EntryRow) -> Iterator[bytes]:
    post, record = row.post, row.record
    lists: dict[str, Sequence[Any]] = {"events": post.events, "changes": post.changes}
    lists["draws"] = record.draws if record else ()
    proof = record and _fields(records.Proof, record)
    first = {name: items[: _PER_LINE[name]] for name, items in lists.items()}
    told = {name: getattr(post, name) for name in records.OF_THE_POST}
    yield _record(records.Entry, row, proof=proof, **told, **first)
    for name, items in lists.items():
        step = _PER_LINE[name]
        for start in range(step, len(items), step):
            yield _line(type="more", **{name: items[start : start + step]})


def _record(shape: type[values.Shape], row: Any, **given: Any) -> bytes:
    fields = _fields(shape, row, type=shape.__name__.lower(), **given)
    return _line(**{"type": fields["type"], **fields})


def _fields(shape: type[values.Shape], row: Any, **given: Any) -> dict[str, Any]:
    """Take only what the format names, so that a seed or a channel cannot slip into the file."""
    return {name: given[name] if name in given else getattr(row, name) for name in shape.model_fields}


def _line(**fields: Any) -> bytes:
    return to_json(fields) + b"\n"
