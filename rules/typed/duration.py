"""Lengths of time as people type them, in French or English, counted in minutes."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from rules.language.folding import unaccented
from rules.text import Refusal, Text, Wording, listed, nodes

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY
YEAR_LIMIT = 100

_LENGTH_LIMIT = 100
_SPELLINGS = {
    1: "min mins mn minute minutes",
    HOUR: "h hr hrs hour hours heure heures",
    DAY: "d day days j jr jrs jour jours journee journees",
    WEEK: "w wk wks week weeks sem semaine semaines",
    MONTH: "mo month months mois",
    YEAR: "y yr yrs year years an ans annee annees",
}
_UNITS = {word: Fraction(minutes) for minutes, words in _SPELLINGS.items() for word in words.split()}
_SECONDS = dict.fromkeys(("s", "sec", "secs", "second", "seconds", "seconde", "secondes"), Fraction(1, 60))
_NAMES = {YEAR: "years", MONTH: "months", WEEK: "weeks", DAY: "days", HOUR: "hours", 1: "minutes"}
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze",
)
_NUMBERS = {word: Fraction(value) for words in _COUNTING for value, word in enumerate(words.split())}
_ROUND = {1: "a an une", 15: "fifteen quinze", 20: "twenty vingt", 30: "thirty trente", 40: "forty quarante"}
_NUMBERS |= {word: Fraction(value) for value, words in _ROUND.items() for word in words.split()}

_LEAD = re.compile(r"^(?:in|within|for|dans|pendant|pour|sous|d'ici) | (?:from now|later|plus tard)$")
_IDIOMS = {
    "a fortnight": "2 weeks",
    "une quinzaine": "2 weeks",
    "a quarter of an hour": "15 min",
    "un quart d'heure": "15 min",
    "three quarters of an hour": "45 min",
    "trois quarts d'heure": "45 min",
}
_HALF_OF = re.compile(r"\b(?:half an?|(?:a )?half|(?:une? )?demie?)[ -](?=[a-z])")
_AND_A_HALF = re.compile(r" (?:and a half|et demie?)$")
_CLOCK = re.compile(rf"(?<![a-z])({_SPELLINGS[HOUR].replace(' ', '|')}) ?(?:([0-5]\d)|(\d+) ?m)$")
_TERM = re.compile(r"(?:(\d+(?:[.,]\d{1,2})?) ?|([a-z]+) )([a-z]+)\.?(?:,? (?:and |et )?|$|(?=\d))", re.ASCII)
_BARE_NUMBER = re.compile(r"[\d:.,]+")


def read_duration(typed: str) -> int:
    """Read `4h30`, `3 jours` or `1 day 4 hours` as minutes. What could mean two things is refused."""
    minutes = _read_minutes(typed, _UNITS)
    if minutes.denominator != 1:
        raise Refusal("duration-too-fine", typed=typed)
    return int(minutes)


def read_seconds(typed: str) -> int:
    """Read the same, and also `30 s` or `1 minute 18 seconds`, as seconds."""
    return ceil(60 * _read_minutes(typed, _UNITS | _SECONDS))


def _read_minutes(typed: str, units: Mapping[str, Fraction]) -> Fraction:
    if len(typed) > _LENGTH_LIMIT:
        raise Refusal("text-too-long", length=len(typed), limit=_LENGTH_LIMIT)
    text = _LEAD.sub("", " ".join(unaccented(typed.casefold(), "NFD").replace("’", "'").split()))
    text, halves = _AND_A_HALF.subn("", _IDIOMS.get(text, text))
    if text.startswith(("-", "−")):
        raise Refusal("duration-not-positive", typed=typed)
    counts = _read_terms(_HALF_OF.sub("0.5 ", _CLOCK.sub(_spell_minutes, text)), typed, units)
    minutes = sum((count * unit for unit, count in counts.items()), Fraction(halves * min(counts), 2))
    if not minutes:
        raise Refusal("duration-not-positive", typed=typed)
    if minutes > YEAR_LIMIT * YEAR:
        raise Refusal("duration-too-long", typed=typed, limit=YEAR_LIMIT)
    return minutes


def duration_text(minutes: int) -> Wording:
    """Put minutes into words: as months or weeks if that is exact, else years, days, hours and minutes."""
    for unit in (MONTH, WEEK):
        if 0 < minutes <= 3 * YEAR and minutes % unit == 0:
            return _count(minutes // unit, unit)
    counts = {
        YEAR: minutes // YEAR,
        DAY: minutes % YEAR // DAY,
        HOUR: minutes % DAY // HOUR,
        1: minutes % HOUR,
    }
    return listed([_count(count, unit) for unit, count in counts.items() if count] or [_count(0, 1)], " ")


def minutes_in(wording: Wording) -> int:
    """Return the minutes that `duration_text` put into some words."""
    units = {_count(0, unit).key: unit for unit in _NAMES}
    counts = ((node.key, node.args.get("count")) for node in nodes(wording) if isinstance(node, Text))
    return sum(units.get(key, 0) * count for key, count in counts if isinstance(count, int) and count > 0)


def _count(count: int, unit: int) -> Text:
    return Text(f"duration-{_NAMES[unit]}", count=count)


def _spell_minutes(found: re.Match[str]) -> str:
    """After hours, two bare digits or an `m` can only be minutes."""
    return f"{found[1]} {found[2] or found[3]} min"


def _read_terms(text: str, typed: str, units: Mapping[str, Fraction]) -> dict[Fraction, Fraction]:
    """Return how many of each unit. The units must go from the largest down."""
    counts: dict[Fraction, Fraction] = {}
    position = 0
    while position < len(text) or not counts:
        term = _TERM.match(text, position)
        if _BARE_NUMBER.fullmatch(text, position) or (term and term[3] in {"m", "s"} - units.keys()):
            raise Refusal("duration-unclear", typed=typed)
        if not term or term[3] not in units or not (term[1] or term[2] in _NUMBERS):
            raise Refusal("duration-invalid", typed=typed)
        unit = units[term[3]]
        if counts and unit >= min(counts):
            raise Refusal("duration-disordered", typed=typed)
        counts[unit] = Fraction(term[1].replace(",", ".")) if term[1] else _NUMBERS[term[2]]
        position = term.end()
    return counts
