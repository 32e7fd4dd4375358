"""What happened, as data with a visibility."""

from dataclasses import dataclass

from rules.text import Wording


@dataclass(frozen=True, slots=True)
class Event:
    """An outcome, and the lines of arithmetic behind it."""

    outcome: Wording
    details: tuple[Wording, ...] = ()
    privy: tuple[str, ...] | None = None
    """None if the whole table sees it. Otherwise the narrators do, and these characters' players."""

    @property
    def is_public(self) -> bool:
        """Whether the whole table sees it."""
        return self.privy is None
