"""Reading a campaign file, which may have been written by anyone, into rows for a new campaign."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from bot.formats.campaign import records
from bot.formats.campaign.adventures import check_adventure
from bot.formats.campaign.checks import check_present, require
from bot.formats.campaign.dry_run import dry_run
from bot.formats.campaign.packing import PART_LIMIT
from bot.formats.campaign.past import Page, PastReader
from bot.formats.campaign.scanning import Scanner
from bot.formats.campaign.values import Shape
from bot.formats.campaign.wordings import Invalid
from bot.store.bulk import Present
from bot.store.documents import SavedNpc
from bot.store.limits import MEGABYTE
from bot.store.removal import LIMBO
from bot.store.rows import AdventureRow, CampaignRow, CharacterRow, MemberRow, SceneRow
from bot.store.sessions import R
from rules.dice.source import new_seed
from rules.house import House, Item, Setting
from rules.language.catalog import LANGUAGES, Catalog
from rules.language.names import by_key, one_line
from rules.system import System
from rules.text import Refusal, listed
from rules.written import WrittenSystem

_PRESENT = (records.Item, records.Npc, records.Member, records.Character, records.Scene, records.Adventure)


@dataclass(frozen=True, slots=True)
class Host:
    """What this bot can play, and within which bounds."""

    systems: Mapping[str, System]
    catalog: Catalog
    settings: Sequence[Setting]


class Reader:
    """Reads the present at once, then the past a page at a time. Each step is slow: call it in a thread."""

    def __init__(self, data: bytes, campaign: int, host: Host) -> None:
        self._id, self._host = campaign, host
        self._scanner = Scanner(data, host.catalog)
        with self._locating():
            head = self._read_head()
            self.present = self._read_present(head)
        self.scene = head.scene
        """The scene that the export was made from."""
        self._check(host.systems[head.system])
        self.past = PastReader(self._scanner, self.present)

    def next_page(self) -> Page | None:
        """Return some more portraits and entries, or None once the file has ended as it should."""
        with self._locating():
            return self.past.next_page()

    @contextmanager
    def _locating(self) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            raise Refusal("archive-invalid-line", line=self._scanner.line, where=_where(error)) from None

    def _read_head(self) -> records.Campaign:
        self._scanner.advance()
        if not isinstance(head := self._scanner.record, records.Campaign):
            raise Invalid("campaign")
        if head.system not in self._host.systems:
            raise Refusal("archive-system", found=head.system[:60], systems=listed(self._host.systems))
        require(head.language in LANGUAGES, "campaign.language")
        return head

    def _read_present(self, head: records.Campaign) -> Present:
        scanner, found = self._scanner, defaultdict[str, list[Any]](list)
        scanner.advance()
        while isinstance(record := scanner.record, _PRESENT):
            if scanner.offset > PART_LIMIT:
                raise Refusal("archive-present-too-big", limit=PART_LIMIT // MEGABYTE)
            require(not (isinstance(record, records.Adventure) and found[record.type]), "adventure")
            found[record.type].append(self._convert(record))
            scanner.advance()
        house = House(head.rules, by_key(found["item"]), head.game)
        campaign = CampaignRow(self._id, LIMBO, head.name, head.system, head.language, head.created_at, house)
        campaign.bestiary, campaign.rolls, campaign.ending = by_key(found["npc"]), head.rolls, head.ending
        return Present(campaign, found["member"], found["character"], found["scene"], *found["adventure"])

    def _convert(self, record: Shape) -> Any:
        match record:
            case records.Item():
                return Item(record.name, record.kind, record.properties)
            case records.Npc():
                return SavedNpc(record.name, record.sheet)
            case records.Member():
                return self._row(MemberRow, record, unseen=True)
            case records.Character():
                return self._row(CharacterRow, record)
            case records.Adventure():
                return self._row(AdventureRow, record)
        return self._row(SceneRow, record, channel_id=None, seed=new_seed(), secret_seed=new_seed())

    def _row(self, model: type[R], record: Shape, **more: Any) -> R:
        fields = {name: value for name, value in record if name != "type"}
        return model(campaign_id=self._id, **fields, **more)

    def _check(self, system: System) -> None:
        try:
            system = _rules_of(system, self.present.campaign.house)
            require(self.scene in (None, *(scene.id for scene in self.present.scenes)), "campaign: scene")
            check_present(self.present, system, self._host.settings)
            dry_run(self.present, system)
            check_adventure(self.present, system)
        except Invalid as error:
            raise Refusal("archive-invalid", where=_where(error)) from error


def _rules_of(system: System, house: House) -> System:
    """A campaign's own game is checked like any game file."""
    if not isinstance(system, WrittenSystem):
        require(not house.game, "campaign: game")
        return system
    try:
        return system.read(house.game).for_house(house)
    except Refusal as refusal:
        raise Refusal("game-in-archive", mistake=refusal.text) from None


def _where(error: Invalid) -> str:
    return one_line(str(error)[:150])
