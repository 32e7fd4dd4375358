"""Ordinary posts: writing in Discord's own box, with actions and dice in square brackets."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.game.prose import reading
from bot.store import tables
from tests.e2e.steps import PROSE, transcript
from tests.e2e.table import is_board, words


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def read(forum):
    """The forum campaign, with ordinary posts on."""
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    forum.before = {message.id for message in forum.posts()}
    return forum


def replies(table, place=None):
    """Return what the bot has added to a place, but for its board."""
    ours = (m for m in table.posts(place) if m.author.id == table.bot.user.id and m.id not in table.before)
    return [message for message in ours if not is_board(message)]


async def story(table):
    """Return who says what, by the transcript's own source."""
    found = await table.rows(select(tables.journal.c["post", "prose"]).order_by(tables.journal.c.number))
    return [(post.speaker and post.speaker.name, prose) for post, prose in found if prose]


async def declared(table):
    """Return the queue: each action with its target, and each move."""
    names = dict(await table.rows(select(tables.characters.c["id", "name"])))
    [[lines]] = await table.rows(select(tables.scenes.c.queue).filter_by(channel_id=table.channel.id))
    return {(x.declaration.action, names.get(x.declaration.target)) if x.declaration else x.to for x in lines}


async def everything(table):
    return str([await table.rows(one.select()) for one in tables.metadata.tables.values()])


async def test_nothing_is_read_until_the_host_and_a_narrator_both_agree(forum):
    await forum.alice.post(PROSE)
    assert (await forum.alice.run("campaign settings", rule="posts", value="on")).refused
    told = await forum.narrator.posting("campaign settings", rule="posts", value="on")
    assert "goes into its story" in told
    assert "ordinary posts in its channels" in await forum.alice.do("privacy")
    await forum.restart()
    await forum.narrator.do("campaign settings", rule="posts", value="off")
    await forum.alice.post(PROSE)
    assert PROSE not in await everything(forum)
    forum.reads_messages = False
    await forum.restart()
    assert forum.bot.intents.value == 1
    assert "READ_MESSAGES" in await forum.narrator.run("campaign settings", rule="posts", value="on")


async def test_a_post_is_a_turn_in_the_story_and_the_bot_adds_nothing(read):
    await read.alice.post(PROSE)
    assert PROSE in await read.bob.do("recap")
    assert "Aëlis" not in await read.alice.do("todo")
    await read.narrator.post("La nuit tombe.")
    assert await story(read) == [("Aëlis", PROSE), (None, "La nuit tombe.")]
    assert "Round 2" in words(read.posts()[-1])
    aside = await read.thread()
    await read.narrator.do("campaign channel", channel=aside)
    await read.bob.post("Je fais le guet.", aside)
    await read.restart()
    assert (await story(read))[-1] == ("Bran", "Je fais le guet.")
    assert replies(read) == replies(read, aside) == []


async def test_remarks_and_passers_by_leave_nothing(read):
    visitor = read.user("chloé")
    for user, text in (
        (read.alice, f"(( {PROSE} [2d6]"),
        (read.bob, f"// {PROSE}"),
        (visitor, f"{PROSE} [2d6]"),
    ):
        await user.post(text)
    stored = await everything(read)
    assert PROSE not in stored
    assert str(visitor.id) not in stored
    await visitor.do("character create", name="Maëlle", pregen=read.systems["forum"].pregens[0].key)
    await read.restart()
    assert await story(read) == []


async def test_brackets_declare_in_either_language_and_an_edit_follows(read):
    post = await read.alice.post("Je charge. [attack Garde 1] [move behind the well]")
    assert await declared(read) == {("attack", "Garde 1"), "behind the well"}
    for text, lines in (
        ("[cast Trait de feu on Garde 2]", {("cast", "Garde 2")}),
        (
            "[lance Trait de feu sur le garde 1] [va derrière le puits]",
            {("cast", "Garde 1"), "derrière le puits"},
        ),
        ("[Attaque Garde 2 avec mon épée]", {("attack", "Garde 2")}),
        ("[défense]", {("defend", None)}),
    ):
        await read.alice.actor.edit(post, text)
        assert (await declared(read), await story(read)) == (lines, [("Aëlis", text)])
    assert replies(read) == []
    await read.bob.act("pass")
    await read.bob.post("Il [sic] dit `[attack Garde 1]`, « [2d6] » et [attack](https://example.org).")
    assert (await declared(read), replies(read)) == ({("defend", None), ("pass", None)}, [])


