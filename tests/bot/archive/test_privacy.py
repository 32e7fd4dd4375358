"""Seeing, exporting and erasing one's data."""

import json
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.game.campaigns import members, setup
from bot.game.characters import adjusting, creating, editing, ownership
from bot.game.characters.sheets import TypedSheet
from bot.game.core import drafts
from bot.game.core.reply import Reply
from bot.game.privacy import erasing, exporting, summary
from bot.game.rolls import free_rolls
from bot.game.rounds import corrections, declarations, resolving, review_line, working
from bot.game.story import checks, writing
from bot.game.story.editing import take_in
from bot.game.turns.awaiting import ticket
from bot.game.turns.slots import Typed
from bot.store import bulk, tables
from rules.text import Refusal
from tests.bot.archive.club import ALICE, BOB, NARRATOR, STATS, picture, play_the_ford

ZOE = 700_000_000_000_000_009
FACE = picture("orchid")


async def leave_traces(club):
    """Zoé plays in every way there is. All that she types has `zq` in it."""
    zoe, narrator = club.seat(ZOE), club.narrator

    async def review(use_case, actor, **fields):
        await narrator.do(lambda table: use_case(table, ticket(table.scene_here), actor, **fields))

    sheet = TypedSheet(STATS, "Zqskill, Sword", "zqblade (weapon), zqcloak", "Zqspell")
    await zoe.do(creating.create, creating.Request("Zqfirst", sheet, portrait=FACE))
    await zoe.do(writing.set_dm, True)
    await zoe.do(
        editing.edit, None, editing.Change(name="Zqname", typed=TypedSheet(gear="zqblade (weapon), zqhat"))
    )
    await zoe.do(writing.speak, text="zqspeech")
    await narrator.do(take_in, 31337, ZOE, "zqpost")
    await zoe.transaction(free_rolls.roll, "2d6 zqcomment")
    await zoe.transaction(free_rolls.roll, "2d6 zqwhisper", True)
    await zoe.act("other", "zqdraft", detail="zqdetail")
    await zoe.act("attack", "zqprose", target="Guard 2", using="zqblade")
    await review(review_line.edit, "Zqname", target="Guard 1", modifier="")
    await zoe.do(declarations.move, "zqplace")
    await club.bob.do(ownership.lend, ZOE, "Bran")
    await zoe.act("other", "zqborrowed", secret=True, character="Bran", detail="zqtrick")
    await review(review_line.edit, "Bran", target="Guard 1", modifier="")
    await zoe.do(declarations.move, "zqcorner", "Bran")
    await narrator.resolve()
    await narrator.do(corrections.reopen, True)
    await narrator.resolve()
    await narrator.do(adjusting.adjust, "Zqname", "wound", "1")
    await narrator.do(adjusting.adjust, "Bran", "wound", "1")
    await zoe.act("skill", "zqhidden", secret=True, character="Zqname", using="Zqskill")
    await narrator.resolve()
    await narrator.do(adjusting.adjust, "Zqname", "wound", "1")
    await narrator.do(adjusting.adjust, "Bran", "wound", "1")
    await narrator.do(checks.check, checks.Request(Typed(using="Zqskill"), character="Zqname", call=True))
    await zoe.act("other", "zqreturned", character="Zqname", detail="zqagain")
    await review(review_line.send_back, "Zqname", note="Think again")
    await zoe.game.clear_letters(zoe.caller, (await zoe.game.with_inbox(zoe.caller, Reply())).letters)
    await zoe.act("other", "zqopen", character="Zqname", detail="zqlast")
    await zoe.act("other", "zqlent", character="Bran", detail="zqstill")
    await zoe.do(editing.edit, "Zqname", editing.Change(typed=TypedSheet(skills="Zqwish")))
    await zoe.do(lambda table: resolving.say(drafts.keep(table, "test", b"zqupload")))
    await narrator.elsewhere().transaction(setup.create, "Second", "basic-conan")
    await zoe.elsewhere().do(creating.create, creating.Request("Zqother"))
    return zoe


def in_dms(seat):
    return seat.at(1, guild_id=None)


async def erase(seat):
    return await in_dms(seat).ask(erasing.erase, str(seat.caller.user_id))


def traces(text):
    lowered = text.lower()
    return [
        lowered[max(0, at - 60) : at + 30]
        for mark in ("zq", str(ZOE), "31337,")
        if (at := lowered.find(mark)) >= 0
    ]


async def test_erasure_leaves_no_trace_in_any_row(ford):
    zoe = await leave_traces(ford)
    assert (await ford.dump()).lower().count("zq") > 100
    assert await ford.rows(select(tables.outbox).filter_by(address=ZOE))
    await erase(zoe)
    assert traces(await ford.dump()) == []
    assert FACE not in [png for (png,) in await ford.rows(select(tables.portraits.c.png))]
    assert "keeps nothing" in ford.words(*(await in_dms(zoe).transaction(summary.see)).lines)


