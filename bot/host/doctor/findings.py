"""What a check has to say."""

from dataclasses import dataclass
from enum import StrEnum

import discord

from rules.text import Wording


class Verdict(StrEnum):
    """How a line of the report begins."""

    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the report. A fault says how to mend it."""

    verdict: Verdict
    text: Wording


def ok(text: Wording) -> Finding:
    """Report something that works."""
    return Finding(Verdict.OK, text)


def note(text: Wording) -> Finding:
    """Report something that works, but may not be what the host wants."""
    return Finding(Verdict.NOTE, text)


def fault(text: Wording) -> Finding:
    """Report something that the host must mend."""
    return Finding(Verdict.FAULT, text)


def reason(error: discord.HTTPException) -> str:
    """Return Discord's own words for a refusal, on one line."""
    return " ".join(str(error).split())[:500]
