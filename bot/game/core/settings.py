"""The settings that every campaign has, whatever its system."""

from rules.house import PVP, Setting, read_flag
from rules.language.catalog import LANGUAGES
from rules.language.names import Option
from rules.text import Refusal, Text
from rules.typed.duration import read_duration

OFF = "off"
APPROVAL = "approval"
ALL_IN, AT_DEADLINE, BOTH = "all_in", "deadline", "both"
DEADLINE_MINUTES = range(10, 90 * 24 * 60 + 1)


def means_off(typed: str) -> bool:
    """Say whether a text asks for no deadline."""
    try:
        return not read_flag(typed, "")
    except Refusal:
        return False


def read_deadline(typed: str) -> int | None:
    """Read a deadline's length in minutes, or None for `off`."""
    if means_off(typed):
        return None
    minutes = read_duration(typed)
    if minutes not in DEADLINE_MINUTES:
        raise Refusal("deadline-range")
    return minutes


def _tidy_deadline(typed: str) -> str:
    minutes = read_deadline(typed)
    return "" if minutes is None else f"{minutes} min" if minutes % 60 else f"{minutes // 60} h"


def _setting(key: str, default: bool | str, *choices: str) -> Setting:
    options = tuple(Option(choice, Text(f"choice-{choice}")) for choice in choices)
    return Setting(key, Text(f"rule-{key}"), note=Text(f"rule-{key}.about"), default=default, choices=options)


LANGUAGE = _setting("language", LANGUAGES[0], *LANGUAGES)
JOINING = _setting("joining", "open", "open", APPROVAL)
NPC_SCORES = _setting("npc_scores", False)
DEADLINE = Setting.worded("rule", "deadline", "", tidy=_tidy_deadline)
AUTO_RESOLVE = _setting("auto_resolve", OFF, OFF, ALL_IN, AT_DEADLINE, BOTH)
PAUSED = _setting("paused", False)
AUTOPILOT = _setting("autopilot", False)
TURN_PING = _setting("turn_ping", True)
POSTS = _setting("posts", False)
"""It is not among the house rules, since a campaign file must not have a new table read unawares."""

CAMPAIGN_SETTINGS = (
    LANGUAGE,
    JOINING,
    PVP,
    NPC_SCORES,
    DEADLINE,
    AUTO_RESOLVE,
    AUTOPILOT,
    TURN_PING,
    PAUSED,
    POSTS,
)
