"""Turns in people's own words: what is sure is played, and the rest is asked about."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.store import history, tables
from bot.store.documents import Button, Line, Origin, Post
from bot.store.rows import Kind
from rules.events import Event
from rules.state import Declaration
from rules.text import Text
from tests.e2e.steps import transcript
from tests.e2e.story.test_ordinary_posts import declared, everything, read, reads_messages, replies, story
from tests.e2e.story.test_reactions_and_spoilers import ticked
from tests.e2e.table import components, controls, words

__all__ = ["read", "reads_messages"]

BLOW = "Aëlis abat son épée sur le Garde 2."
ON_1, ON_2 = ("attack", "Garde 1"), ("attack", "Garde 2")


@pytest.fixture
async def fight(read):
    """Bran has struck the first blow, and Aëlis is awaited."""
    await read.bob.act("attack", target="Garde 1")
    return read


def labels(message):
    return [control["label"] for control in controls(message)]


async def test_well_marked_turns_get_a_tick_and_no_message(read):
    first = await read.alice.post("Assez parlé. [I attack the second guard] [move to the well]")
    second = await read.bob.post("Bran suit.\nAction : j’attaque le Garde 1")
    order = await read.narrator.post("Le garde riposte. [Garde 1: attack Bran]")
    assert await declared(read) == {ON_2, "the well", ON_1, ("attack", "Bran")}
    assert (replies(read), ticked(read)) == ([], [first.id, second.id, order.id])


async def test_a_doubt_is_one_reply_whose_first_button_declares_for_its_author_alone(fight):
    post = await fight.alice.post("[attack the guard] [move to the well]")
    await fight.restart()
    [reply] = replies(fight)
    assert (reply.reference.message_id, await declared(fight), ticked(fight)) == (post.id, {ON_1}, [])
    assert labels(reply) == [*(f"Attack → Garde {n} · 👣 the well" for n in (1, 2)), "Other choices…"]
    assert "not played" not in await fight.bob.do("recap")
    assert "not played" not in await transcript(fight.bob)
    for label in ("Garde 2", "Other"):
        assert (await fight.bob.tap(reply, label)).refused
    assert "What does Aëlis do" in await fight.alice.tap(reply, "Other")
    await fight.alice.tap(reply, "Garde 2")
    await fight.alice.actor.edit(post, "Han ! [attack the guard] [move to the well]")
    assert (await declared(fight), replies(fight)) == ({ON_1, ON_2, "the well"}, [])


async def test_a_guess_that_lacks_a_spell_goes_on_by_taps(fight):
    await fight.narrator.do("character edit", character="Aëlis", spells="Éclair (attaque), Givre (attaque)")
    await fight.alice.post("[I cast a spell] [move to the well]")
    spells = await fight.alice.tap(replies(fight)[-1], "Cast")
    assert await declared(fight) == {ON_1}
    assert "Givre" in await (await spells.tap("Givre")).tap("Garde 2")
    assert await declared(fight) == {ON_1, ("cast", "Garde 2"), "the well"}


async def test_calm_prose_is_asked_about_only_for_a_blow_and_the_question_ends_with_the_round(read):
    await read.alice.post("Aëlis regarde le ciel, puis protège Bran du vent.")
    assert replies(read) == []
    await read.alice.post(BLOW)
    await read.alice.tap(replies(read)[0], "Never mind")
    assert replies(read) == []
    await read.alice.post(BLOW)
    [reply] = replies(read)
    assert (labels(reply)[0], await declared(read)) == ("Attack → Garde 2 (Épée)", set())
    await read.narrator.post("Le garde recule. [1d1+40]")
    assert ["41" in words(message) for message in replies(read)] == [True]
    assert (await read.alice.forge(controls(reply)[0]["custom_id"])).refused


async def test_no_turn_is_asked_for_once_and_a_later_question_takes_its_place(fight):
    await fight.alice.post("(( brb ))")
    assert replies(fight) == []
    first = await fight.alice.post("Aëlis soupire.")
    await fight.alice.post("Quelle journée.")
    await fight.alice.actor.edit(first, "Aëlis soupire encore.")
    [reply] = replies(fight)
    assert (reply.reference.message_id, labels(reply)) == (first.id, ["Choose…"])
    later = await fight.alice.post(BLOW)
    await fight.alice.do("move", to="the well")
    assert [reply.reference.message_id for reply in replies(fight)] == [later.id]
    await fight.alice.tap(fight.board(), "Defend")
    assert replies(fight) == []


async def test_a_question_goes_with_its_post_and_comes_back_under_a_proxy_s_copy(fight):
    await fight.alice.actor.delete(await fight.alice.post(f"a: {BLOW}"))
    assert replies(fight) == []
    copy = await fight.guild.create_webhook(fight.channel, "Proxy").send(BLOW, username="Aëlis")
    assert [reply.reference.message_id for reply in replies(fight)] == [copy.id]


async def test_an_aside_is_asked_about_when_it_changes_the_turn_and_is_not_kept(fight):
    await fight.bob.post("Bran abat sa hache sur le Garde 1.")
    await fight.bob.post("((j’attaque le Garde 1, comme prévu))")
    assert replies(fight) == []
    await fight.bob.post("((finalement je protège Aëlis))")
    [reply] = replies(fight)
    assert "So far: Attack → Garde 1" in words(reply)
    assert "finalement" not in await everything(fight)
    await fight.narrator.tap(reply, "Protect → Aëlis")
    assert await declared(fight) == {("protect", "Aëlis")}


async def test_an_edit_never_loses_a_turn_unsaid(fight):
    post = await fight.alice.post("[attack Garde 2]")
    await fight.alice.actor.edit(post, "[attack the guard]")
    assert (await declared(fight), len(replies(fight)), ticked(fight)) == ({ON_1, ON_2}, 1, [])
    await fight.alice.actor.edit(post, "[zzz]")
    [reply] = replies(fight)
    assert (await declared(fight), "withdrawn" in words(reply)) == ({ON_1}, True)
    assert labels(reply)[0] == "Attack → Garde 2"
    await fight.alice.actor.edit(post, "[attack Garde 2]")
    await fight.alice.act("defend")
    await fight.alice.actor.edit(post, "[I attack the second guard]")
    assert (await declared(fight), replies(fight)) == ({ON_1, ("defend", None)}, [])


async def test_mending_a_post_once_its_round_is_over_is_too_late(fight):
    post = await fight.alice.post("Han. [attack the guard]")
    await fight.narrator.resolve(dice=[1, 1])
    await fight.alice.actor.edit(post, "Han ! [attack the guard]")
    assert not any(reply.reference for reply in replies(fight))
    await fight.alice.actor.edit(post, "Han ! [attack Garde 2]")
    assert ("Too late" in words(replies(fight)[-1]), await declared(fight)) == (True, set())


async def test_an_edit_plays_the_rolls_and_gifts_that_it_adds_and_none_twice(read):
    await read.narrator.do("item give", character="Aëlis", item="torche ×3")
    start = len(replies(read))
    post = await read.alice.post("[1d1+10] [give a torche to Bran]")
    for text in (
        "[1d1+10] ||[1d1+20]|| [I give a torche to Bran]",
        "[1d1+30] ||[1d1+20]|| [I give a torche to Bran]",
    ):
        await read.alice.actor.edit(post, text)
    first, added, changed = replies(read)[start:]
    assert ["11" in words(first), "torche" in words(first), "21" in words(added)] == [True] * 3
    assert [components(one)[0].get("spoiler", False) for one in (first, added)] == [False, True]
    assert ("not played" in words(changed), "31" in words(changed)) == (True, False)
    await read.alice.actor.edit(post, "[1d1+30]")
    await read.alice.actor.edit(post, "[1d1+30] [give 2 torches to Bran]")
    assert "torche ×2" in await read.alice.do("character show")
    await read.alice.post("[give 5 torches to Bran]")
    assert "2" not in words(replies(read)[-1])
    assert "2" in await read.alice.tap(replies(read)[-1], "Why?")
    await read.alice.post("[1d1+50]" * 11)
    assert ("at most" in words(replies(read)[-1]), "51" in read.public()) == (True, False)


async def test_a_refusal_that_would_show_what_is_carried_is_private(read):
    await read.narrator.do("character edit", character="Aëlis", gear="Potion de soin ×2, Baume ×2")
    await read.alice.post("[give 5 potions to Bran]")
    assert "only 2" in await read.alice.tap(replies(read)[-1], "Why")
    await read.alice.post("[give 5 Baume to Bran]")
    assert "only 2" not in read.public()
    assert "only 2" in await read.alice.do("inbox")


async def test_dice_that_are_rolled_at_a_tap_are_not_rolled_again_by_an_edit(fight):
    post = await fight.alice.post("[1d1+40 épée vs Garde 1]")
    await fight.alice.tap(replies(fight)[0], "🎲")
    await fight.alice.actor.edit(post, "[1d1+40]")
    assert fight.public().count("41 ·") == 1


async def test_a_post_is_for_the_character_that_it_names_and_the_board_asks_whose(fight):
    await fight.bob.do("character create", name="Maëlle", pregen=fight.systems["forum"].pregens[0].key)
    await fight.bob.do("character use", character="Bran")
    await fight.bob.post("Maëlle steps in. [attack Garde 2]")
    assert (await declared(fight), (await story(fight))[-1][0]) == ({ON_1, ON_2}, "Maëlle")
    assert "Maëlle" in (await (await fight.bob.tap(fight.board(), "Write")).tap("Maëlle")).form["title"]
    await fight.narrator.resolve(dice=[1] * 4)
    await (await fight.bob.tap(fight.board(), "Again")).tap("Maëlle")
    assert await declared(fight) == {ON_2}


async def test_a_question_to_a_narrator_offers_nothing_of_a_secret_sheet_nor_a_fallen_target(fight):
    await fight.narrator.do("npc add", name="Mage", template="guard")
    await fight.narrator.do("character edit", character="Mage", skills="Magie", spells="Givre noir (attaque)")
    await fight.narrator.do("adjust", character="Garde 2", track="wound", value="coma")
    await fight.narrator.post("[Mage: Givre]")
    await fight.narrator.do("character create", name="Orsin", pregen=fight.systems["forum"].pregens[0].key)
    await fight.narrator.post("Orsin strikes at the guard.")
    assert "noir" not in fight.public()
    offered = " ".join(labels(replies(fight)[-1]))
    assert ("Garde 1" in offered, "Garde 2" in offered) == (True, False)


async def test_the_narrator_is_shown_who_wrote_and_declares_the_guess_from_the_review(fight):
    await fight.alice.post(BLOW)
    assert "Aëlis wrote without declaring" in await fight.narrator.do("round resolve")
    review = await fight.narrator.do("round review")
    assert review.text.count("wrote without declaring") == 1
    again = await review.tap("Aëlis: Attack → Garde 2")
    assert ("Review" in again, "wrote without" in again) == (True, False)
    assert (await declared(fight), replies(fight)) == ({ON_1, ON_2}, [])


@pytest.mark.parametrize("clock", ["deadline", "all in"])
async def test_a_round_is_held_once_for_someone_who_wrote_without_declaring(fight, clock):
    await fight.narrator.do("campaign settings", rule="auto_resolve", value="both")
    await fight.alice.post("[move to the well]")
    await (fight.narrator.do("round deadline", when="1h") if clock == "deadline" else fight.alice.do("away"))
    pinged = fight.pings()[fight.narrator.id]
    await fight.wait(hours=1)
    assert ("Round 1" in fight.board_text(), "Aëlis wrote without" in fight.board_text()) == (True, True)
    assert fight.pings()[fight.narrator.id] == pinged + 1
    await fight.narrator.do("round deadline", when="1h")
    await fight.wait(hours=1)
    assert "Round 2" in fight.board_text()


async def test_write_and_say_are_read_and_asked_in_private(forum):
    async def write(text):
        return await (await forum.alice.tap(forum.board(), "Write")).submit(text=text)

    await forum.bob.do("say", text="Pour le roi ! [attack Garde 1]")
    assert "Attack → Garde 2" in await write(f"{BLOW} [1d1+40]")
    assert "Aëlis: Attack → Garde 2" in await forum.narrator.do("round review")
    assert "only 1" in await write("Elle se ravise. [1d1+40] [give 5 épées to Bran] [move to the well]")
    assert await declared(forum) == {ON_1, "the well"}
    await (await forum.alice.do("say", text="[attack the guard]")).tap("Garde 2")
    assert await declared(forum) == {ON_1, ON_2, "the well"}
    public = forum.public()
    assert ("Elle se ravise. [1d1+40]" in public, public.count("41 ·"), "❓" in public) == (True, 1, False)


async def test_secret_prose_is_not_read_and_an_aside_is_no_turn(forum):
    await forum.alice.do("say", text="((brb))")
    assert ("brb" in forum.public(), forum.awaited()) == (True, ["Aëlis", "Bran"])
    await forum.bob.do("say", text="Bonjour.")
    await forum.narrator.do("narrate", text="((je réponds demain))")
    assert "Round 1" in forum.board_text()
    await forum.alice.act("pass", secret=True, text="Chut.")
    await forum.alice.act("withdraw")
    await (await forum.alice.tap(forum.board(), "Write")).submit(text="Chut. [1d1+40] [attack Garde 1]")
    assert (await declared(forum), "41" in forum.public()) == (set(), False)


async def test_a_question_stays_out_of_a_campaign_file_and_goes_with_its_author(fight):
    await fight.alice.post("[attack the guard] [move to le vieux puits]")
    [file] = (await (await fight.narrator.do("campaign export")).files()).items()
    await fight.narrator.do("campaign import", place=fight.guild.create_text_channel("copy"), file=file)
    assert sorted(len(asks.open) for [asks] in await fight.rows(select(tables.scenes.c.asks))) == [0, 1]
    await (await (await fight.alice.do("privacy")).tap("Erase")).tap("rase")
    assert ("vieux puits" in await everything(fight), [one for one in replies(fight) if one.reference]) == (
        False,
        [],
    )


async def test_a_post_that_release_1_1_read_keeps_its_reply_its_line_and_its_dice(read):
    post = await read.alice.post("Han.")
    await read.alice.act("attack", target="Garde 1")

    def as_in_1_1(transaction):
        ctx = transaction.context()
        entry, [line] = history.of_message(ctx.session, ctx.campaign.id, post.id), ctx.scene_here.queue
        why = Button(Text("bracket-button-why"), "bracket-why", (str(entry.number),))
        events = Event(Text("bracket-secret-reason")), Event(Text("refused", reason="No mana."), privy=())
        reply = journal.publish(ctx, ctx.scene_here, Kind.NOTICE, Post(events=events, buttons=(why,)))
        lines = {
            "attack Garde 1": Line(line.actor, Declaration(line.actor, "attack", line.declaration.target))
        }
        entry.post = replace(entry.post, origin=Origin(1, declared=lines, rolled=True, refusal=reply.number))

    await read.game.write(Caller(read.alice.id, read.guild.id, read.channel.id), as_in_1_1)
    await read.delivered()
    [reply] = replies(read)
    assert "No mana." in await read.alice.tap(reply, "Why?")
    assert (await read.bob.tap(reply, "Why?")).refused
    await read.alice.act("defend")
    await read.alice.actor.edit(post, "Han ! [attack Garde 1] [1d20]")
    assert (await declared(read), replies(read)) == ({("defend", None)}, [])


async def test_a_changed_mind_is_asked_about_in_prose_too_and_mere_colour_is_not(fight):
    await fight.alice.post("[attack Garde 1] [move to the well]")
    await fight.alice.post("Son épée pèse une tonne. Elle frappe le Garde 1.")
    await fight.alice.post("Son épée pèse une tonne.")
    assert replies(fight) == []
    await fight.alice.post("Finalement je tape le 2")
    await fight.alice.tap(replies(fight)[-1], "Garde 2")
    assert await declared(fight) == {ON_1, ON_2, "the well"}
    await fight.alice.post("[J’annule]")
    await fight.restart()
    await fight.alice.tap(replies(fight)[-1], "Withdraw")
    assert (await declared(fight), replies(fight)) == ({ON_1, "the well"}, [])


async def test_same_again_repeats_an_open_action_and_never_shows_a_secret_one(fight):
    await fight.alice.act("attack", target="Garde 2", secret=True)
    await fight.narrator.resolve(dice=[1, 1, 1, 1])
    before = len(replies(fight))
    await fight.alice.post("[même chose]")
    await fight.bob.post("[same again]")
    [question] = replies(fight)[before:]
    assert (await declared(fight), "Garde" in words(question) + str(labels(question))) == ({ON_1}, False)


async def test_a_gift_in_prose_is_offered_and_a_doubt_about_an_npc_is_in_the_review(fight):
    await fight.narrator.do("item give", character="Aëlis", item="Corde")
    await fight.alice.post("Elle tend sa corde à Bran. [attack Garde 2]")
    await fight.alice.tap(replies(fight)[-1], "Corde")
    assert "Corde" in await fight.bob.do("character show")
    await fight.narrator.post("[Garde 1 attacks Bran, Garde 2 attacks]")
    assert ("attack", "Bran") in await declared(fight)
    await (await fight.narrator.do("round review")).tap("Garde 2: Attack → Aëlis")
    assert ("attack", "Aëlis") in await declared(fight)


async def test_a_post_that_is_taken_out_of_the_story_takes_its_question_with_it(fight):
    post = await fight.alice.post(BLOW)
    assert len(replies(fight)) == 1
    await fight.narrator.menu("Delete post", post)
    assert replies(fight) == []
