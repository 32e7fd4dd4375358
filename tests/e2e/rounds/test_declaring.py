"""Declaring, changing and withdrawing an action."""

import asyncio

import pytest

from bot.game.core.context import Caller
from bot.game.rounds import declarations, resolving
from bot.game.turns.slots import Typed
from bot.ui.responder import in_campaign
from rules.text import Refusal
from tests.e2e.steps import open_solo
from tests.e2e.table import controls, words


async def test_a_second_action_edits_the_first_post_and_keeps_its_prose(forum):
    await forum.alice.act("attack", target="Garde 1", text="Sus aux gardes !")
    await forum.alice.act("attack", target="Garde 2")
    [post] = [words(message) for message in forum.posts() if "Sus aux gardes" in words(message)]
    assert "⚔️ Attack → Garde 2" in post
    assert "Garde 1" not in post


async def test_prose_added_to_a_tapped_action_is_no_change(forum):
    receipt = await forum.alice.act("attack", target="Garde 1")
    await (await receipt.tap("Add prose")).submit(text="Sus aux gardes !")
    assert "Sus aux gardes !\n⚔️ Attack → Garde 1" in forum.public()


async def test_a_withdrawn_spell_costs_nothing_and_starts_no_fight(forum):
    await forum.alice.act("cast", using="Trait de feu", target="Garde 1")
    await forum.alice.act("withdraw")
    assert "Trait de feu" not in forum.public()
    assert forum.awaited() == ["Aëlis", "Bran"]
    assert "Nothing comes of it" in await forum.narrator.resolve()
    assert await forum.tracks("Aëlis") == {}


async def test_an_illegal_declaration_is_refused_in_private_with_its_prose(forum):
    before = forum.public()
    refusal = await forum.alice.run("act", action="attack", target="Bran", text="Trois pages de prose")
    assert refusal.refused
    assert "pvp" in refusal
    assert "Trois pages de prose" in refusal
    assert forum.public() == before
    await forum.narrator.do("campaign settings", rule="pvp", value="on")
    await forum.alice.act("attack", target="Bran")


async def test_what_is_done_at_once_offers_no_withdrawal(table):
    await open_solo(table)
    assert "Withdraw" in await table.narrator.act("pass")
    assert "Withdraw" not in await table.narrator.act("trade", detail="20")


@pytest.mark.races
async def test_simultaneous_declarations_are_kept_and_a_double_tap_resolves_once(forum):
    ticket = controls(forum.board())[-1]["custom_id"].split(":")[2]
    forum.game.listeners.clear()  # The simulator takes one actor at a time, so this goes to the game itself.

    def send(user, use_case, *args):
        caller = Caller(user.id, forum.guild.id, forum.channel.id)
        return forum.game.answer(caller, in_campaign(use_case, *args), writes="test")

    await asyncio.gather(
        send(forum.alice, declarations.act, "attack", Typed(target="Garde 1")),
        send(forum.bob, declarations.act, "attack", Typed(target="Garde 2")),
    )
    forum.script.faces = [1, 1, 1, 1] * 2
    taps = (send(forum.narrator, resolving.resolve_by_button, ticket, "1") for _ in range(2))
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    assert [outcome.text.key for outcome in outcomes if isinstance(outcome, Refusal)] == ["round-over"]
    # 11 against 9 is a contusion; twice over, it would be légère.
    assert [(await forum.tracks(name))["wound"] for name in ("Garde 1", "Garde 2")] == [1, 1]


async def test_nobody_drinks_one_of_two_potions_without_saying_which(forum):
    await forum.narrator.do("character edit", character="Bran", gear="hache, potion, Tonique (potion)")
    await forum.narrator.do("adjust", character="Bran", track="wound", value="light")
    assert "Which one? Bran has potion, Tonique." in await forum.bob.run("act", action="potion")
    assert "Tonique" in await forum.bob.act("potion", using="Tonique")
