"""What the game is given from outside: its systems, its clock and its dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from bot.store.limits import Quota
from bot.store.rows import CampaignRow
from rules.dice.source import Dice, FreshDice, SeededDice
from rules.language.catalog import Catalog
from rules.system import System
from rules.text import Refusal
from rules.written import WrittenSystem


@dataclass(frozen=True)
class Services:
    """What the game is given from outside."""

    systems: Mapping[str, System]
    clock: Callable[[], datetime]
    seeded_dice: Callable[[str], Dice] = SeededDice
    fresh_dice: Dice = field(default_factory=FreshDice)
    quota: Quota = field(default_factory=Quota)
    reads_messages: bool = False
    """The host has asked Discord for the text of ordinary messages."""
    backup_days: int = 0
    """How long the automatic backups are kept."""
    command_mentions: dict[str, str] = field(default_factory=dict)
    """Each command's mention, by its name in any language. The client fills it in as it starts."""

    @cached_property
    def catalog(self) -> Catalog:
        """Every message."""
        return Catalog(["bot", "rules", *(system.package for system in self.systems.values())])

    def system_of(self, campaign: CampaignRow) -> System:
        """Return the rules that a campaign plays by."""
        if campaign.system not in self.systems:
            raise Refusal("system-missing", system=campaign.system)
        system = self.systems[campaign.system]
        return system.for_house(campaign.house) if isinstance(system, WrittenSystem) else system
