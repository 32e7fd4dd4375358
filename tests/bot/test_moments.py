"""Times as people say them. It is Wednesday 10 March 2027, 10:00 UTC, and Paris changes hour on the 28th."""

from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.clock.moments import plain, read_moment
from rules.text import Refusal

NOW = datetime(2027, 3, 10, 10, tzinfo=UTC)
READ = {
    "03-13 10:00": ["in 3 days", "dans 3 jours", "d’ici trois jours", "3 days from now", "3j"],
    "03-17 10:00": ["next week", "la semaine prochaine", "in a week"],
    "03-11 06:30": ["20h30", "dans 20h30"],
    "03-10 20:30": ["à 20h30", "20:30", "8:30 PM", "8.30pm", "ce soir 8h30", "21h30 Paris", "at 20:30"],
    "03-10 20:00": ["ce soir", "tonight", "this evening", "8pm", "8 p.m.", "tonight at 8", "à 20 heures"],
    "03-11 00:00": ["demain", "Tomorrow", "minuit", "ce soir à minuit", "jusqu’à demain", "12am"],
    "03-11 01:00": ["tonight at 1am", "cette nuit à 1h", "8pm EST", "8pm ET", "5pm PT"],
    "03-11 09:00": ["9am", "demain matin", "tomorrow morning", "à 9h"],
    "03-11 12:00": ["demain midi", "tomorrow at noon", "12pm tomorrow"],
    "03-11 20:00": ["tomorrow 8pm", "demain 20h", "demain soir", "demain à 21h heure de Paris", "jeudi, 20h"],
    "03-12 00:00": ["après-demain", "the day after tomorrow", "ven.", "le 12", "the 12th"],
    "03-13 00:00": ["this weekend", "ce week-end"],
    "03-13 18:00": ["dans 3 jours à 18h", "in 3 days at 6pm", "samedi 18h", "Sat 1pm New York time"],
    "03-14 00:00": ["14 mars", "March 14", "Mar 14th, 2027", "14/03", "3/14", "dimanche 14 mars", "14.03.27"],
    "03-14 18:00": [
        "2027-03-14 18:00",
        "2027-03-14T18:00:00Z",
        "2027-03-14T20:00+02:00",
        "14 mars 18h",
        "le 14 mars à 19h Europe/Paris",
        "March 14 at 1pm UTC-5",
        "<t:1805047200:R>",
        "<t:1805047200>",
    ],
    "03-15 00:00": ["Monday", "next Monday", "lundi prochain", "d'ici lundi", "Monday next week"],
    "03-17 00:00": ["mercredi"],
    "04-01 16:00": ["1er avril 18h Paris"],
}
REFUSED = {
    "moment-unreadable": [
        *("", "soon", "4", "in 4", "31 février", "25:00", "13pm", "demain lundi", "8pm Narnia", "noon 8pm"),
        *("<t:999999999999>", "March", "9999-12-31 24:00", "3 days ago", "last Monday", "lundi dernier"),
    ],
    "moment-which-half": ["tomorrow at 8"],
    "moment-which-month": ["03/04"],
    "moment-wrong-weekday": ["lundi 14 mars"],
    "zone-doubtful": ["8pm IST"],
    "zone-country": ["8pm Canada", "8pm USA", "20h États-Unis", "8pm Australia", "20h Brésil", "8pm Russia"],
    "text-too-long": ["demain " * 50],
}


def notes(typed):
    return [note.key for note in read_moment(typed, NOW, "fr", own=UTC).notes]


@pytest.mark.parametrize(("typed", "meant"), [(t, meant) for meant, forms in READ.items() for t in forms])
def test_a_time_is_read_as_people_say_it(typed, meant):
    assert read_moment(typed, NOW, "en", own=UTC).at == datetime.fromisoformat(f"2027-{meant}Z")


@pytest.mark.parametrize(("typed", "reason"), [(t, r) for r, forms in REFUSED.items() for t in forms])
def test_a_doubtful_time_is_refused_with_its_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_moment(typed, NOW, "en")


@pytest.mark.parametrize("typed", [typed for forms in READ.values() for typed in forms])
def test_a_time_means_the_same_once_a_button_has_carried_it(typed):
    assert read_moment(plain(typed), NOW, "en", own=UTC) == read_moment(typed, NOW, "en", own=UTC)


@pytest.mark.parametrize(
    "typed", ["vendredi 20h", "8pm", "demain", "ce soir", "2027-03-14", "in 3 days at 6pm"]
)
def test_no_time_zone_is_guessed(typed):
    assert read_moment(typed, NOW, "fr") is None


@pytest.mark.parametrize(
    ("hour", "zones"),
    [
        ("20:00", ["GMT", "UTC", "Dakar", "Sénégal"]),
        ("19:00", ["BST", "(BST)", "UK time", "Londres", "heure de Londres", "Ireland", "UTC+1", "Algérie"]),
        (
            "18:00",
            ["CEST", "CET", "heure française", "Belgique", "Bruxelles", "Genève", "Germany", "(UTC+2)"],
        ),
        ("16:00", ["La Réunion", "heure de la Réunion", "Dubaï"]),
        ("14:30", ["India", "GMT+5:30"]),
        ("11:00", ["JST", "Japon"]),
        ("10:00", ["AEST"]),
        ("09:00", ["Nouméa", "Nouvelle-Calédonie"]),
        ("00:00", ["EDT", "heure de l’Est", "Eastern Standard Time", "Montréal", "America/New_York", "HAE"]),
        ("01:00", ["CST", "CT", "central time"]),
        ("02:00", ["MST", "MDT"]),
    ],
)
def test_a_zone_is_named_as_people_name_it(hour, zones):
    read = {zone: f"{read_moment(f'July 1 8pm {zone}', NOW, 'en').at:%H:%M}" for zone in zones}
    assert read == dict.fromkeys(zones, hour)


@pytest.mark.parametrize(
    ("short", "own", "hour"), [("CST", "Asia/Shanghai", 12), ("IST", "Asia/Kolkata", 14)]
)
def test_an_abbreviation_of_one_s_own_zone_is_that_zone(short, own, hour):
    assert read_moment(f"8pm {short}", NOW, "en", own=ZoneInfo(own)).at.hour == hour


def test_a_date_that_has_gone_by_is_next_years():
    assert read_moment("03/02", NOW, "fr", own=UTC).at == datetime(2028, 2, 3, tzinfo=UTC)


def test_every_assumption_is_told():
    assert notes("20h30") == ["moment-as-length"]
    assert notes("ce soir") == ["moment-hour-assumed", "moment-zone"]
    assert notes("demain 20h Paris") == ["moment-zone"]
    assert notes("24h") == notes("dans 20h30") == notes("<t:1805047200>") == []


WORDS = ["demain", "lundi", "mar", "14", "0", "99", "h", ":", "/", "pm", "à", "soir", "UTC+", "Paris", " "]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join) | st.lists(st.sampled_from(WORDS)).map("".join)
)
def test_any_text_gives_a_moment_or_a_refusal(typed):
    with suppress(Refusal):
        assert read_moment(typed, NOW, "fr", own=UTC).at.tzinfo is UTC
