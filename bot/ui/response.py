"""Where an interaction's answer goes: a new message, the one that was tapped, or a deferral to fill in."""

from dataclasses import dataclass

import discord

from bot.ui.layout import Page
from rules.language.catalog import Voice
from rules.text import Text


@dataclass(slots=True)
class Response:
    """Knows which of Discord's calls sends the next page."""

    interaction: discord.Interaction
    voice: Voice
    public: bool
    replace: bool
    _to_fill: bool = False
    """It was deferred, and the original response is waiting for the answer."""

    async def defer(self) -> None:
        """Tell Discord that the answer is coming."""
        await self.interaction.response.defer(ephemeral=not self.public, thinking=not self.replace)
        self._to_fill = True

    async def turn_private(self) -> None:
        """Make the next page a new private message, whatever it would have been."""
        if self._to_fill and self.public:
            # Until the public deferral is completed, a follow-up would only fill it in.
            await self.interaction.edit_original_response(content="…")
            await self.interaction.delete_original_response()
        self._to_fill &= not (self.public or self.replace)
        self.public = self.replace = False

    async def send(self, page: Page) -> None:
        """Send a page, without its files if Discord refuses them."""
        try:
            await self._put(page)
        except discord.HTTPException as error:
            if not page.attachments or isinstance(error, discord.NotFound | discord.DiscordServerError):
                raise
            await self._put(page.without_uploads(self.voice(Text("delivery-no-upload"))))

    async def _put(self, page: Page) -> None:
        interaction, response = self.interaction, self.interaction.response
        if page.attachments and not response.is_done():  # An upload counts in Discord's 3 seconds.
            await self.defer()
        if self._to_fill:
            await interaction.edit_original_response(**page.arguments(edit=True))
            self._to_fill = False
        elif response.is_done():
            await interaction.followup.send(**page.arguments(), ephemeral=not self.public)
        elif self.replace:
            await response.edit_message(**page.arguments(edit=True))
        else:
            await response.send_message(**page.arguments(), ephemeral=not self.public)
