"""Posting journal entries so that each appears once, however often it is tried."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

import discord

from bot.courier.marks import History, alert_tag, first_mark, send_alert
from bot.courier.messages import delete, edit, post, shows
from bot.game.core.reply import File
from bot.game.core.services import Services
from bot.game.run.delivery import PendingPost, Receipts, Unshown
from bot.store.documents import Post
from bot.store.rows import EntryRow, Kind
from bot.ui.failures import Failure, diagnose
from bot.ui.layout import Page
from bot.ui.posts import entry_alert, entry_pages
from bot.ui.voices import discord_voice
from rules.events import Event
from rules.text import Text

log = logging.getLogger(__name__)

NONCE_LIFE = timedelta(minutes=2)
"""Discord remembers a nonce for "a few minutes". An older post is looked for in the history."""
_WHOLE, _PLAIN, _STUB = "", "p", "s"
_ILLUSTRATION = "picture.webp"


class Posting:
    """One run of posts to a channel. What goes through is noted in the receipts."""

    def __init__(
        self,
        client: discord.Client,
        channel: discord.PartialMessageable,
        services: Services,
        language: str,
        receipts: Receipts,
    ) -> None:
        self._channel, self._services = channel, services
        self._language, self._receipts = language, receipts
        self._history = History(channel, client.user)

    async def deliver(self, pending: PendingPost, files: Sequence[File]) -> None:
        """Post an entry, ever more plainly while it is rejected, so that it never blocks the rest."""
        for version in (_WHOLE, _PLAIN, _STUB):
            try:
                if pending.entry.post.retracted:
                    await self._retract(pending.entry, version)
                elif pages := self._render(pending, files, version):
                    await self._post(pending, pages, version)
                    break
            except discord.HTTPException as error:
                if diagnose(error) is not Failure.REJECTED:
                    raise
                log.warning("Entry %d of campaign %d was rejected: %s", *_named(pending.entry), error)
        if leftover := self._history.alert(pending.entry):
            await self._delete(leftover.id)
        self._receipts.begun = None
        self._receipts.delivered.append(pending.row)

    def _render(self, pending: PendingPost, files: Sequence[File], version: str) -> Sequence[Page]:
        entry, portrait = pending.entry, pending.portrait if version == _WHOLE else None
        if version == _PLAIN:
            entry = replace(entry, post=replace(entry.post, buttons=()), prose="")
        elif version == _STUB:
            stub = Post(events=(Event(Text("delivery-stub")),), seal=entry.post.seal)
            entry = replace(entry, kind=Kind.NOTICE, post=stub, prose="")
        try:
            voice = discord_voice(self._services, self._language, pending.privileged)
            pages = entry_pages(entry, voice, pings=pending.pings, portrait=portrait)
            if pending.illustration and version == _WHOLE:
                pages[-1].image = File(_ILLUSTRATION, pending.illustration)
            if pages and version == _WHOLE:
                pages[0].reply_to, pages[-1].files = entry.post.reply_to, files
            if pages and pending.row.direct:
                pages[0].alert = entry_alert(entry, voice, sender=pending.campaign_name)
            elif pages and pending.pings and not entry.post.seal:  # A seal's message is never edited.
                pages[-1].alert = entry_alert(entry, voice, pings=pending.pings)
        except Exception:
            log.exception("Entry %d of campaign %d could not be laid out", *_named(entry))
            return ()
        return [replace(page, mark=mark) for mark, page in enumerate(pages, first_mark(entry, version))]

    async def _post(self, pending: PendingPost, pages: Sequence[Page], version: str) -> None:
        row, entry = pending.row, pending.entry
        original = None if row.direct else self._receipts.message_of(entry)
        stale = self._services.clock() - row.created_at > NONCE_LIFE
        found = await self._history.parts(entry, version) if original or stale or row.parts_sent else {}
        for part in range(row.parts_sent if version == _WHOLE else 0, len(pages)):
            page, nonce, there = pages[part], f"{row.nonce}{version}.{part}", found.get(part)
            if original and (part == 0 or row.number != entry.number):  # Or else it is still being posted.
                known = (original if part == 0 else None, there.id if there else None)
                message = await self._rewrite([one for one in dict.fromkeys(known) if one], page, nonce)
            else:
                message = await self._send(pending, page, nonce, there)
            if message:
                self._note_missing_pictures(entry, page, message)
                if part == 0 and not row.direct and message.id != original:
                    self._receipts.messages[entry.number] = entry, message.id
            if version == _WHOLE:
                self._receipts.begun = row, part + 1
        for part, surplus in found.items():
            if part >= len(pages):
                await self._delete(surplus.id)

    async def _retract(self, entry: EntryRow, version: str) -> None:
        """Delete an entry's messages. Some may have gone out and not been recorded."""
        found = await self._history.parts(entry, version)
        first = self._receipts.message_of(entry) if version == _WHOLE else None
        for message in filter(None, {first, *(part.id for part in found.values())}):
            await self._delete(message)

    async def _send(
        self, pending: PendingPost, page: Page, nonce: str, there: discord.Message | None
    ) -> discord.Message | None:
        """Post a page, unless it is already there. Return None if it was, and has been deleted since."""
        message = there or (self._history.alert(pending.entry) if page.alert else None)
        if message is None and page.alert:
            message = await send_alert(self._channel, page.alert, alert_tag(pending.entry), nonce)
        elif message is None:  # Each part of a direct message would ring the phone again.
            message = await post(self._channel, page, nonce, silent=pending.row.direct)
        if message:
            self._history.note(message)
        if message is None or message.flags.components_v2:
            return message
        return await self._rewrite([message.id], page, f"{nonce}n")  # It is still an alert.

    async def _rewrite(self, messages: Sequence[int], page: Page, nonce: str) -> discord.Message | None:
        """Edit a page into the first of some messages that allows it, or else post it in their place."""
        for message in messages:
            if kept := await edit(self._channel, message, page):
                break
        else:
            kept = await post(self._channel, page, nonce)
        for message in messages:
            if kept and kept.id == message:
                self._history.forget(message)
            else:
                await self._delete(message)
        if kept:
            self._history.note(kept)
        return kept

    def _note_missing_pictures(self, entry: EntryRow, page: Page, message: discord.Message) -> None:
        if page.image and not shows(message, discord.MediaGalleryComponent):
            self._receipts.unshown.append(Unshown(entry, is_portrait=False))
        if page.thumbnail and not shows(message, discord.ThumbnailComponent):
            self._receipts.unshown.append(Unshown(entry, is_portrait=True))

    async def _delete(self, message: int) -> None:
        await delete(self._channel, message)
        self._history.forget(message)


def _named(entry: EntryRow) -> tuple[int, int]:
    return entry.number, entry.campaign_id
