"""Time zones as people name them: a city, a country, a usual abbreviation or an offset."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from rules.language.catalog import LANGUAGES
from rules.language.folding import fold
from rules.text import Refusal, listed

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?:[:h]?([0-5]\d)|h)?")
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
# People write EST all year for New York's time, so an abbreviation stands for a place, not for an offset.
_USUAL = {
    "UTC": "utc, gmt, z, tu",
    "Europe/London": "bst, uk, england, scotland, wales, angleterre, british",
    "Europe/Lisbon": "wet, west, portugal",
    "Europe/Paris": "cet, cest, central european, francaise",
    "Europe/Brussels": "belge",
    "Europe/Berlin": "germany, allemagne",
    "Europe/Madrid": "spain, espagne",
    "Europe/Zurich": "geneve, geneva",
    "Europe/Athens": "eet, eest",
    "Europe/Kiev": "ukraine",
    "Europe/Moscow": "msk",
    "America/St_Johns": "nst, ndt, newfoundland",
    "America/Halifax": "ast, adt, atlantic",
    "America/New_York": "et, est, edt, eastern, nyc, ny, boston, washington",
    "America/Toronto": "montreal, quebec, ottawa, he, hne, hae",
    "America/Chicago": "ct, cst, cdt, central",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Phoenix": "arizona",
    "America/Los_Angeles": "pt, pst, pdt, pacific, california, seattle, san francisco",
    "America/Anchorage": "akst, akdt, alaska",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst, hawaii",
    "Africa/Johannesburg": "sast",
    "Indian/Reunion": "la reunion",
    "Asia/Kolkata": "india, inde, delhi, mumbai",
    "Asia/Shanghai": "china, chine, beijing, pekin",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aet, aest, aedt",
    "Pacific/Auckland": "nzt, nzst, nzdt, nz, new zealand, nouvelle zelande",
}
_DOUBTFUL = {"ist": ("Kolkata", "Dublin", "Jerusalem"), "georgia": ("New York", "Tbilisi")}
_SHORT_NAMES = {"US": ("us", "usa", "u s", "u s a", "america"), "CD": ("drc", "rdc")}
_WELL_KNOWN = {
    *_USUAL,
    *("America/Vancouver", "America/Edmonton", "America/Winnipeg", "America/Regina", "America/Manaus"),
    *("America/Mexico_City", "America/Buenos_Aires", "Australia/Brisbane", "Asia/Jakarta", "Asia/Nicosia"),
    *("Asia/Almaty", "Europe/Samara", "Asia/Kamchatka", "Pacific/Majuro"),
    *("Asia/Novosibirsk", "Asia/Vladivostok", "Asia/Yakutsk", "Asia/Kuala_Lumpur", "Asia/Tashkent"),
}


def read_zone(typed: str, now: datetime, own: tzinfo | None = None, language: str = "en") -> tzinfo | None:
    """Return the zone that some words name, if any. To someone in Shanghai, CST is their `own`."""
    if found := _OFFSET.fullmatch(typed.strip().casefold().replace("−", "-")):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    name = re.sub(r"^heure (?:de l |de |du |d )?| (?:standard |daylight |summer )?time$", "", fold(typed))
    if own and name == fold(now.astimezone(own).tzname() or "") != "gmt":
        return own
    if name in _DOUBTFUL:
        raise Refusal("zone-doubtful", typed=typed.upper(), cities=listed(_DOUBTFUL[name]))
    if key := _zones().get(name):
        return ZoneInfo(key)
    zones = _one_per_clock(_countries().get(name, ()), now.year)
    if len(zones) > 1:
        cities = listed(zone_label(zone, language) for zone in zones)
        raise Refusal("zone-country", cities=cities)
    return zones[0] if zones else None


def zone_label(zone: tzinfo, language: str) -> str:
    """Name a zone by its city, or else by its offset."""
    if "/" not in str(zone):
        return str(zone)
    return get_timezone_location(zone, language, return_city=True)


def _one_per_clock(keys: Iterable[str], year: int) -> list[ZoneInfo]:
    """Keep the best known of the zones that agree in winter and in summer, from west to east."""
    clocks: dict[tuple[timedelta, ...], ZoneInfo] = {}
    for zone in map(ZoneInfo, sorted(keys, key=lambda key: key not in _WELL_KNOWN)):
        offsets = tuple(
            zone.utcoffset(datetime(year, month, 15, tzinfo=zone)) or timedelta() for month in (1, 7)
        )
        clocks.setdefault(offsets, zone)
    return [clocks[offsets] for offsets in sorted(clocks)]


@cache
def _known() -> list[str]:
    return sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS))


@cache
def _countries() -> dict[str, list[str]]:
    """Return each country's zones, by its names."""
    territories = [Locale.parse(language).territories for language in LANGUAGES]
    return {
        fold(name): [zone for zone in zones if zone in _known()]
        for country, zones in get_global("territory_zones").items()
        for name in (
            *(names[country] for names in territories if country in names),
            *_SHORT_NAMES.get(country, ()),
        )
    }


@cache
def _zones() -> dict[str, str]:
    """Return the zones by their full names, cities and usual names."""
    known = _known()
    named: dict[str, str] = {}
    for locale in map(Locale.parse, LANGUAGES):
        cities = {zone: names["city"] for zone, names in locale.time_zones.items() if "city" in names}
        named |= {fold(city): zone for zone, city in cities.items() if zone in known}
    named |= {fold(name): zone for zone in known for name in (zone, zone.rpartition("/")[2])}
    return named | {name: zone for zone, names in _USUAL.items() for name in names.split(", ")}
