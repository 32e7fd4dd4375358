"""Posts that a proxy bot deletes and sends again under a character's name."""

import pytest
from sqlalchemy import select

from bot.store import tables
from tests.e2e.table import is_board, words

ATTACK = {("Aëlis", "attack")}


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def proxy(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    return Proxy(forum)


class Proxy:
    """A proxy bot in the forum campaign. What it does with `heard=False`, the gateway does not tell."""

    def __init__(self, table):
        self.table, self.backend, self.channel = table, table.env.backend, table.channel.id
        self.webhook = table.guild.create_webhook(table.channel, "Proxy")
        self.before = {message.id for message in table.posts()}

    async def send(self, text, name="Aëlis", heard=True):
        if heard:
            return await self.webhook.send(text, username=name)
        sender = self.backend.webhooks[self.webhook.id].webhook_user_id
        details = {"webhook_id": self.webhook.id, "author_name": name, "broadcast": False}
        return self.backend.create_message(self.channel, sender, text, **details)

    async def delete(self, message, heard=True):
        if heard:
            self.backend.delete_message(self.channel, message.id)
            await self.table.env.settle()
        else:
            del self.backend.messages[self.channel][message.id]

    async def edit(self, message, text):
        self.backend.edit_message(self.channel, message.id, {"content": text})
        await self.table.env.settle()

    async def replace(self, message, *copies, order="copies first", name="Aëlis"):
        """Send some texts, or pairs of a text and a name, in the place of a message."""
        heard = order != "offline"
        if order == "deletion first":
            await self.delete(message)
        pairs = [(copy, name) if isinstance(copy, str) else copy for copy in copies]
        sent = [await self.send(*pair, heard) for pair in pairs]
        if order == "restart between":
            await self.table.restart()
        if order != "deletion first":
            await self.delete(message, heard)
        if order == "offline":
            await self.table.restart()
        return sent

    async def story(self):
        found = await self.table.rows(select(tables.journal.c.prose).order_by(tables.journal.c.number))
        return [prose for [prose] in found if prose]

    async def declared(self):
        names = dict(await self.table.rows(select(tables.characters.c["id", "name"])))
        [[lines]] = await self.table.rows(select(tables.scenes.c.queue))
        return {(names[line.actor], line.declaration.action) for line in lines}

    def replies(self):
        ours = (m for m in self.table.posts() if m.author.id == self.table.bot.user.id and not is_board(m))
        return [words(message) for message in ours if message.id not in self.before]


@pytest.mark.parametrize(
    "order",
    [
        "copies first",
        "deletion first",
        pytest.param("restart between", marks=pytest.mark.slow),
        "offline",
    ],
)
async def test_a_post_that_is_split_sent_again_and_edited_is_whole_and_rolls_once(proxy, forum, order):
    parts = ["Je saute. [2d6]", "Le pont tremble. ((pardon))", "Je frappe. [attack Garde 1]"]
    told = "Je saute. [2d6]\nLe pont tremble.\nJe frappe. [attack Garde 1]"
    original = await forum.alice.post("\n".join(f"a: {part}" for part in parts))
    [rolled] = proxy.replies()
    first, _, last = await proxy.replace(original, *parts, order=order)
    assert (await proxy.story(), await proxy.declared()) == ([told], ATTACK)
    await forum.wait(minutes=5)
    await proxy.delete(await forum.alice.post("pk;reproxy Aëlis"))
    [last] = await proxy.replace(last, parts[2], order=order, name="Aëlis 🌙")
    await forum.restart()
    assert (await proxy.story(), await proxy.declared()) == ([told], ATTACK)
    command = await forum.alice.post("pk;edit Je pare. [defend] [2d6]")
    await proxy.edit(last, "Je pare. [defend]")
    await proxy.delete(command)
    assert await proxy.story() == ["Je saute. [2d6]\nLe pont tremble.\nJe pare. [defend]"]
    assert (await proxy.declared(), proxy.replies()) == ({("Aëlis", "defend")}, [rolled])
    await proxy.delete(last)
    await proxy.delete(first)
    assert (await proxy.story(), await proxy.declared()) == (["Le pont tremble."], {("Aëlis", "defend")})


async def test_another_webhook_takes_no_post_and_makes_none(proxy, forum):
    post = await forum.alice.post("I look. [attack Garde 1]")
    for text in ("ok", "I look.", post.content):
        await proxy.delete(await proxy.send(text, "Bridge"))
    await proxy.send("ok", "Bran")
    await forum.restart()
    assert (await proxy.story(), await proxy.declared()) == ([post.content], ATTACK)
    await proxy.delete(post)
    await forum.wait(minutes=1)
    await proxy.send(post.content)
    assert await proxy.story() == []


async def test_two_players_who_say_the_same_each_keep_their_post(proxy, forum):
    [hers] = await proxy.replace(await forum.alice.post("a: Oui."), "Oui.")
    await proxy.delete(hers)
    await proxy.replace(await forum.bob.post("Oui. -b"), "Oui.", name="Bran")
    found = await forum.rows(select(tables.journal.c.post).filter_by(prose="Oui."))
    assert [post.speaker.name for [post] in found] == ["Bran"]


async def test_brackets_that_were_only_a_tag_leave_no_reply(proxy, forum):
    original = await forum.alice.post("[Attack is the best defence, my father said.]")
    assert proxy.replies()
    await proxy.replace(original, original.content[1:-1])
    assert (await proxy.story(), proxy.replies()) == ([original.content[1:-1]], [])


async def test_a_narrator_s_proxied_aside_ends_no_round(proxy, forum):
    await forum.alice.post("Qui va là ?")
    pings = forum.pings()
    for original, copy in (("mj: HRP : demain", "HRP : demain"), ("[((brb))]", "((brb))")):
        await proxy.replace(await forum.narrator.post(original), copy, name="MJ")
    assert (await proxy.story(), forum.pings(), proxy.replies()) == (["Qui va là ?"], pings, [])
    assert "Round 2" not in forum.board_text()


async def test_each_speaker_is_named_and_a_reply_s_heading_is_left_out(proxy, forum):
    heading = "> [Reply to](<https://discord.com/channels/1/2/3>): @Bran\n> Je me rends.\n"
    original = await forum.narrator.post("g: Halte !\nAu nom du roi.\n{Du calme.}")
    copies = (f"{heading}Halte !\nAu nom du roi.", "Garde 1 | Guet"), ("Du calme.", "L’aubergiste")
    _, second = await proxy.replace(original, *copies)
    assert await proxy.story() == ["Garde 1: Halte !\nAu nom du roi.\nL’aubergiste: Du calme."]
    await forum.narrator.menu("Delete post", second)
    assert await proxy.story() == []


async def test_a_post_that_was_proxied_offline_is_kept_by_its_name_and_plays_nothing(proxy, forum):
    copy = await proxy.send("Je frappe. [attack Garde 1]", heard=False)
    forum.unheard(forum.bob, "b: Et moi donc.")
    await proxy.send("Et moi donc.", "Bran", heard=False)
    await forum.restart()
    await proxy.edit(copy, "Je cogne. [attack Garde 1]")
    assert await proxy.story() == ["Je cogne. [attack Garde 1]", "b: Et moi donc."]
    assert await proxy.declared() == set()


async def test_a_turn_in_a_proxied_aside_is_asked_about_once_under_the_copy(proxy, forum):
    aside = "(HRP : j’attaque Garde 1)"
    [copy] = await proxy.replace(await forum.alice.post(f"a: {aside}"), aside)
    assert [message.reference.message_id for message in forum.posts() if message.reference] == [copy.id]
    await forum.wait(minutes=5)
    await proxy.delete(copy)
    assert (await proxy.story(), proxy.replies()) == ([], [])
