"""Taps offer a favour to one's own side, and never choose what to use up."""

from tests.e2e.table import controls


def labels(seen):
    return [control["label"].partition(" · ")[0] for control in controls(seen.messages[-1])]


async def start(table, action):
    return await (await table.alice.tap(table.board(), "More")).choose(action)


async def test_a_blessing_offers_the_heroes_and_foes_only_on_request(forum):
    blessing = "gives Blessed, modifier 2, rounds 2, targets 2"
    await forum.narrator.do("item define", name="Bless", kind="spell", properties=blessing)
    await forum.narrator.do("item give", character="Aëlis", item="Bless")

    async def ask():
        return await (await start(forum, "Cast")).tap("Bless")

    offered = await ask()
    assert [label for label in labels(offered) if "Garde" in label or "foes" in label.lower()] == []
    assert "Bless" in await offered.tap(next(one for one in labels(offered) if "heroes" in one.lower()))
    assert "→ Aëlis, Bran" in forum.board_text()
    assert "→ Aëlis, Bran" in await (await (await ask()).tap("Several")).submit()
    others = await (await ask()).tap("Someone else")
    assert labels(others) == ["Garde 1", "Garde 2"]
    assert "→ Garde 2" in await others.tap("Garde 2")


async def test_two_kinds_of_potion_are_a_question(forum):
    for potion in ("Petite potion", "Grande potion"):
        await forum.narrator.do("item give", character="Aëlis", item=potion)
    await forum.narrator.do("adjust", character="Aëlis", track="wound", value="light")
    question = await start(forum, "otion")
    assert labels(question) == ["Petite potion", "Grande potion"]
    assert "Grande potion" in await question.tap("Grande")
    await forum.narrator.resolve()
    await forum.narrator.do("adjust", character="Aëlis", track="wound", value="light")
    assert "Petite potion" in await start(forum, "otion")
    assert "Aëlis" not in forum.awaited()


async def test_a_potion_never_goes_unasked_to_the_only_wounded_foe(forum):
    await forum.narrator.do("item give", character="Aëlis", item="Potion")
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="light")
    assert labels(await start(forum, "otion")) == ["Garde 1"]
    assert "Aëlis" in forum.awaited()
