"""Times as people say them, in French or English: `dans 3 jours`, `tomorrow 8pm`, `14 mars 18h Paris`.

Every word must be understood, no time zone is guessed, and each assumption comes back as a note.
dateparser is not used: it reads `demain 20h` as tomorrow plus twenty hours, and `4` as a day in April.
"""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from bot.game.clock.zone_names import read_zone, zone_label
from rules.language.folding import unaccented
from rules.text import Refusal, Text
from rules.typed.duration import DAY, read_duration

_LENGTH_LIMIT = 100


def _numbered(names: str, start: int) -> dict[str, int]:
    return {name: number for number, alike in enumerate(names.split(","), start) for name in alike.split()}


_MONTHS = _numbered(
    "january jan janvier janv, february feb fevrier fevr fev, march mar mars, april apr avril avr, may mai,"
    "june jun juin, july jul juillet juil, august aug aout, september sept sep septembre,"
    "october oct octobre, november nov novembre, december dec decembre",
    1,
)
_WEEKDAYS = _numbered(
    "monday mon lundi lun, tuesday tues tue mardi mar, wednesday wed mercredi mer,"
    "thursday thurs thu jeudi jeu, friday fri vendredi ven, saturday sat samedi sam weekend,"
    "sunday sun dimanche dim",
    0,
)
_DAYS_AHEAD = _numbered("yesterday hier, today tonight aujourdhui, tomorrow tmrw demain, apresdemain", -1)
_PARTS_OF_DAY = {"morning": 9, "matin": 9, "afternoon": 15, "apresmidi": 15}
_PARTS_OF_DAY |= dict.fromkeys(("evening", "night", "tonight", "soir", "soiree", "nuit"), 20)
_HOURS = {"noon": 12, "midday": 12, "midi": 12, "midnight": 24, "minuit": 24}
_LINKS = {"at", "on", "by", "in", "the", "of", "this", "until", "till", "before", "around", "next", "coming"}
_LINKS |= {"a", "au", "le", "l", "de", "du", "ce", "cet", "cette"}
_LINKS |= {"jusqu", "pour", "avant", "vers", "prochain"}
_REWORDINGS = {
    r"(?:the )?day after tomorrow|apres[ -]demain": "apresdemain",
    r"aujourd[' ]?hui": "aujourdhui",
    r"apres[ -]midi": "apresmidi",
    r"week[ -]end": "weekend",
    r"d'ici": "pour",
    r"in a(?= day| week| month)": "in 1",
    r"next week|(?:la )?semaine prochaine": "1 week",
    r"next month|(?:le )?mois prochain": "1 month",
}

_STAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
_OFFSET = re.compile(r"(?:(?:utc|gmt) ?|(?<=:\d\d)|(?<= ))[+-]\d\d?(?:[:h]?[0-5]\d)?$")
_CLOCK = re.compile(
    r"(?<![\w:./])(?P<hour>\d\d?)(?:[:.](?=\d\d ?[ap]\.?m)|:| ?h(?:eures?)? ?|(?= ?[ap]\.?m))"
    r"(?P<minute>\d\d)?(?::\d\d(?:\.\d+)?)? ?(?:(?P<half>[ap])\.?m\b\.?)?(?![\w/])"
)
_BARE_HOUR = re.compile(r"\b(?:at|a|vers) (?P<hour>\d\d?)$")
_LOOKS_LIKE_A_CLOCK = re.compile(r"(1?\d|2[0-3]|0\d) ?h ?([0-5]\d)?")
_ISO_DATE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)")
_SLASHED_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}|\d\d))?")
_DAY_NUMBER = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})"
_WRITTEN_DATES = (
    re.compile(rf"{_DAY_NUMBER} ?{_MONTH_NAME}(?: (?P<year>\d{{4}}))?"),
    re.compile(rf"{_MONTH_NAME} ?{_DAY_NUMBER}(?: (?P<year>\d{{4}}))?"),
)


@dataclass(frozen=True, slots=True)
class Moment:
    """What was understood, and what had to be assumed."""

    at: datetime
    notes: tuple[Text, ...] = ()
    is_length: bool = False
    is_local: bool = False
    """It names no time zone, and was read in its author's own."""


