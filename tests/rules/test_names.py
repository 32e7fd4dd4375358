"""Names in any script."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.character import Character
from rules.house import House, Item
from rules.language.catalog import Catalog
from rules.language.names import Option, by_key, clean_name, find, fold, key_for
from rules.sheet import Entry, Sheet
from rules.systems.forum.stats import potential_named
from rules.text import Refusal

CATALOG = Catalog(["rules"])
SCOTLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{code}\x7f") for code in ("gbsct", "gbwls")
)
DIFFERENT = [
    ("ハル", "バル"),
    ("バル", "パル"),
    ("कुल", "कल"),
    ("राम", "रम"),
    ("มิน", "มีน"),
    ("ขาว", "ข้าว"),
    ("Зой", "Зои"),
    ("Їжак", "Іжак"),
    ("하나", "한아"),
    ("🐺", "🦊"),
    (SCOTLAND, WALES),
]
ALIKE = [
    *(("Morgane", styled) for styled in ("𝓜𝓸𝓻𝓰𝓪𝓷𝓮", "Ｍｏｒｇａｎｅ", "ᴍᴏʀɢᴀɴᴇ", "🅼🅾🆁🅶🅰🅽🅴", "Ⓜⓞⓡⓖⓐⓝⓔ")),
    ("Morgane", "M\u0336or\u00adga\u3164ne\u200b"),
    ("STRASSE", "Straße"),
    ("isik", "Işık"),
    ("ILKER", "İlker"),
    ("Lukasz", "Łukasz"),
    ("Aelis", "Aëlis"),
    ("Петр", "Пётр"),
    ("Андрей", "АНДРЕ\u0301И\u0306"),
    ("ΟΔΥΣΣΕΑΣ", "Οδυσσέας"),
    ("محمد", "مُحَمَّـد"),
    ("احمد", "أحمد"),
    ("דוד", "דָּוִד"),
    ("バル", "ﾊﾞﾙ"),
    ("한", "\u1112\u1161\u11ab"),
    ("❤", "❤\ufe0f"),
    ("Garde 3", "Garde ٣"),
]
UNSEEN = (
    "\u3164\uffa0\u115f\u1160\u2800\u200d\u2060\u00ad\u034f\u17b4\u180e\ufe0f\u0301\u3000\U000e0041\U0001d159"
)


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_a_mark_that_makes_another_word_makes_another_name(one, other):
    assert fold(clean_name(one)) != fold(clean_name(other))
    assert find(one, [Option("id", other)], CATALOG) is None


@pytest.mark.parametrize(("typed", "name"), ALIKE)
def test_a_name_is_found_as_a_plain_keyboard_types_it(typed, name):
    assert find(typed, [Option("other", "Bran"), Option("id", clean_name(name))], CATALOG).key == "id"


@pytest.mark.parametrize("typed", [*UNSEEN, UNSEEN])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(Refusal, match="name-empty"):
        clean_name(typed)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters(categories=("L", "N", "Zs", "So"))))
def test_a_key_names_what_it_was_made_from(name):
    assert fold(fold(name)) == fold(name)


def test_an_item_stored_by_the_first_release_is_found_and_not_overwritten():
    stored = Item("バル", "weapon")
    house = House(items={"ハル": stored})
    assert (house.item("バル"), house.item("ハル")) == (stored, None)
    assert key_for("バル", house.items) == "ハル" != key_for("ハル", house.items)


def test_items_that_the_first_release_told_apart_are_both_kept():
    bows = [Item("Łuk", "weapon"), Item("Luk", "armour")]
    assert [House(items=by_key(bows)).item(bow.name) for bow in bows] == bows


def test_wear_stored_by_the_first_release_stays_on_its_shield():
    sheet = Sheet(gear=(Entry("Большой щит"), Entry("shield")))
    hero = Character("id", "Bran", sheet, tracks={"wear:большои щит": 2, "wear:shield": 1, "damage": 3})
    assert [hero.track(f"wear:{entry.key}") for entry in sheet.gear] == [2, 1]
    assert hero.track("damage") == 3


def test_a_tables_own_potential_keeps_the_key_that_sheets_store():
    assert potential_named(House({"potentials": "Бой"}), "бой").key == "бои"
