"""What the stand-in remembers, and the JSON that Discord would give for it."""

import asyncio
import copy
import time
from dataclasses import dataclass, field

from discord import Permissions
from discord.utils import DISCORD_EPOCH, snowflake_time, utcnow

BOT_ID = APPLICATION_ID = 100_000_000_000_000_001
EVERY_PERMISSION = Permissions.all().value & ~Permissions(administrator=True).value
MEMBER = Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True).value
SILENT, COMPONENTS_V2 = 1 << 12, 1 << 15
ENTRY_POINT = 4
TEXT, DM, THREAD, PRIVATE_THREAD = 0, 1, 11, 12


class Snowflakes:
    """Ids that rise, and carry the time, as Discord's do."""

    def __init__(self):
        self.last = 0

    def __call__(self):
        self.last = max(self.last + 1, int(time.time() * 1000 - DISCORD_EPOCH) << 22)
        return self.last


def user_json(user):
    name = {"username": f"user{user}", "discriminator": "0", "global_name": None}
    return {"id": str(user), "avatar": None, "bot": user == BOT_ID, **name}


def member_json(user, permissions=0):
    voice = {"deaf": False, "mute": False, "flags": 0, "permissions": str(permissions)}
    return {"user": user_json(user), "roles": [], "joined_at": "2020-01-01T00:00:00+00:00", **voice}


def application_json():
    names = {"id": str(APPLICATION_ID), "name": "Narratrice", "description": "", "icon": None}
    rest = {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
    installs = {"integration_types_config": {"0": {}, "1": {}}}
    return {"owner": user_json(1), **names, **rest, **installs}


def guild_json(guild, channels):
    everyone = {
        "id": str(guild),
        "name": "@everyone",
        "permissions": str(EVERY_PERMISSION),
        "position": 0,
    }
    return {
        "id": str(guild),
        "name": "Guild",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [member_json(BOT_ID)],
        "channels": [c.json() for c in channels if c.kind == TEXT],
        "threads": [c.json() for c in channels if c.kind >= THREAD and c.has_bot and not c.archived],
    }


def walk(components):
    """Yield some components, each before those inside it."""
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component["accessory"]] if "accessory" in component else ())


def texts(payload):
    """Return the texts of a payload's components."""
    return [one["content"] for one in walk(payload.get("components")) if "content" in one]


def is_v2(payload):
    return bool((payload.get("flags") or 0) & COMPONENTS_V2)


def words(payload):
    """Return all the text of a message's payload."""
    parts = [payload.get("content"), *texts(payload)]
    for embed in payload.get("embeds") or ():
        parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
        parts += [text for one in embed.get("fields", ()) for text in (one["name"], one["value"])]
        parts.append(embed.get("footer", {}).get("text"))
    return "\n".join(filter(None, parts))


def components(payload):
    """Return the buttons and menus of a message's payload."""
    return [one for one in walk(payload.get("components")) if "custom_id" in one]


def _as_stored(components):
    """Discord numbers the components that have no id."""
    stored = copy.deepcopy(components or [])
    for number, component in enumerate(walk(stored), 1):
        component["id"] = component.get("id") or number
    return stored


@dataclass
class Message:
    id: int
    channel: int
    payload: dict
    files: dict = field(default_factory=dict)
    author: int = BOT_ID
    edits: int = 0
    edited_at: str | None = None
    reactions: set = field(default_factory=set)
    """The bot's own."""

    @property
    def text(self):
        return words(self.payload)

    @property
    def mark(self):
        """The id that the bot gave to its first component."""
        return next((one.get("id") for one in self.payload.get("components") or ()), None)

    @property
    def mentioned(self):
        """The users whom it names, and whom its latest `allowed_mentions` lets it."""
        allowed = self.payload.get("allowed_mentions", {}).get("users", ())
        return {int(user) for user in allowed if f"<@{user}>" in self.text}

    def change(self, payload):
        self.payload, self.edits, self.edited_at = payload, self.edits + 1, utcnow().isoformat()

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user_json(self.author),
            "content": self.payload.get("content") or "",
            "embeds": self.payload.get("embeds") or [],
            "components": _as_stored(self.payload.get("components")),
            "flags": self.payload.get("flags") or 0,
            "timestamp": snowflake_time(self.id).isoformat(),
            "edited_timestamp": self.edited_at,
            "type": 0,
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            **{name: [] for name in ("mentions", "mention_roles", "attachments")},
        }


@dataclass(eq=False)
class Channel:
    id: int
    guild: int | None
    kind: int = TEXT
    parent: int | None = None
    """The channel above a thread, or the user of a DM."""
    archived: bool = False
    locked: bool = False
    refuses: int | None = None
    """An error code that every write gets, such as 50013."""
    shows_history: bool = True
    """False if the bot lacks Read Message History."""
    refuses_files: tuple = ()
    """An error code, and the start of the names of the files that get it."""
    has_bot: bool = True
    """False for a private thread that the bot was not added to."""
    denied: int = 0
    """The permissions that the bot lacks here."""
    muted: tuple = ()
    """The users who can read here, but not send messages."""
    messages: dict = field(default_factory=dict)
    """By id, oldest first."""
    notifications: list = field(default_factory=list)
    """Each user whose phone rang for a message here, and what it showed: only `content`, as first sent."""

    def texts(self):
        return [message.text for message in self.messages.values()]

    def json(self):
        if self.kind == DM:
            return {"id": str(self.id), "type": DM, "recipients": [user_json(self.parent)]}
        common = {"id": str(self.id), "type": self.kind, "guild_id": str(self.guild), "name": "table"}
        if self.kind == TEXT:
            overwrite = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied)}
            return {**common, "position": 0, "permission_overwrites": [overwrite]}
        state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440}
        state["archive_timestamp"] = snowflake_time(self.id).isoformat()
        counts = {"message_count": len(self.messages), "member_count": 1}
        return {**common, **counts, "parent_id": str(self.parent), "owner_id": "1", "thread_metadata": state}


@dataclass(eq=False)
class Call:
    """An interaction. Await it for its first answer. Times are `time.perf_counter()`'s."""

    id: int
    channel: Channel
    event: dict
    sent_at: float = 0
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answers: list = field(default_factory=list)
    """The payloads of the response, its edits and its follow-ups. A deferral is not one."""
    files: dict = field(default_factory=dict)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return "\n".join(map(words, self.answers))

    def message(self):
        """Return the last answer as a message, whose buttons can be tapped."""
        return Message(self.id, self.channel.id, self.answers[-1])

    def add(self, payload, files=None):
        self.files |= files or {}
        self.answers.append(payload)
        self.answered_at = self.answered_at or time.perf_counter()
        self.answered.set()

    async def wait(self, seconds=180):
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self

    def __await__(self):
        return self.wait().__await__()
