import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.language.catalog import LANGUAGES, Catalog, Voice
from rules.language.folding import fold
from rules.language.names import one_line
from rules.sheet import Entry, Section, Stat
from rules.text import Refusal
from rules.typed.entries import read_entries, write_entries
from rules.typed.numbers import read_number, read_stats

CATALOG = Catalog(["rules"])
STATS = (
    Stat("physique", "Physique", ("FOR",)),
    Stat("action", "Action"),
    Stat("sens", "6e sens"),
    Stat("pv", "PV", maximum=99_999),
)
SWORD, DODGE = Entry("Épée", 85), Entry("Esquive", 60)


def refusal(read, *args):
    with pytest.raises(Refusal) as caught:
        read(*args)
    assert len({Voice(CATALOG, language)(caught.value.text) for language in LANGUAGES}) == 2
    return caught.value.text.key


@pytest.mark.parametrize(
    "typed",
    [
        "Physique 7, Action 6",
        "Physique 7 Action 6",
        "Physique 7 / Action 6",
        "Physique 7/Action 6",
        "Physique 7 - Action 6",
        "Physique 7 et Action 6.",
        "FOR: 7 | action = 6",
        "7 en Physique, 6 en Action",
        "7 en Physique et 6 points d'Action",
        "7 Physique 6 Action",
        "Physique7 Action6",
        "Physique7Action6",
        "Physique (7) Action (6)",
        "- Physique : 7\r\n- Action : 6",
        "- Physique : 7 - Action : 6",
        "1. Physique 7\r2. Action 6",
        "• Physique\u00a0:\u202f7 • Action 6",
        "**Physique** : 7, *Action* : **6**",
        "[b]Physique :[/b] 7 [color=#f00]Action[/color] 6",
        "Physique 7,0, Action 6.00",
        "Physique 7 %;Action 6%",
    ],
)
def test_stats_as_people_type_them(typed):
    assert read_stats(typed, STATS, CATALOG) == {"physique": 7, "action": 6}


def test_a_stat_may_have_a_digit_in_its_name_or_a_space_in_its_score():
    assert read_stats("6e sens 4, PV 1 200", STATS, CATALOG) == {"sens": 4, "pv": 1200}


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("7 6", "stat-without-score"),
        ("Physique", "stat-without-score"),
        ("Physique 7 Action", "stat-without-score"),
        ("7 Physique 6", "stat-without-score"),
        ("Physique 7 8", "stat-without-score"),
        ("Physique 2d6", "number-invalid"),
        ("Physique 7,5", "number-invalid"),
        ("Physique 7/10", "number-invalid"),
        ("Physique -7", "number-invalid"),
        ("Physique 1000", "number-invalid"),
        ("PV 1,000", "number-invalid"),
        ("Physique 7 FOR 7", "list-repeats"),
        ("Charme 7", "name-unknown"),
    ],
)
def test_unclear_stats_are_refused(typed, key):
    assert refusal(read_stats, typed, STATS, CATALOG) == key


