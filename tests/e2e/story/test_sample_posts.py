"""The first sample posts, through the bot: no turn of an awaited player is met with silence."""

import pytest

from rules.reading.asides import story_of
from tests.e2e.story.test_ordinary_posts import declared, read, reads_messages, replies, story
from tests.e2e.story.test_reactions_and_spoilers import ticked
from tests.rules.reading import judging
from tests.rules.reading.scenes import SCENES

__all__ = ["read", "reads_messages"]


@pytest.mark.slow
async def test_each_turn_is_declared_or_asked_about_and_no_aside_is_kept(read):
    *_, places, skills, gear, spells = SCENES["bridge", "fr"]
    narrator = read.narrator
    await narrator.do(
        "character edit", character="Aëlis", name="Maëlle", skills=skills, gear=gear, spells=spells
    )
    await narrator.do("item define", name="Boule de feu", kind="spell", properties="effect attack, targets 3")
    for name, side in (("Garde 3", "foes"), ("Morvan", "foes"), ("Orsin", "heroes")):
        await narrator.do("npc add", name=name, template="guard", side=side)
    await narrator.do("scene places", names=places)
    await narrator.do("fight start")
    for sample in judging.load(judging.SETS / "first.json"):
        if sample["language"] == "fr" and sample["kind"] != "story":
            post = await read.alice.post(sample["text"])
            is_asked = any(one.reference and one.reference.message_id == post.id for one in replies(read))
            is_played = bool(await declared(read))
            assert (is_played or is_asked) == (sample["kind"] != "aside"), sample["text"]
            assert not is_played or (sample["kind"] == "marked" and (post.id in ticked(read)) != is_asked)
            kept = [prose for _, prose in await story(read)]
            assert (story_of(sample["text"]) in kept) == (
                sample["kind"] != "aside" and "((dsl" not in sample["text"]
            )
            while await declared(read):
                await read.alice.act("withdraw")