def read_moment(
    typed: str, now: datetime, language: str, default_time: time = time.min, own: tzinfo | None = None
) -> Moment | None:
    """Read a length from now, or a moment, which may be past. A day with no hour takes `default_time`.

    Return None if it can be read but for its time zone: it names none, and its author's `own` is unknown.
    """
    if len(typed) > _LENGTH_LIMIT:
        raise Refusal("text-too-long", length=len(typed), limit=_LENGTH_LIMIT)
    text = plain(typed)
    try:
        if stamp := _STAMP.fullmatch(text):
            return Moment(datetime.fromtimestamp(int(stamp[1]), UTC))
        return _length(text, now) or _calendar(text, now, language, default_time, own)
    except (ValueError, OverflowError, OSError):
        raise Refusal("moment-unreadable", typed=typed) from None


def plain(typed: str) -> str:
    """Return the same moment with no capitals or accents, and in fewer words."""
    text = " ".join(unaccented(typed).casefold().replace("’", "'").replace("−", "-").strip("` ").split())
    for pattern, words in _REWORDINGS.items():
        text = re.sub(rf"\b(?:{pattern})\b", words, text)
    return re.sub(r"(?<=\d)t(?=\d)|(?<=\d)(?=z$)", " ", text)  # As in 2027-03-14T18:00Z.


def _minutes(text: str) -> int | None:
    try:
        return read_duration(text)
    except Refusal:
        return None


def _length(text: str, now: datetime) -> Moment | None:
    if (minutes := _minutes(text)) is None:
        return None
    notes = []
    if clock := _LOOKS_LIKE_A_CLOCK.fullmatch(text):
        notes.append(Text("moment-as-length", hour=str(int(clock[1])), minute=clock[2] or "00"))
    return Moment(now + timedelta(minutes=minutes), tuple(notes), is_length=True)


def _calendar(
    text: str, now: datetime, language: str, default_time: time, own: tzinfo | None
) -> Moment | None:
    text, named = _take_zone(text, now, own, language)
    zone = named or own or UTC  # Without one, it is read all the same: a question must not end in a refusal.
    text, clock, is_exact = _take_clock(text)
    words = [word.rstrip(".") for word in text.split() if word not in _LINKS]
    if words and words[0].isdecimal() and len(words) == 1 and not {"le", "the", "au"} & set(text.split()):
        raise ValueError("A bare number could be a day, an hour or a length")
    if not words and clock is None:
        raise ValueError("Neither a day nor an hour")
    if clock is None:
        clock = timedelta(hours=default_time.hour, minutes=default_time.minute)
    days = _days(words, now.astimezone(zone).date(), language)
    moments = [(datetime.combine(day, time.min, zone) + clock).astimezone(UTC) for day in days]
    if not (named or own):
        return None
    at = next((moment for moment in moments if moment > now), moments[-1])
    hour = f"{at.astimezone(zone):%H:%M}"
    notes = [] if is_exact else [Text("moment-hour-assumed", hour=hour)]
    notes.append(Text("moment-zone", hour=hour, zone=zone_label(zone, language)))
    return Moment(at, tuple(notes), is_local=not named)


def _take_zone(text: str, now: datetime, own: tzinfo | None, language: str) -> tuple[str, tzinfo | None]:
    """Split off the time zone that ends the text, if one does."""
    text = text.replace("(", " ").replace(")", " ").strip()
    if (found := _OFFSET.search(text)) and (zone := read_zone(found[0], now)):
        return text[: found.start()].strip(), zone
    words = text.split()
    for start in range(1, len(words)):
        if zone := read_zone(" ".join(words[start:]), now, own, language):
            return " ".join(words[:start]), zone
    return text, None