@pytest.mark.parametrize(
    "typed",
    [
        "Épée 85, Esquive 60",
        "Épée 85,Esquive 60.",
        "Épée 85 Esquive 60",
        "Épée 85 et Esquive 60",
        "Épée 85 % Esquive 60 %",
        "Épée (85%), Esquive (60)",
        "Épée (85%) Esquive (60%)",
        "Épée : 85 / Esquive = 60",
        "Épée - 85; Esquive ..... 60",
        "Épée85, Esquive60%",
        "85 % Épée, 60 en Esquive",
        "- Épée 85\n- Esquive 60",
        "- Épée - 85 - Esquive - 60",
        "[list][*]Épée 85[*][b]Esquive[/b] 60[/list]",
        "**Épée** 85,0 | _Esquive_ 60",
    ],
)
def test_scores_as_people_type_them(typed):
    assert read_entries(typed) == (SWORD, DODGE)


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("3 potions", Entry("potions", count=3)),
        ("3x potion", Entry("potion", count=3)),
        ("potion x3", Entry("potion", count=3)),
        ("potion (×3)", Entry("potion", count=3)),
        ("potion x 3 (soin)", Entry("potion", None, ("soin",), 3)),
        ("1 500 pièces d’or", Entry("pièces d’or", count=1500)),
        ("Lame noire +18", Entry("Lame noire", 18)),
        ("Lame noire (+18)", Entry("Lame noire", 18)),
        ("Dague +2 x3", Entry("Dague", 2, count=3)),
        ("Cotte de mailles", Entry("Cotte de mailles")),
        ("Croc-de-lune (arme, 1d6+1)", Entry("Croc-de-lune", None, ("arme", "1d6+1"))),
        ("Croc-de-lune [arme]", Entry("Croc-de-lune", None, ("arme",))),
        ("Épée en bois (rien)", Entry("Épée en bois", None, ("rien",))),
        ("Hache 1d8 + 2", Entry("Hache", None, ("1d8 + 2",))),
        ("Épée à 2 mains 60", Entry("Épée à 2 mains", 60)),
        ("2 handed sword 60", Entry("2 handed sword", 60)),
        ("Anneau des 7 Mers", Entry("Anneau des 7 Mers")),
        ("10 m de corde", Entry("10 m de corde")),
        ("Lire/écrire 40", Entry("Lire/écrire", 40)),
        ('"Clé 12, dite ""la Grise""" ×2', Entry('Clé 12, dite "la Grise"', count=2)),
    ],
)
def test_one_entry(typed, entry):
    assert read_entries(typed) == (entry,)


@pytest.mark.parametrize("typed", ["", " ", "-", "—", "aucun", "Aucune.", "None", "*néant*", "n/a", "- rien"])
def test_words_for_an_empty_list(typed):
    assert read_entries(typed) == ()


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Épée 85, epee 60", "list-entry-repeats"),
        ("Épée 85 Esquive", "list-entry-unclear"),
        ("Épée 85 60", "list-entry-unclear"),
        ("Épée (85 %) 60", "list-entry-unclear"),
        ("Épée, 85", "list-entry-unclear"),
        ("3 potions x2", "list-entry-unclear"),
        ("Épée 8,5", "number-invalid"),
        ("potion x0", "number-invalid"),
        ("Épée (arme", "list-brackets"),
        ("Épée (" + "a" * 151 + ")", "list-tags-too-long"),
        ("Flèches (20)", "list-score-or-count"),
        ("a," * 101, "list-too-long"),
        ("a" * 30_001, "text-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_unclear_entries_are_refused(typed, key):
    assert refusal(read_entries, typed, Section.GEAR) == key


@pytest.mark.parametrize(("typed", "number"), [("8,0", 8), ("85\u202f%", 85), ("+3", 3), ("−3", -3)])
def test_numbers(typed, number):
    assert read_number(typed, "n", low=-5) == number


PIECES = st.sampled_from([*"aÉx×d 123,;:()[]\"'*_-+=@%/|•.", "aucun", "et ", "[b]", " 85", "1d6", " en "])
JUMBLE = st.lists(PIECES, max_size=12).map("".join)
NAMES = (JUMBLE | st.text(max_size=20)).map(one_line).filter(fold)
ENTRIES = st.builds(
    Entry,
    NAMES,
    st.none() | st.integers(0, 999),
    st.lists(st.sampled_from(["arme", "1d6+2", "à 2 mains"]), max_size=3).map(tuple),
    st.integers(1, 2000),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(ENTRIES, max_size=4, unique_by=lambda entry: entry.key))
def test_a_written_list_reads_back(entries):
    assert read_entries(write_entries(entries), Section.GEAR) == tuple(entries)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(JUMBLE, JUMBLE)
def test_whatever_is_read_can_be_written(name, tags):
    try:
        entries = read_entries(f"{name} ({tags})")
    except Refusal as refused:
        assert re.match("list|name|number", refused.text.key)
    else:
        assert read_entries(write_entries(entries)) == entries


def test_ordinary_entries_are_written_without_quotes():
    entries = (SWORD, Entry("Croc-de-lune", None, ("arme",)), Entry("Potion", count=3))
    assert write_entries(entries) == "Épée 85, Croc-de-lune (arme), Potion ×3"
