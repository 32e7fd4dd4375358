"""`narratrice invite`: the link that adds the bot to a server."""

import base64
from typing import Annotated

import typer

from bot.host.cli.setup import open_setup
from bot.ui.invitation import invite_url
from rules.text import Refusal

ApplicationId = Annotated[int | None, typer.Option(min=1, help="By default, it is read from the token.")]


def invite(application_id: ApplicationId = None) -> None:
    """Print the link that adds the bot to a server."""
    application = application_id or _read_id(open_setup()[0].require_token())
    typer.echo(invite_url(application))


def _read_id(token: str) -> int:
    """A token begins with its bot's id, in base 64."""
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        raise Refusal("token-without-id") from None
