import pytest
from sqlalchemy import select

from bot.store import tables
from tests.e2e.characters.steps import CONAN_STATS, stored
from tests.sampling import sampled


async def defined(table):
    [(house,)] = await table.rows(select(tables.campaigns.c.house))
    return {item.name: dict(item.properties) for item in house.items.values()}


async def test_a_defined_weapon_counts_in_the_formula(forum):
    await forum.narrator.do("item define", name="Fendoir", kind="arme", properties="bonus: 5")
    assert "Bran gains Fendoir" in await forum.narrator.posting("item give", character="Bran", item="fendoir")
    assert "weapon 5" in await forum.bob.act("attack", target="Garde 1", using="Fendoir")
    await forum.narrator.do("item take", character="Bran", item="Fendoir")
    assert "sent back" in (await forum.bob.do("character show")).text.lower()


async def test_properties_are_read_in_either_language(conan):
    typed = "dégâts 2d6, structure = 15, two handed, missile non"
    seen = await conan.narrator.do("item define", name="Croc", kind="weapon", properties=typed)
    expected = {"damage": "2d6", "structure": 15, "two_handed": True, "missile": False}
    assert await defined(conan) == {"Croc": expected}
    await seen.tap("Drop")
    assert await defined(conan) == {}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("weight 3", "structure"),
        ("structure 0", "1 to 999"),
        ("base 1, base 2", "twice"),
        ("damage", "value"),
    ],
)
async def test_a_wrong_property_is_refused(conan, typed, cause):
    seen = await conan.narrator.run("item define", name="Croc", kind="weapon", properties=typed)
    assert seen.refused and cause in seen.text.lower() and await defined(conan) == {}


@pytest.mark.parametrize("locale", ["en-US", "fr"])
@pytest.mark.parametrize("system", sampled(["forum", "basic-conan", "loup-ardent"]))
async def test_whatever_autocomplete_offers_is_accepted(table, system, locale):
    narrator = table.narrator
    table.speak(locale, narrator)
    await narrator.do("campaign create", name="Essai", system=system)
    pregen = list(await narrator.suggest("character create", "pregen"))[1]
    await narrator.do("character create", name="Cobaye", pregen=pregen)
    for kind in await narrator.suggest("item define", "kind"):
        offers = await narrator.suggest("item define", "properties", name="Chose", kind=kind)
        valued = [offer for offer in offers if not offer.endswith(":")]
        await narrator.do("item define", name="Chose", kind=kind, properties=", ".join(valued))
    tracks = await narrator.suggest("adjust", "track", character="Cobaye")
    for track in tracks:
        value, *_ = await narrator.suggest("adjust", "value", character="Cobaye", track=track)
        await narrator.do("adjust", character="Cobaye", track=track, value=value)
    assert tracks


async def test_things_are_counted_and_a_spell_goes_with_the_spells(forum):
    narrator = forum.narrator
    await narrator.do("item define", name="Givre", kind="spell", properties="effect attack, difficulty 14")
    await narrator.do("item give", character="Aëlis, Bran", item="Potion de soin", count=3)
    await narrator.do("item give", character="Bran", item="Givre")
    await narrator.do("item take", character="Bran", item="potion", count=2)
    assert "only 1" in await narrator.run("item take", character="Bran", item="potion", count=2)
    assert (await narrator.run("item give", character="Bran", item="Givre")).refused
    assert (await narrator.run("item give", character="Bran", item="corde", count=-1)).refused
    bran, aelis = [(await stored(forum, name)).sheet for name in ("Bran", "Aëlis")]
    assert (bran.gear[-1].count, aelis.gear[-1].count, bran.spells[0].name) == (1, 3, "Givre")


async def test_a_new_shield_does_not_inherit_the_old_ones_wear(conan):
    await conan.alice.do("character create", name="Hadrec", pregen="mercenary")
    await conan.narrator.do("adjust", character="Hadrec", track="shield", value="-4")
    await conan.narrator.do("adjust", character="Hadrec", track="pv", value="-2")
    tracks = await conan.tracks("Hadrec")
    assert tracks.pop("wear:shield") == 4
    await conan.narrator.do("item take", character="Hadrec", item="shield")
    assert tracks and await conan.tracks("Hadrec") == tracks


async def test_a_value_is_a_level_a_number_or_a_step(forum):
    for typed, level in [("modérée", 3), ("-1", 2), ("+1", 3), ("1", 1), ("-9", 0)]:
        await forum.narrator.do("adjust", character="Bran", track="blessure", value=typed)
        assert (await forum.tracks("Bran")).get("wound", 0) == level, typed
    for typed in ("9", "sore", "+x"):
        assert (await forum.narrator.run("adjust", character="Bran", track="wound", value=typed)).refused
    public = await forum.narrator.posting(
        "adjust", character="Bran", track="care", value="oui", reason="Hospice"
    )
    assert "off → on (Hospice)" in public


async def test_an_adjustment_keeps_an_npcs_numbers_from_players(conan):
    await conan.narrator.do("npc add", name="Ogre", stats=CONAN_STATS.replace("CON 14", "CON 901"))
    seen = await conan.narrator.do("adjust", character="Ogre", track="pv", value="-40", reason="Rockfall")
    assert "457 → 417" in seen  # (901 + 13) / 2
    assert "adjusts Ogre (Rockfall)" in conan.public() and "457 →" not in conan.public()
    assert "417" not in await conan.alice.do("character list")


async def test_a_phone_may_send_a_suggestion_s_label_in_place_of_its_value(forum):
    await forum.narrator.do("item give", character="Bran", item="shield")
    await forum.narrator.do("item give", character="Bran", item="shield", section="skills")
    for label in await forum.narrator.suggest("item take", "item", "shield", character="Bran"):
        before = (await stored(forum, "Bran")).sheet
        await forum.narrator.do("item take", character="Bran", item=label)
        after = (await stored(forum, "Bran")).sheet
        assert (before.gear != after.gear, before.skills != after.skills) == (
            "Gear" in label,
            "Skills" in label,
        )
    assert "shield" not in str(after)
