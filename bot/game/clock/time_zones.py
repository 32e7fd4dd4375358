"""A user's time zone: asked for once, and the same in all their campaigns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, tzinfo
from typing import Self
from zoneinfo import ZoneInfo

from bot.game.clock.moments import Moment, plain, read_moment
from bot.game.clock.zone_names import read_zone, zone_label
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Field, Form, Menu, Reply, say
from bot.store import users
from bot.store.documents import Button, Tone
from rules.language.names import Option
from rules.text import Refusal, Text

AWAY, DEADLINE, NOTHING = "a", "d", "n"
"""The commands that can wait for an answer, and no command."""
_LIKELY = {
    "en": ("Europe/London", "America/New_York", "America/Chicago", "America/Los_Angeles"),
    "fr": ("Europe/Paris", "Europe/Brussels", "Europe/Zurich", "America/Montreal"),
}
_COMMON = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Halifax"),
    *("America/Martinique", "America/Sao_Paulo", "Africa/Dakar", "Europe/London", "Europe/Paris"),
    *("Europe/Berlin", "Africa/Algiers", "Europe/Athens", "Africa/Johannesburg", "Indian/Reunion"),
    *("Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
_TYPED_LIMIT = 52
"""What a button's id has room for, beside the rest of a request and a zone."""


@dataclass(frozen=True, slots=True)
class Request:
    """A command with a time in it. It rides on the question's buttons, so that it outlasts a restart."""

    command: str = NOTHING
    typed: str = ""
    at: datetime = datetime.fromtimestamp(0, UTC)  # noqa: RUF009
    """When it was typed, which is what "tomorrow" counts from."""
    round: int = 0

    @property
    def packed(self) -> str:
        """The request as one argument of a button."""
        return f"{self.command} {self.round} {int(self.at.timestamp())} {plain(self.typed).replace(':', ';')}"

    @classmethod
    def unpack(cls, packed: str) -> Self:
        """Read a button's argument."""
        try:
            command, number, at, typed = packed.split(" ", 3)
            return cls(command, typed.replace(";", ":"), datetime.fromtimestamp(int(at), UTC), int(number))
        except (ValueError, OverflowError, OSError):
            raise Refusal("button-unknown") from None


def with_moment(
    ctx: CampaignContext, request: Request, work: Callable[[Moment], Reply], default_time: time = time.min
) -> Reply:
    """Do some work with the moment that a user typed, or first ask for the zone that it needs."""
    member = ctx.member
    # Each seat has a copy, so that the zone lasts as long as any of them.
    member.time_zone = member.time_zone or users.time_zone(ctx.session.connection(), ctx.caller.user_id)
    own = read_zone(member.time_zone or "", ctx.now)
    moment = read_moment(request.typed, request.at, ctx.caller.language, default_time, own)
    fits = len(plain(request.typed)) <= _TYPED_LIMIT
    if moment is None:
        if not fits:
            raise Refusal("text-too-long", length=len(request.typed), limit=_TYPED_LIMIT)
        return _question(request, ctx.now, ctx.caller.language)
    reply = work(moment)
    return replace(reply, controls=[*reply.controls, change(request)]) if moment.is_local and fits else reply


def change(request: Request) -> Button:
    """Offer to answer the question again."""
    return Button(Text("zone-change"), "zone-ask", (request.packed,))


def ask(transaction: Transaction, packed: str) -> Reply:
    """Ask for the caller's zone."""
    return _question(Request.unpack(packed), transaction.now, transaction.caller.language)


def form(packed: str) -> Reply:
    """Open a box for a zone that is not offered."""
    box = Field("zone", Text("zone-field"), hint=Text("zone-field-hint"), required=True)
    return Reply(form=Form(Text("zone-form"), "zone", (packed,), [box]))


def remember(transaction: Transaction, typed: str) -> Text:
    """Keep the caller's zone, and say it back."""
    if (zone := read_zone(typed, transaction.now, language=transaction.caller.language)) is None:
        raise Refusal("zone-unknown", typed=typed[:60])
    if not users.set_time_zone(transaction.session.connection(), transaction.caller.user_id, str(zone)):
        raise Refusal("zone-no-seat")
    return _told("zone-kept", zone, transaction.now, transaction.caller.language)


def describe(transaction: Transaction) -> Sequence[Text]:
    """Say what the caller's zone is, if they have given one."""
    kept = users.time_zone(transaction.session.connection(), transaction.caller.user_id)
    zone = read_zone(kept or "", transaction.now)
    return [_told("zone-yours", zone, transaction.now, transaction.caller.language)] if zone else []


def _question(request: Request, now: datetime, language: str) -> Reply:
    """Each zone comes with its time, which the user can compare with their phone's."""

    def label(key: str) -> Text:
        return _told("zone-option", ZoneInfo(key), now, language)

    args = (request.packed,)
    likely = _LIKELY[language]
    buttons = [Button(label(key), "zone", (*args, key), Tone.MAIN) for key in likely]
    menu = Menu(
        Text("zone-menu"), "zone", args, [Option(key, label(key)) for key in _COMMON if key not in likely]
    )
    question = Text("zone-which-for", typed=request.typed) if request.typed else Text("zone-which")
    return say(question, controls=[*buttons, Button(Text("zone-other"), "zone-form", args), menu])


def _told(key: str, zone: tzinfo, now: datetime, language: str) -> Text:
    return Text(key, zone=zone_label(zone, language), hour=f"{now.astimezone(zone):%H:%M}")
