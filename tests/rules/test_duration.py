from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.language.catalog import LANGUAGES, Catalog, Voice
from rules.text import Refusal
from rules.typed.duration import duration_text, read_duration

CENTURY = 52_560_000
VOICES = {language: Voice(Catalog(["rules"]), language) for language in LANGUAGES}

READ = {
    30: ["30 min", "30mn", "half an hour", "une demi-heure"],
    90: ["90 min", "1,5 h", "1.5 hours", "1h30m", "1 heure 30", "une heure et demie", "an hour and a half"],
    240: ["4h", "4 H", " 4\u00a0heures ", "four hours", "4h00"],
    241: ["4 h 01", "4h01", "4 h 1 min", "4 hours and 1 minute"],
    270: ["4h30", "4h30min"],
    1680: ["1 day 4 hours", "1d4h", "1 jour et 4 heures", "1 day, 4 hours"],
    4320: ["3 jours", "3j", "3d", "trois journées"],
    10_080: ["une semaine", "a week", "1 sem."],
    20_160: ["2 weeks", "2w", "dans une quinzaine"],
    45: ["trois quarts d’heure"],
    20: ["vingt minutes", "twenty min"],
    43_200: ["1 mois", "one month"],
    525_600: ["un an", "1 année"],
    CENTURY: ["100 years"],
}
REFUSED = {
    "duration-unclear": ["4", "4:30", "3m", "2 s", "1h5", "4h60", "1 day 4"],
    "duration-invalid": ["", "soon", "h", "1,000 days", "1e3 h", "4h -30 min", "2-3 days", "1/2 h", "2² h"],
    "duration-disordered": ["2h 3h", "4 hours 1 day"],
    "duration-not-positive": ["0h", "0 jours", "-4h", "−1 day"],
    "duration-too-fine": ["0.5 min", "1,01 h"],
    "duration-too-long": ["101 ans", "100 years 1 min", "9" * 90 + "h"],
    "text-too-long": ["1" * 5000 + "h"],
}


@pytest.mark.parametrize(("typed", "minutes"), [(t, m) for m, forms in READ.items() for t in forms])
def test_durations_are_read_as_people_type_them(typed, minutes):
    assert read_duration(typed) == minutes


@pytest.mark.parametrize(("typed", "reason"), [(t, r) for r, forms in REFUSED.items() for t in forms])
def test_a_doubtful_duration_is_refused_with_its_reason(typed, reason):
    with pytest.raises(Refusal) as refusal:
        read_duration(typed)
    assert refusal.value.text.key == reason
    assert VOICES["en"](refusal.value.text) != VOICES["fr"](refusal.value.text)


@pytest.mark.parametrize(
    ("minutes", "english", "french"),
    [
        (0, "0 minutes", "0 minute"),
        (241, "4 hours 1 minute", "4 heures 1 minute"),
        (41_760, "29 days", "29 jours"),
        (20_160, "2 weeks", "2 semaines"),
        (43_200, "1 month", "1 mois"),
        (CENTURY, "100 years", "100 ans"),
    ],
)
def test_durations_are_put_into_words(minutes, english, french):
    assert [voice(duration_text(minutes)) for voice in VOICES.values()] == [english, french]


@settings(derandomize=True, deadline=None)
@given(st.integers(1, CENTURY) | st.integers(1, 36_500).map(lambda days: days * 1440))
def test_what_is_written_reads_back(minutes):
    assert {read_duration(voice(duration_text(minutes))) for voice in VOICES.values()} == {minutes}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from([*"0149 ,.-hjm", "demi", " et demi", "an", "une "])).map("".join))
def test_any_text_gives_a_duration_or_a_refusal(typed):
    with suppress(Refusal):
        assert 1 <= read_duration(typed) <= CENTURY
