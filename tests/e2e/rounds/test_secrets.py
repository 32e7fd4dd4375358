"""Marker names and scores are planted, then sought in everything that a player can obtain."""

import re

import pytest

from rules.house import House
from rules.systems import built_in
from tests.e2e.steps import NAME, PROSE, correct_after_a_fix
from tests.sampling import sampled

SCORE = 737
LOOKS = [
    ("campaign show", {}),
    ("character list", {}),
    ("character show", {}),
    ("character show", {"character": "Brute"}),
    ("character show", {"character": "Zxq"}),
    ("character export", {"character": "Brute"}),
    ("act", {"action": "attack", "target": "nobody"}),
    ("act", {"action": "attack", "character": "Brute"}),
    ("check", {"skill": "x", "character": "Brute"}),
    ("round review", {}),
    ("round verify", {}),
    ("campaign transcript", {}),
    ("campaign transcript", {"format": "html"}),
    ("campaign export", {}),
    ("recap", {}),
    ("recap", {"secrets": True}),
    ("help", {}),
    ("inbox", {}),
]
COMPLETIONS = [
    ("act", "target"),
    ("act", "character"),
    ("character show", "character"),
    ("round correct", "character"),
    ("scene remove", "character"),
    ("npc reveal", "character"),
    ("npc add", "template"),
    ("adjust", "character"),
]


async def everything(table, user):
    """Gather all that a user can get the bot to show."""
    texts = []
    for command, options in LOOKS:
        seen = await user.run(command, **options)
        texts += [seen.text, *(data.decode(errors="replace") for data in (await seen.files()).values())]
    for command, option in COMPLETIONS:
        texts += await user.suggest(command, option)
    texts += await user.suggest("act", "using", character="Brute", action="attack")
    texts += await user.suggest("adjust", "track", character="Brute")
    for label in ("Attack", "More", "Write", "Review"):
        seen = await user.tap(table.board(), label)
        texts += [seen.text, str(seen.form)]
    for number in range(1, 40, 3):
        texts.append((await user.forge(f"b:dice:{number}")).text)
    # Ids, seeds and hashes are random, so they may hold any digits.
    return re.sub(r"[0-9a-f]{6,}", "", "\n".join([table.public(), *texts]))


@pytest.mark.parametrize("key", sampled(built_in()))
async def test_players_find_no_hidden_name_and_no_npc_score(table, key):
    system, narrator = built_in()[key], table.narrator
    stats = ", ".join(f"{stat.key} {SCORE}" for stat in system.stats(House()))
    await narrator.do("campaign create", name="Secrets", system=key)
    for user, pregen in zip((table.alice, table.bob), system.pregens, strict=False):
        await user.do("character create", name=user.actor.name, pregen=pregen.key)
    await narrator.do("npc add", name="Brute", stats=stats)
    await narrator.do("npc add", name=NAME, template=system.bestiary[0].key, hidden=True)
    await narrator.do("npc save", character=NAME)
    await narrator.do("move", character=NAME, to=PROSE)
    await narrator.act("attack", character=NAME, target="bob", secret=True, text=PROSE)
    await narrator.act("attack", character="Brute", target=NAME)
    await table.alice.act("attack", target="Brute")
    await narrator.do("fight order", order=f"{NAME}, alice")
    await narrator.roll(f"1d6 # {PROSE}", secret=True)
    await narrator.resolve()
    await correct_after_a_fix(table, "alice")
    await narrator.act("attack", character="Brute", target="alice")
    await narrator.resolve()
    await narrator.do("round reopen", force=True)
    await narrator.do("fight end")
    await narrator.do("time night")
    await narrator.act("other", character="alice", target=NAME)

    known = await everything(table, narrator)
    assert all(str(marker) in known for marker in (NAME, PROSE, SCORE))
    for player in (table.alice, table.bob):
        found = await everything(table, player)
        for marker in (NAME, PROSE, str(SCORE)):
            assert marker not in found, found[max(0, found.find(marker) - 300) :][:500]


async def test_a_secret_blow_is_seen_without_its_author_and_starts_no_fight_until_then(forum):
    await forum.alice.act("attack", target="Garde 1", secret=True, text=PROSE)
    assert "🕯️" in forum.board_text()
    report = await forum.narrator.resolve(dice=[1, 1])
    assert "Something unseen befalls Garde 1" in report
    assert "Aëlis" not in report
    assert "⚔️ Round 2" in forum.board_text()
    assert "2d6 (1, 1)" in await forum.alice.do("inbox")
    assert PROSE in await forum.alice.do("recap", secrets=True)
    assert PROSE not in forum.public() + (await forum.bob.do("recap", secrets=True)).text
    assert b'"dice": []' in (await (await forum.bob.do("round verify")).files())["round-1.json"]


async def test_secret_prose_stays_secret_when_the_action_becomes_open(forum):
    await forum.alice.act("attack", target="Garde 1", secret=True, text=PROSE)
    await forum.alice.act("attack", target="Garde 2")
    assert PROSE not in forum.public()


async def test_the_narrator_can_show_npc_scores(forum):
    await forum.narrator.do("campaign settings", rule="npc_scores", value="on")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve(dice=[6, 5, 3, 3])
    assert "= 20" in await forum.bob.dice()


async def test_a_guard_s_dice_are_public_and_its_scores_are_not(forum):
    await forum.narrator.do("character edit", character="Garde 1", stats="Physique 9")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    receipt = await forum.narrator.run("round resolve", force=True, dice=[1, 2, 1, 1])
    seen = forum.public() + (await forum.bob.dice()).text
    assert "2d6 (1, 2)" in seen
    assert "Physique 9" not in seen
    assert "= 14" not in seen
    assert "Physique 9" in await receipt.tap("Dice")