async def test_erasure_leaves_no_trace_in_the_files_of_a_running_bot(local):
    await play_the_ford(local)
    zoe, file = await leave_traces(local), Path(local.database.url.database)
    marks = [b"Zqname", b"Zqfirst", b"zqprose", b"zqspeech", b"zqblade", b"zqcorner", b"zqupload", FACE]
    marks += [str(ZOE).encode(), ZOE.to_bytes(8)]

    def found():
        raw = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
        return [mark for mark in marks if mark in raw]

    assert found() == marks
    await erase(zoe)
    assert found() == []


async def test_the_others_keep_their_story_and_play_on(ford):
    zoe = await leave_traces(ford)
    proof = (await ford.alice.do(working.verify, 3)).files
    await erase(zoe)
    told = await ford.narrator.transcript("markdown", secrets=True)
    kept = (
        "She wades in",
        "Once more, into",
        "behind the cart",
        "steals the ring",
        "Attack → Guard 2",
        "Anonymous",
    )
    assert [text for text in kept if text not in told] == []
    assert (await ford.alice.do(working.verify, 3)).files == proof
    await ford.bob.act("defend", character="Bran")
    await ford.narrator.resolve()
    await ford.narrator.do(corrections.reopen, True)
    await ford.narrator.elsewhere(2).load(await ford.narrator.export())


async def test_an_erasure_that_is_cut_short_can_be_asked_for_again(ford, monkeypatch):
    zoe = await leave_traces(ford)
    write, fuse = bulk.replace_entry, iter(range(20, -1, -1))
    monkeypatch.setattr(bulk, "PAGE", 3)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(bulk, "replace_entry", lambda *args: 1 / next(fuse) and write(*args))
        await erase(zoe)
    await erase(zoe)
    assert traces(await ford.dump()) == []


async def test_the_last_narrator_leaves_the_game_to_the_others(ford):
    await ford.narrator.do(
        lambda t: review_line.edit(t, ticket(t.scene_here), "Aëlis", target="Guard 1", modifier="")
    )
    assert "only narrator of **The Drowned March**" in ford.words(
        *(await ford.narrator.transaction(summary.ask_erasure)).lines
    )
    await erase(ford.narrator)
    stored = await ford.dump()
    assert [
        t
        for t in (str(NARRATOR), "two lanterns", "Steel rings", "bides its time", "second wind")
        if t in stored
    ] == []
    assert "privacy-no-narrator" in stored
    await ford.seat(42).at(ford.bob.caller.channel_id, manages_server=True).do(members.set_narrator, BOB)
    await ford.bob.resolve()
    told = await ford.bob.transcript()
    assert "Once more, into the current." in told and "Round 3" in told and "The ford" in told


async def test_a_narrator_who_played_alone_takes_the_campaign_along(club):
    await club.narrator.transaction(setup.create, "Solo", "loup-ardent")
    await club.narrator.do(creating.create, creating.Request("Loup"))
    assert "will be deleted" in club.words(*(await club.narrator.transaction(summary.ask_erasure)).lines)
    await erase(club.narrator)
    assert await club.counts() == {}


async def test_a_character_on_loan_stays_with_its_borrower(ford):
    await ford.alice.do(ownership.lend, BOB)
    assert "Aëlis" in ford.words(*(await ford.alice.transaction(summary.ask_erasure)).lines)
    await erase(ford.alice)
    await ford.bob.act("defend", character="Aëlis")
    assert "portraits" not in await ford.counts()
    assert "She wades in" not in await ford.dump()


async def test_nobody_erases_someone_else(ford):
    before = await ford.dump()
    with pytest.raises(Refusal):
        await ford.narrator.ask(erasing.erase, str(ALICE))
    assert await ford.dump() == before


async def test_an_export_has_ones_own_data_and_nobodys_secrets(ford):
    zoe = await leave_traces(ford)
    text = (await in_dms(zoe).ask(exporting.export)).files[0].data.decode()
    first, second = sorted(json.loads(text)["campaigns"], key=lambda campaign: campaign["name"], reverse=True)
    assert [row["name"] for row in (*first["characters"], *second["characters"])] == ["Zqname", "Zqother"]
    assert first["characters"][0]["portrait"] and first["unconfirmed_upload"]
    own = ("zqspeech", "zqpost", "zqdraft", "zqprose", "zqwhisper", "zqhidden", "Zqwish", "Think again")
    assert [mark for mark in own if mark not in text] == []
    assert [mark for mark in ("Lurker", "steals the ring", "She wades in", str(ALICE)) if mark in text] == []
