"""Checking a round's dice against its seal."""

import hashlib
import json
import re

from tests.e2e.table import dice_id


async def test_a_round_verifies_against_the_seal_posted_before_it(forum):
    [opening] = forum.with_dice()
    sealed = await forum.bob.dice()
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    working = await forum.bob.dice()
    verdict = await working.tap("Verify")
    [record] = map(json.loads, (await verdict.files()).values())
    assert await (await forum.bob.do("round verify")).files() == await verdict.files()
    assert dice_id(opening).endswith(record["commitment"]) and record["commitment"] in sealed
    assert record["seed"] in verdict and record["commitment"] in verdict and record["seed"] not in sealed
    assert not re.search("[0-9a-f]{16}", working.text)
    assert record["commitment"] not in forum.public() and record["seed"] not in forum.public()
    assert record["announced"]
    assert "failed" not in verdict
    assert (await forum.bob.run("round verify", round=2)).refused


async def test_every_take_is_sealed_whole_in_a_message_that_is_never_edited(forum):
    fix = {"character": "Aëlis", "modifier": 1}
    for mend in ("round correct", "round reopen", None):
        sealing = [message for message in forum.with_dice() if not dice_id(message).endswith(":")][-1]
        await forum.alice.act("attack", target="Garde 1", text="Encore.")
        await forum.narrator.resolve(narration="Le fer parle.")
        [record] = map(json.loads, (await (await forum.bob.do("round verify")).files()).values())
        assert dice_id(sealing).endswith(hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest())
        if mend:
            await forum.narrator.do(mend, **({"force": True} if "reopen" in mend else fix))
    assert [message.edited_at for message in forum.with_dice()] == [None] * 6


async def test_scripted_faces_do_not_verify(forum):
    await forum.narrator.do(
        "npc add", name="Soldat", count=8, stats="Physique 5, Action 5, Sensoriel 5, Mental 5", skills="Lance"
    )
    await forum.narrator.act("attack", character="Soldat", target="Bran")
    await forum.narrator.resolve(dice=[6] * 18)
    assert "verification failed" in await forum.bob.do("round verify")
