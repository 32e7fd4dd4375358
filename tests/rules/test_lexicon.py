"""The one way that every game finds known things in a line of a sheet."""

import pytest

from rules.language.lexicon import Lexicon

NAMES = ("épée", "épée longue", "couteau", "cuirasse", "dé pipé", "bâton au gui", "DEX")
THINGS = Lexicon((name, name) for name in NAMES)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("2 vieilles EPEES longues", [("épée", 2), ("épée longue", 2)]),
        ("Couteaux et l’épée", [("épée", 3), ("couteau", 0)]),
        ("Cuirasses", [("cuirasse", 0)]),
        ("Dés pipés", [("dé pipé", 0)]),
        ("Bâtons aux guis", [("bâton au gui", 0)]),
        ("Longue épée", [("épée", 1)]),
        ("Épéiste", []),
        ("Dés", []),
        ("", []),
    ],
)
def test_whole_words_are_found_in_any_case_and_number(line, found):
    assert [(mention.thing, mention.start) for mention in THINGS.within(line)] == found


def test_a_thing_is_named_by_its_name_alone_less_the_fillers():
    things = Lexicon([("hache de guerre", "axe"), ("le", "article")], frozenset(("de", "la", "le")))
    typed = ("La hache guerre", "Grande hache de guerre", "Le", "La")
    assert [things.named(name) for name in typed] == ["axe", None, "article", None]