def _take_clock(text: str) -> tuple[str, timedelta | None, bool]:
    """Split off the time of day, as a length since midnight. Say whether an hour was given."""
    found = _CLOCK.search(text) or _BARE_HOUR.search(text)
    words = (text.replace(found[0], " ", 1) if found else text).replace("'", " ").replace(",", " ").split()
    parts = [_PARTS_OF_DAY[word] for word in words if word in _PARTS_OF_DAY]
    hours = [timedelta(hours=_HOURS[word]) for word in words if word in _HOURS]
    hours += [_hour(found, parts)] if found else []
    if len(hours) > 1 or len(set(parts)) > 1:
        raise ValueError("Two times of day")
    rest = " ".join(w for w in words if w in _DAYS_AHEAD or (w not in _PARTS_OF_DAY and w not in _HOURS))
    if hours:
        return rest, hours[0], True
    return rest, timedelta(hours=parts[0]) if parts else None, False


def _hour(found: re.Match[str], parts: list[int]) -> timedelta:
    given = found.groupdict()
    hour, minute, half = int(given["hour"]), int(given.get("minute") or 0), given.get("half")
    if minute > 59 or hour * 60 + minute > DAY or (half and not 1 <= hour <= 12):
        raise ValueError("No such time")
    if half:
        hour = hour % 12 + 12 * (half == "p")
    elif parts and parts[0] > 12 and hour < 12:
        hour += 12
    elif found.re is _BARE_HOUR and not parts and hour <= 12:
        raise Refusal("moment-which-half", hour=hour, later=hour + 12)
    is_past_midnight = parts == [_PARTS_OF_DAY["night"]] and (hour < 5 or 12 <= hour < 17)
    return timedelta(hours=hour % 12 + 24 if is_past_midnight else hour, minutes=minute)


def _days(words: list[str], today: date, language: str) -> list[date]:
    """Return the days that the words could mean, soonest first."""
    text = " ".join(words)
    if not words:
        return [today, today + timedelta(days=1)]
    if len(ahead := {_DAYS_AHEAD.get(word) for word in words}) == 1 and None not in ahead:
        return [today + timedelta(days=_DAYS_AHEAD[words[0]])]
    if text in _WEEKDAYS:
        return [today + timedelta(days=(_WEEKDAYS[text] - today.weekday() - 1) % 7 + 1)]
    if (minutes := _minutes(text)) and minutes % DAY == 0:
        return [today + timedelta(minutes=minutes)]
    if words[0] in _WEEKDAYS and not _WRITTEN_DATES[1].fullmatch(text):
        if words[1:] == ["1", "week"]:  # "Monday next week", once reworded.
            return [today + timedelta(days=7 - today.weekday() + _WEEKDAYS[words[0]])]
        day = next((day for day in _dates(" ".join(words[1:]), today, language) if day >= today), None)
        if day is None or day.weekday() != _WEEKDAYS[words[0]]:
            raise Refusal("moment-wrong-weekday")
        return [day]
    return _dates(text, today, language)


def _dates(text: str, today: date, language: str) -> list[date]:
    if found := _ISO_DATE.fullmatch(text):
        return [date(*map(int, found.groups()))]
    if found := _SLASHED_DATE.fullmatch(text):
        day, month, year = *_day_and_month(int(found[1]), int(found[2]), language), found[3]
    elif found := _WRITTEN_DATES[0].fullmatch(text) or _WRITTEN_DATES[1].fullmatch(text):
        day, month, year = int(found["day"]), _MONTHS[found["month"]], found["year"]
    elif (found := re.fullmatch(_DAY_NUMBER, text)) and 1 <= int(found["day"]) <= 31:
        coming = (today + timedelta(days=ahead) for ahead in range(63))
        return [day for day in coming if day.day == int(found["day"])]
    else:
        raise ValueError("Not a date")
    if year:
        return [date(int(year) + 2000 * (len(year) == 2), month, day)]
    return [date(today.year + ((month, day) < (today.month, today.day)), month, day)]


def _day_and_month(first: int, second: int, language: str) -> tuple[int, int]:
    """French puts the day first. English does it both ways, so only a date that reads one way is taken."""
    if language == "fr" or first == second or first > 12:
        return first, second
    if second <= 12:
        raise Refusal("moment-which-month", first=first, second=second)
    return second, first