async def test_what_follows_the_verb_to_drink_is_a_potion_unless_it_is_someone(read):
    await read.narrator.do("character edit", character="Aëlis", gear="épée, Potion de soin")
    await read.narrator.do("adjust", character="Aëlis, Bran", track="wound", value="light")
    post = await read.alice.post("[défense]")
    for text, target in (
        ("[boire une potion]", None),
        ("[potion Bran]", "Bran"),
        ("[je bois ma potion de soin]", None),
        ("[drink the potion on Bran]", "Bran"),
    ):
        await read.alice.actor.edit(post, text)
        assert await declared(read) == {("potion", target)}, text


async def test_an_edit_leaves_a_later_declaration_and_a_resolved_round_alone(read):
    post = await read.alice.post("Je charje. [attack Garde 1]")
    await read.alice.act("attack", target="Garde 2")
    for text in ("Je charge. [attack Garde 1]", "Je charge."):
        await read.alice.actor.edit(post, text)
        assert await declared(read) == {("attack", "Garde 2")}
    await read.narrator.resolve()
    await read.alice.actor.edit(post, "Je fonce. [attack Garde 1]")
    assert (await declared(read), await story(read)) == (set(), [("Aëlis", "Je fonce. [attack Garde 1]")])


async def test_dice_are_rolled_in_one_reply_and_never_again(read):
    post = await read.bob.post("Je grimpe [check Action], et [2d6+3].", dice=[6, 1, 2])
    [reply] = replies(read)
    assert reply.reference.message_id == post.id
    assert "1d6 (6) + Action 7 = 13" in words(reply)
    assert "(1, 2)" in words(reply)
    await read.bob.actor.edit(post, "Je grimpe [3d6].")
    await read.bob.actor.delete(post)
    assert [words(message) for message in replies(read)] == [words(reply)]
    told = await read.alice.do("recap")
    assert "(1, 2)" in told
    assert "Je grimpe" not in await everything(read)


async def test_a_refusal_has_one_reply_which_goes_once_the_post_is_mended(read):
    await read.narrator.do(
        "npc add", name="Spectre", template=read.systems["forum"].bestiary[0].key, hidden=True
    )
    post = await read.alice.post("Han ! [attack Dragon] [move le puits]")
    [first] = replies(read)
    assert "Dragon" in words(first)
    assert "Spectre" not in words(first)
    assert await declared(read) == set()
    await read.alice.actor.edit(post, "Han ! [first aid on Bran] [move le puits]")
    [second] = replies(read)
    assert (second.id, "⚠️" in words(second), "So far: 👣 le puits" in words(second)) == (
        first.id,
        True,
        True,
    )
    assert await declared(read) == {"le puits"}
    await read.alice.actor.edit(post, "Han ! [attack Garde 1] [move le puits]")
    assert (replies(read), await declared(read)) == ([], {("attack", "Garde 1"), "le puits"})


async def test_the_reason_is_private_when_it_would_tell_what_was_spent(read):
    for _ in range(20):
        spell = {"action": "cast", "using": "Trait de feu", "target": "Garde 1", "secret": True}
        if (refusal := await read.alice.run("act", **spell)).refused:
            break
        await read.narrator.resolve(dice=[1, 1])
    await read.alice.post("[cast Trait de feu on Garde 1]")
    reply, reason = replies(read)[-1], refusal.text.splitlines()[0]
    assert reason.removeprefix("⚠️ ") not in words(reply)
    assert reason in await read.alice.tap(reply, "Why")
    assert (await read.bob.tap(reply, "Why")).refused


async def test_a_deleted_post_leaves_the_story_and_its_declaration_stands(read):
    post = await read.alice.post(f"{PROSE} [attack Garde 1]")
    await read.alice.actor.delete(post)
    assert await declared(read) == {("attack", "Garde 1")}
    assert PROSE not in await everything(read)


async def test_what_was_posted_edited_and_deleted_offline_is_caught_up_once(read):
    kept, gone = await read.alice.post("Avant."), await read.bob.post("Oups.")
    stored = read.env.backend.messages[read.channel.id]
    del stored[gone.id]
    stored[kept.id] = replace(stored[kept.id], content="Avant, donc.")
    read.unheard(read.alice, "Pendant. [attack Garde 1]")
    read.unheard(read.bob, "Aussi. [1d6] [defend]")
    for _ in range(2):
        await read.restart()
        assert [text for _, text in await story(read)] == [
            "Avant, donc.",
            "Pendant. [attack Garde 1]",
            "Aussi. [1d6] [defend]",
        ]
        assert (await declared(read), len(replies(read))) == ({("attack", "Garde 1"), ("defend", None)}, 1)


