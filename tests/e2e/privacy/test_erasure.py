"""Nothing that a user typed outlasts their erasure. Each word of theirs starts with `zq`."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.archive.test_moving import exported
from tests.sampling import sampled

STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"


def dump(table):
    with closing(sqlite3.connect(table.database.url.database)) as connection:
        return "\n".join(connection.iterdump())


def traces(table):
    return re.findall(r"(?i).{0,90}zq.{0,30}", dump(table))


async def erase(user):
    assert "erased" in await user.forge(f"b:privacy-erase:{user.id}")


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def zoe(forum):
    zoe = forum.user("zoe")
    gear, skills = "zqblade (weapon), zqrope, zqlamp", "Zqskill, Magie"
    spells = "Zqspell (attaque)"
    await zoe.do("character create", name="Zqname", stats=STATS, skills=skills, gear=gear, spells=spells)
    await zoe.act("pass")
    await forum.narrator.resolve()
    return zoe


async def notes_shared_by_others(table, zoe):
    await zoe.do("note add", title="Zqtitle", text="zqtext", **{"for": "Bran"})
    await (await table.narrator.do("note show", title="Zqtitle")).choose("Aëlis")
    await (await table.narrator.do("note show", title="Zqtitle")).choose("veryone")
    await zoe.do("note add", title="Zqgone", text="zqold")
    await zoe.do("note add", title="Zqgone", text="zqnew")
    await (await table.narrator.do("note show", title="Zqgone")).choose("Bran")
    await table.narrator.do("note remove", title="Zqgone")


async def edits_refused_and_granted(table, zoe):
    await zoe.do("character edit", gear="zqblade (weapon), zqwish", skills="Zqhope")
    await table.narrator.do("character approve", character="Zqname", refuse=True, note="Not yet")
    await zoe.do("character edit", gear="zqgranted", name="Zqrenamed", background="zqpast")
    await table.narrator.do("character approve", character="Zqrenamed")
    await table.narrator.do("character edit", character="Zqrenamed", gear="rope", skills="Épée")
    await zoe.do("character create", name="Zqgiant", stats=STATS.replace("7", "12"), gear="zqclub")
    await table.narrator.do("character approve", character="Zqgiant", refuse=True)


async def bookkeeping(table, zoe):
    await table.narrator.do("counter", character="heroes", name="Gold", value="10")
    await zoe.do("counter", character="Zqname", name="Gold", value="-1", reason="zqreason")
    await table.narrator.do("item take", character="Zqname", item="zqrope")
    await table.narrator.do("item give", character="Zqname", item="zqlamp")
    await zoe.roll("1d20 zqcomment", save="zqsaved")
    await zoe.do("whisper", to="narrator", text="zqwhisper")
    await zoe.do("orders", action="attack", stance="")
    await zoe.do("check", skill="Zqskill")
    await table.narrator.do("check", skill="Zqskill", character="Zqname", call=True)


async def a_borrowed_hero(table, zoe):
    await table.bob.do("character lend", to=zoe.actor)
    await table.narrator.do("counter", character="Bran", name="Gold", value="10")
    await zoe.do("counter", character="Bran", name="Gold", value="-1", reason="zqreason")
    await zoe.do("say", character="Bran", text="zqspeech")
    await zoe.do("move", character="Bran", to="zqcorner")
    await zoe.act("other", character="Bran", detail="zqdetail", text="zqprose")
    await table.narrator.resolve()
    await zoe.do("move", character="Bran", to="zqcellar")
    await zoe.roll("1d20 zqcomment", character="Bran")


async def a_hero_left_to_its_borrower(table, zoe):
    await zoe.do("character create", name="Twin", stats=STATS)
    await zoe.do("character edit", character="Twin", background="zqpast")
    await zoe.act("other", character="Twin", detail="zqdetail", text="zqprose")
    await table.narrator.resolve()
    await zoe.do("character edit", character="Twin", gear="zqwish")
    await table.narrator.do("character approve", character="Twin", refuse=True)
    await zoe.do("character edit", character="Twin", gear="zqwaiting")
    await zoe.do("character lend", character="Twin", to=table.bob.actor)


async def a_fight(table, zoe):
    await zoe.act("attack", target="Garde 1", using="zqblade", text="zqprose")
    await zoe.do("move", to="zqplace")
    await table.narrator.resolve()
    await table.narrator.do("fight end")
    await zoe.act("skill", using="Zqskill")
    await table.narrator.resolve()
    await table.narrator.do("round correct", character="Zqname", modifier=2)
    await zoe.act("skill", using="Zqskill")
    await table.narrator.do("round reopen", force=True)


async def ordinary_posts(table, zoe):
    await table.narrator.do("campaign settings", rule="posts", value="on")
    await zoe.post("zqprose [1d20 zqcomment] [attack zqnobody]")
    await zoe.post("zqprose [attack Garde 1 with zqblade] [go zqplace]")
    await table.narrator.resolve()


PLAYS = [
    notes_shared_by_others,
    edits_refused_and_granted,
    bookkeeping,
    a_borrowed_hero,
    a_hero_left_to_its_borrower,
    a_fight,
    ordinary_posts,
]


@pytest.mark.parametrize("play", sampled(PLAYS, keep=2))
async def test_no_word_of_theirs_is_left_and_the_others_play_on(forum, zoe, play):
    await play(forum, zoe)
    assert traces(forum)
    await erase(zoe)
    assert traces(forum) == []
    await forum.bob.act("attack", target="Garde 1", character="Bran")
    await forum.narrator.resolve()
    copy = forum.guild.create_text_channel("copy")
    await forum.narrator.do("campaign import", file=await exported(forum), place=copy)


async def test_a_narrator_s_words_go_too(forum):
    narrator = forum.narrator
    await narrator.do("campaign narrator", user=forum.alice.actor)
    await narrator.do("narrate", text="zqnarration")
    await narrator.do("say", text="zqspeech", **{"as": "Innkeeper"})
    await narrator.do("note add", title="Zqtitle", text="zqtext", **{"for": "Bran"})
    await narrator.do("whisper", to="Bran", text="zqwhisper")
    await narrator.do("adjust", character="Bran", track="wound", value="1", reason="zqreason")
    await narrator.do("counter", character="Bran", name="Gold", value="10", reason="zqwages")
    await narrator.act("other", character="Garde 1", detail="zqdetail", text="zqprose")
    await narrator.do("move", character="Garde 1", to="zqplace")
    await narrator.resolve(narration="zqoutcome")
    await forum.alice.do("round correct", character="Garde 1", modifier=1)
    await forum.bob.do("character edit", stats=STATS.replace("7", "12"))
    await narrator.do("character approve", character="Bran", refuse=True, note="zqverdict")
    await erase(narrator)
    assert traces(forum) == []


async def test_what_they_gave_away_and_what_others_wrote_is_kept(forum, zoe):
    await zoe.do("give", to="Bran", what="zqrope")
    await zoe.do("note add", title="The Duke", text="zqtext")
    await forum.narrator.do("note add", title="The Duke", text="He lies", **{"for": "Bran"})
    await zoe.do("character edit", gear="zqwish")
    await forum.narrator.do("character approve", character="Zqname", refuse=True, note="Not yet")
    await forum.narrator.resolve()
    assert "what you gave" in await zoe.forge("b:privacy-ask")
    await erase(zoe)
    sheet = await forum.bob.do("character show")
    assert "zqrope" in sheet and "The Duke" in sheet
    assert "Not yet" in dump(forum) and "zqwish" not in dump(forum)


async def test_a_user_is_told_how_long_the_backups_last(forum):
    object.__setattr__(forum.game.services, "backup_days", 7)
    assert "for 7 days" in await forum.bob.forge("b:privacy-ask")
