"""A table that writes in Discord's own box whether the bot is up or not, and edits and deletes its posts."""

import asyncio

from bot.store.tables import journal, scenes
from tests.wire.table import NARRATOR, Table, check

ROLL, QUESTION = "1d1", "❓"


class Writers(Table):
    """Each ordinary post rolls a die of one face, so that its reply can be counted."""

    async def open(self):
        await super().open()
        await self.do(NARRATOR, "campaign settings", rule="posts", value="on")
        self.written = []
        return self

    async def declare(self):
        first, second = self.players
        await self._write(first, "[attack Golem]")
        slip, regret = await self._write(second, "[attack Nobody]"), await self._write(first, "Oops.")
        await self._wait_for(lambda: self._are_answered(questions=1))
        await self.discord.edit(slip, slip.text.replace("Nobody", "Golem"))
        await self.discord.delete(regret)
        await self._rewrite_and_delete()
        await self._wait_for(self._are_all_in)

    async def _write(self, user, text):
        self.written.append(
            await self.discord.post(self.channel, user, f"post{len(self.written)} {text} [{ROLL}]")
        )
        return self.written[-1]

    async def _rewrite_and_delete(self):
        """Of the bot's own posts, have one edited and one deleted."""
        await self.do(NARRATOR, "act", action="pass", character="Golem", text="draft")
        await self.do(NARRATOR, "act", action="pass", character="Golem", text=self.word())
        call = await self.do(NARRATOR, "say", text="regret", character="Golem")
        sent = [journal.c.interaction_id == call.id, journal.c.message_id.is_not(None)]
        [[message]] = await self._wait_for(lambda: self.rows(journal, journal.c.message_id, where=sent))
        await self.do(NARRATOR, "Delete post", message=self.channel.messages[message])

    async def _wait_for(self, found):
        """Someone speaks after each restart, which has the bot catch up at once.

        Any more talk would bury an unrecorded post deeper in the history than the bot looks.
        """
        prompted = None
        async with asyncio.timeout(600):
            while not (result := await found()):
                await asyncio.sleep(0.1)
                if prompted is not self.bot.process and self.discord.gateway.connected(self.channel.guild):
                    prompted = self.bot.process
                    await self.discord.post(self.channel, NARRATOR, "(( Anyone there?")
        return result

    async def _are_answered(self, questions):
        return len(self._replies(QUESTION)) == questions

    async def _are_all_in(self):
        [[queue]] = await self.rows(scenes, scenes.c.queue)
        return len(queue) == len(self.players) + 1 and await self._are_answered(questions=0)

    def _replies(self, text):
        return [message for message in self.posts() if text in message.text]

    async def _story(self):
        entries = sorted(await self.entries("prose"), key=lambda entry: entry.number)
        return [(entry.message_id, entry.prose) for entry in entries if entry.post.origin and entry.prose]

    async def audit(self):
        """The story has the posts that are still there, as they now read, and each rolled once."""
        await super().audit()
        standing = [(one.id, one.text) for one in self.written if one.id in self.channel.messages]
        check(await self._story() == standing, "the story", await self._story(), standing)
        answered = [int(reply.payload["message_reference"]["message_id"]) for reply in self._replies(ROLL)]
        # A post that was deleted before the bot was back to read it has not rolled.
        read = [one.id for one in self.written if one.id in self.channel.messages or one.id in answered]
        check(answered == read, "rolled once each", answered, read)
        check(len(await self.entries("roll")) == len(read), "rolls stored")
        for gone in (QUESTION, "draft", "regret"):
            check(not self._replies(gone), "still there", gone)
