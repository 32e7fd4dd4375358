"""Lists in /item give, /item take and /character edit, and money in them."""

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import holdings


async def test_a_list_is_given_and_taken_in_one_line_or_not_at_all(forum):
    narrator = forum.narrator
    told = await narrator.posting("item give", character="Bran", item="Rope, Potion ×2, 3 torches, 20 gold")
    assert told == "🎁 Bran gains Rope, Potion ×2, torches ×3, gold ×20"
    had = await holdings(forum, "Bran")
    assert had == {"hache": 1, "Rope": 1, "Potion": 2, "torches": 3, "gold": 20}
    for command, item, count, cause in [
        ("item take", "Rope, 3 potions", None, "only 2"),
        ("item take", "Rope, 21 gp", None, "only 20"),
        ("item take", "Rope, Rope", None, "only 0"),
        ("item take", "Rope, Lute", None, "Lute"),
        ("item give", "Lute, Rope (silk)", None, "not quite the same"),
        ("item give", "Lute, Drum", 2, "for one thing"),
    ]:
        seen = await narrator.run(command, character="Bran", item=item, **({"count": count} if count else {}))
        assert seen.refused and cause in seen and await holdings(forum, "Bran") == had, seen
    told = await narrator.posting("item take", character="Bran", item="rope, 2 potions, torch, 5 gp")
    assert told == "📤 Bran loses Rope, Potion ×2, torches, gold ×5"
    await narrator.do("item give", character="Bran", item='"Bread, stale" ×3, Torch')
    await narrator.do("item take", character="Bran", item="Bread, stale", count=2)
    assert await holdings(forum, "Bran") == {"hache": 1, "torches": 3, "Bread, stale": 1, "gold": 15}


async def test_one_coin_makes_one_purse(forum):
    narrator = forum.narrator
    await narrator.do("character edit", character="Bran", gear="Gold 20, 5 gp")
    assert "Counters: Gold 25" in await forum.bob.do("character show")
    assert "gold 30" in await narrator.do("item give", character="Bran", item="gold", count=5)
    assert list(await narrator.suggest("item take", "item", "gol", character="Bran")) == ["gold (Gear)"]
    await narrator.do("item take", character="Bran", item="po", count=12)
    assert await holdings(forum, "Bran") == {"gold": 18}


async def test_signs_edit_a_list_and_wait_for_the_same_approval(forum):
    bob = forum.bob
    await bob.do("character edit", skills="–Athlétisme +Natation")
    assert "has only Hache, Natation" in await bob.run("character edit", skills="-Athlétisme")
    await bob.do("say", text="Bran stretches.")
    await bob.do("character edit", gear="+Rope")
    await bob.do("character edit", gear="+2 torches")
    assert await holdings(forum, "Bran") == {"hache": 1}
    await forum.narrator.do("character approve", character="Bran")
    assert await holdings(forum, "Bran") == {"hache": 1, "Rope": 1, "torches": 2}
    assert [skill.name for skill in (await stored(forum, "Bran")).sheet.skills] == ["Hache", "Natation"]


async def test_a_counter_named_like_a_gauge_is_asked_about(forum):
    asked = await forum.narrator.run("counter", character="Bran", name="wound", value="2")
    assert "/adjust" in asked and await holdings(forum, "Bran") == {"hache": 1}
    await asked.tap("Make the counter")
    assert "2 → 3" in await forum.narrator.do("counter", character="Bran", name="wound", value="+1")