async def test_a_post_made_in_time_counts_in_a_round_whose_deadline_passed_offline(read):
    await read.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await read.narrator.do("round deadline", when="1h")
    await read.bob.act("attack", target="Garde 2")
    read.unheard(read.alice, "[attack Garde 1]")
    await read.restart(downtime=3600 + 60)
    assert "Round 2" in read.board_text()
    assert await declared(read) == set()
    assert any("Aëlis" in line and "Garde 1" in line for line in words(replies(read)[-1]).splitlines())


async def test_erasure_takes_ordinary_posts_and_what_their_brackets_said(read):
    await read.alice.post(f"{PROSE} [move le vieux puits] [attack Licorne]")
    await (await (await read.alice.do("privacy")).tap("Erase")).tap("rase")
    await read.restart()
    stored = await everything(read)
    assert [trace for trace in (PROSE, "vieux puits", "Licorne", str(read.alice.id)) if trace in stored] == []


async def test_what_was_said_in_a_channel_before_it_was_bound_is_not_read(read):
    lounge = read.guild.create_text_channel("lounge")
    await read.alice.post(PROSE, lounge)
    await read.narrator.do("campaign channel", channel=lounge)
    await read.alice.post("Me voici.", lounge)
    assert await story(read) == [("Aëlis", "Me voici.")]


async def test_a_slip_in_a_skill_is_not_rolled_until_it_is_mended(read):
    post = await read.bob.post("[1d1+40] [check Atlétisme]")
    roll, question = map(words, replies(read))
    assert ("41" in roll, "Athlétisme" in roll, "🎲 Athlétisme" in question) == (
        True,
        False,
        True,
    )
    await read.bob.actor.edit(post, "[1d1+40] [check Athlétisme]")
    same, check = map(words, replies(read))
    assert (same, "Athlétisme" in check, "❓" in check) == (roll, True, False)


async def test_a_called_check_is_listed_and_a_bracket_answers_it_on_its_card(read):
    await read.bob.post("Je m’élance.")
    await read.narrator.do("check", skill="Action", character="Bran", call=True)
    [card] = replies(read)
    assert f"/{card.id})" in await read.bob.do("todo")
    assert "🎲 Roll" in await read.bob.do("recap")
    await read.bob.post("Hop ! [check Action]", dice=[6])
    assert ["1d6 (6)" in words(message) for message in replies(read)] == [True]
    assert "Nothing waits" in await read.bob.do("todo")


async def test_a_post_that_was_taken_out_stays_out_when_it_is_edited(read):
    post = await read.alice.post("Une insulte.")
    await read.narrator.menu("Delete post", post)
    await read.alice.actor.edit(post, "Une insulte, encore.")
    assert await story(read) == []
    await read.narrator.menu("Add to story", post)
    await read.alice.actor.edit(post, "Des excuses.")
    assert await story(read) == [("Aëlis", "Des excuses.")]


@pytest.mark.parametrize("was_edited", [False, True])
async def test_a_pin_or_an_edit_does_nothing_to_a_message_from_before_the_setting(forum, was_edited):
    old = await forum.alice.post(f"{PROSE} [attack Garde 1] [1d20]")
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    if was_edited:
        await forum.alice.actor.edit(old, f"{PROSE} ! [attack Garde 1] [1d20]")
    await forum.touch(old)
    assert (await story(forum), await declared(forum), "1d20" in await everything(forum)) == (
        [],
        set(),
        False,
    )


async def test_a_pin_makes_no_post_of_a_remark_but_an_edit_does(read):
    visitor = read.user("chloé")
    remark = await visitor.post("[attack Garde 1]")
    await visitor.actor.edit(remark, "Et si je faisais [attack Garde 1] ?")
    await read.wait(minutes=5)
    await visitor.do("character create", name="Maëlle", pregen=read.systems["forum"].pregens[0].key)
    await read.touch(remark)
    assert (await story(read), await declared(read)) == ([], set())
    await visitor.actor.edit(remark, "Je me lance. [attack Garde 1]")
    assert await declared(read) == {("attack", "Garde 1")}


async def test_a_post_added_by_hand_plays_nothing_at_a_pin_or_a_restart(forum):
    old = await forum.alice.post("Hier. [attack Garde 1]")
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    await forum.alice.menu("Add to story", old)
    await forum.touch(old)
    await forum.restart()
    assert (await story(forum), await declared(forum)) == ([("Aëlis", "Hier. [attack Garde 1]")], set())


async def test_a_host_that_reads_no_posts_still_drops_the_deleted_ones_at_its_next_start(read):
    _, gone = await read.alice.post("Je reste."), await read.bob.post(PROSE)
    del read.env.backend.messages[read.channel.id][gone.id]
    read.reads_messages = False
    await read.restart()
    assert await story(read) == [("Aëlis", "Je reste.")]


