"""What one server may store."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quota:
    """The host can set both. 0 is no limit."""

    campaigns: int = 100
    megabytes: int = 500
