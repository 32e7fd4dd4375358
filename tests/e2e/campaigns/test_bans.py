"""Keeping someone out."""

from tests.e2e.archive.test_moving import exported, move_house
from tests.e2e.characters.steps import STATS, names


async def test_a_banned_player_is_kept_out_until_the_ban_is_lifted(forum):
    narrator, bob = forum.narrator, forum.bob
    assert (await forum.alice.run("campaign ban", user=bob.actor)).refused
    assert (await narrator.run("campaign ban", user=narrator.actor)).refused
    await forum.alice.do("character lend", to=bob.actor)
    banned = await narrator.do("campaign ban", user=bob.actor)
    assert banned.private and "Bran" in banned and "Aëlis" not in banned

    before = forum.public()
    for seen in (
        await bob.run("say", text="Me revoilà."),
        await bob.run("character create", name="Bran II", stats=STATS),
        await bob.run("recap"),
        await bob.roll("2d6"),
        await bob.tap(forum.board(), "Write"),
        await forum.alice.run("character lend", to=bob.actor),
        await narrator.run("campaign narrator", user=bob.actor),
    ):
        assert seen.refused and "banned" in seen
    assert forum.public() == before and not await bob.suggest("act", "target")
    assert "La Marche" in await bob.do("privacy")

    await forum.alice.act("defend")
    assert "Round 1" in await narrator.resolve(force=False)  # He is not awaited.
    await banned.tap("Retire")
    assert "Bran" not in await names(forum) and "Bran" not in forum.board_text()
    await narrator.do("campaign ban", user=bob.actor, undo=True)
    await bob.do("character create", name="Bran II", stats=STATS)


async def test_a_ban_outlives_erasure_and_travels_with_the_campaign(forum):
    await forum.narrator.do("campaign ban", user=forum.bob.actor)
    assert "keeps your Discord id" in await forum.bob.forge(f"b:privacy-erase:{forum.bob.id}")
    file = await exported(forum)
    move_house(forum)
    await forum.env.settle()
    await forum.narrator.do("campaign import", file=file)
    assert "banned" in await forum.bob.run("character create", name="Bran", stats=STATS)


async def test_a_ban_that_would_not_hold_is_refused(forum):
    admin = forum.user("admin", manages_server=True)
    assert "would not hold" in await forum.narrator.run("campaign ban", user=admin.actor)