async def test_a_bulk_deletion_and_a_deleted_thread_leave_the_transcript(read):
    aside = await read.thread()
    await read.narrator.do("narrate", text="Plus loin.", place=aside)
    await read.alice.post(f"{PROSE} un", aside)
    purged = [await read.bob.post(f"{PROSE} {number}") for number in range(2)]
    await read.bob.post("Je reste.")
    assert (await transcript(read.narrator)).count(PROSE) == 3
    await read.bot.get_channel(read.channel.id).delete_messages(purged)
    await read.bot.get_channel(aside.id).delete()
    await read.env.settle()
    assert "Je reste." in await transcript(read.narrator)
    assert PROSE not in await everything(read)


async def test_a_post_is_kept_while_its_sheet_waits_and_its_author_is_told_why_nothing_is_declared(read):
    await read.narrator.do("campaign settings", rule="joining", value="approval")
    carol = read.user("carol")
    await carol.do("character create", name="Cyr", pregen=read.systems["forum"].pregens[0].key)
    post = await carol.post(f"{PROSE} [attack Garde 1]")
    reply = replies(read)[-1]
    assert (reply.reference.message_id, "waiting for the narrator" in words(reply)) == (post.id, True)
    assert (await story(read), await declared(read)) == ([("Cyr", post.content)], set())
    assert PROSE in await transcript(read.bob)
    await read.narrator.do("character approve", character="Cyr")
    await carol.actor.edit(post, f"{PROSE} ! [attack Garde 1]")
    assert await declared(read) == {("attack", "Garde 1")}
    assert reply.id not in [message.id for message in replies(read)]


@pytest.fixture
async def lent(read):
    """Bran is lent to the narrator."""
    await read.bob.do("character lend", to=read.narrator.actor)
    return read


@pytest.mark.parametrize("way", ["post", "Write", "say"])
async def test_a_narrator_who_minds_a_hero_still_narrates(lent, way):
    await lent.alice.post("Qui va là ?")
    if way == "post":
        await lent.narrator.post(PROSE)
    elif way == "say":
        await lent.narrator.do("say", text=PROSE)
    else:
        await (await lent.narrator.tap(lent.board(), "Write")).submit(text=PROSE)
    assert (await story(lent))[-1] == (None, PROSE)
    assert ("Round 2" in lent.board_text(), lent.awaited()) == (True, ["Aëlis", "Bran"])


async def test_a_narrator_plays_a_lent_hero_by_naming_or_choosing_it(lent):
    await lent.narrator.post("La brume monte. [attack Garde 1]")
    assert (await declared(lent), "Bran: Attack → Garde 1" in words(replies(lent)[-1])) == (set(), True)
    await lent.narrator.do("say", character="Bran", text="Halte !")
    await lent.narrator.act("attack", target="Garde 2")
    assert await declared(lent) == {("attack", "Garde 2")}
    await lent.narrator.resolve(dice=[1, 1])
    await lent.narrator.tap(lent.board(), "Again")
    assert await declared(lent) == {("attack", "Garde 2")}
    await lent.narrator.do("character use", character="Bran")
    await lent.narrator.post("Je grogne.")
    await lent.bob.do("character lend")
    await lent.bob.do("character lend", to=lent.narrator.actor)
    await lent.narrator.post("La nuit tombe.")
    assert (await story(lent))[-3:] == [("Bran", "Halte !"), ("Bran", "Je grogne."), (None, "La nuit tombe.")]


async def test_a_deadline_that_falls_while_the_gateway_is_down_reads_the_posts_first(read):
    await read.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await read.narrator.do("round deadline", when="1h")
    await read.bob.post("[attack Garde 2]")
    read.unheard(read.alice, "[attack Garde 1]")
    await read.wait(hours=1)
    assert any("Aëlis" in line and "Garde 1" in line for line in words(replies(read)[-1]).splitlines())


async def test_a_missed_post_that_the_bot_trips_over_holds_up_nothing_else(read, monkeypatch, caplog):
    usual = reading.read
    monkeypatch.setattr(
        reading, "read", lambda text, outlook: 1 / 0 if text == PROSE else usual(text, outlook)
    )
    read.unheard(read.alice, PROSE)
    read.unheard(read.bob, "[attack Garde 2]")
    await read.restart()
    await read.alice.act("attack", target="Garde 1")
    assert await declared(read) == {("attack", "Garde 1"), ("attack", "Garde 2")}
    assert "could not be taken in" in caplog.text
