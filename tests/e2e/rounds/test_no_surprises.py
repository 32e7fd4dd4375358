"""People are told what a tap will cost, and what a narrator has done to their words."""

from tests.e2e.steps import open_solo
from tests.e2e.table import words


async def test_a_trade_says_what_is_given_and_gained(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Guard")
    await table.narrator.do("adjust", character="Wolf", track="PV", value="30")
    table.speak("fr", table.narrator)
    offer = await table.narrator.tap(table.board(), "Trade")
    assert "Il reste 30 PV et 50 de Pouvoir. L’échange est immédiat et définitif." in offer
    assert "Pouvoir à 70" in await offer.tap("−20 PV, +20 de Pouvoir")
    assert "Pouvoir à 77" in await table.narrator.act("trade", detail="7")


async def test_a_player_is_told_when_a_narrator_changes_their_prose(forum):
    def post(text):
        return next(message for message in forum.posts() if text in words(message))

    await forum.alice.act("attack", target="Garde 1", text="Je charje.")
    await (await forum.alice.menu("Edit post", post("Je charje."))).submit(text="Je charge.")
    await forum.narrator.act("attack", character="Aëlis", target="Garde 2")
    assert "a post of yours" not in await forum.alice.do("help")
    await (await forum.narrator.menu("Edit post", post("Je charge."))).submit(text="Elle charge.")
    assert "The narrator has edited a post of yours, from round 1" in await forum.alice.do("help")
    await forum.narrator.act("defend", character="Aëlis", text="Elle recule.")
    assert "edited a post of yours" in await forum.alice.do("help")
    await forum.bob.do("say", text="Oups.")
    await forum.narrator.menu("Delete post", post("Oups."))
    assert "taken a post of yours out of the story" in await forum.bob.do("help")
