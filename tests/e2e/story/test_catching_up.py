"""A recap's order, its parts, and what it gives to someone who joins late."""

import re

import pytest

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.game.story import recap as recaps
from bot.store.documents import Role
from rules.events import Event


def in_order(text, *pieces):
    places = [text.index(piece) for piece in pieces]
    return places == sorted(places)


async def test_the_story_comes_first_and_a_cut_recap_goes_on_where_it_stopped(forum, monkeypatch):
    narrator, bob = forum.narrator, forum.bob
    await bob.do("recap")
    monkeypatch.setattr(recaps, "ENTRY_LIMIT", 2)
    for text in ("Un.", "Deux.", "Trois."):
        await narrator.do("narrate", text=text)
        await narrator.do("item give", character="Aëlis", item="ration")
        await forum.alice.roll("2d6")
    first = await bob.do("recap")
    assert in_order(first.text, "Un.", "Deux.", "Dice and accounts", " ration", "Read on", "awaited of you")
    assert "Trois." not in first and "roll no." not in first.text.lower()
    second = await first.tap("Read on")
    assert "Trois." in second and "Deux." not in second and "Read on" not in second
    assert "Nothing has happened" in await bob.do("recap")
    parts = [await bob.do("recap", rounds=5)]
    while "Read on" in parts[-1]:
        parts.append(await parts[-1].tap("Read on"))
    assert re.findall(r"(?m)^(Un|Deux|Trois)\.", "\n".join(map(str, parts))) == ["Un", "Deux", "Trois"]


@pytest.mark.parametrize("reads_messages", [True])
async def test_turns_in_brackets_and_a_nights_upkeep_stay_out_of_the_story(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    await forum.bob.do("recap")
    await forum.narrator.do("time night")
    for text in ("[attack Garde 1]", "[attack Garde 2]", "[Cour du fort]"):
        await forum.alice.post(text)
    story, _, accounts = (await forum.bob.do("recap")).text.partition("Dice and accounts")
    assert "night" in story and "[Cour du fort]" in story and "Garde" not in story and "spells" not in story
    assert "spells" in accounts and "Garde 2" in accounts and "Garde 1" not in accounts


async def test_a_recap_of_several_pages_is_unread_until_its_last_page(forum):
    for word in ("Un. ", "Deux. "):
        await forum.narrator.do("narrate", text=word * 600)
    assert "Deux." not in await forum.bob.do("recap")
    assert "Deux." in await (await forum.bob.do("recap")).whole()
    assert "Nothing has happened" in await forum.bob.do("recap")


async def test_a_replacement_catches_up_from_the_recap_alone(forum, monkeypatch):
    narrator, chloe = forum.narrator, forum.user("chloé")
    monkeypatch.setattr(recaps, "_FIRST_ROUNDS", 1)
    await narrator.do("note add", title="The Duke", text="He owes us gold.", **{"for": "all"})
    await narrator.do("note add", title="The twist", text="zqsecret")
    await forum.bob.do("character edit", background="Born at sea.")
    await narrator.do("scene new", title="The inn")
    await narrator.do("narrate", text="Orsin pours the ale.")
    await narrator.do("narrate", text="A letter comes.", place=await forum.thread())
    await narrator.do("scene new", title="zqplot", place=await forum.thread(name="apart", private=True))
    decision = [Event("Which way? North.")]
    await forum.game.write(
        Caller(narrator.id, forum.guild.id, forum.channel.id),
        lambda transaction: journal.tell(transaction.context(), decision, role=Role.DECISION),
    )
    await narrator.do("scene new", title="The pass")
    for text in ("Snow falls.", "Wolves howl."):
        await narrator.resolve(narration=text)
    await forum.bob.do("character lend", to=chloe.actor)

    first = await chloe.do("recap")
    told = await first.whole()
    opening = ("He owes us gold.", "Who is who", f"Bran · <@{chloe.id}>", "Born at sea.", "Aëlis", "Garde 1")
    past = ("The inn", "The pass", "What was decided", "Which way? North.", "Where things stand")
    assert in_order(told, *opening, *past, "Wolves howl.", "waiting for Bran")
    assert "zq" not in told and "Orsin" not in told and "/campaign transcript" in told
    assert in_order(told, "[The opening]", "[The inn]", "[thread]", "[The pass]")
    assert in_order(await (await first.choose("The inn")).whole(), "Orsin pours", "Snow falls.")
    again = await chloe.do("recap")
    assert "owes us" not in again and "owes us" in await again.tap("Story so far")
    for number in range(1, 30):
        assert "zq" not in await chloe.forge(f"b:recap-from:{number}")
