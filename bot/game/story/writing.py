"""Prose outside the round: what characters say, what the narrator tells, and posts taken into the story."""

from bot.game.core import boards, journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.game.story import voices
from bot.game.turns import awaiting, calm, takes
from bot.store.documents import Button, Post, Role
from bot.store.rows import CharacterRow, EntryRow, IllustrationRow, Kind
from rules.reading.asides import story_of
from rules.text import Refusal, Text, Who

NARRATION = Text("narration-title")


def prose_form(title: Text, verb: str, *args: str, value: str = "", required: bool = True) -> Reply:
    """Ask for prose in a long-form box."""
    return Reply(
        form=Form(title, verb, args, [Field("text", Text("field-text"), value, required=required, long=True)])
    )


def speaker(ctx: CampaignContext, character: str | None) -> CharacterRow:
    """Return the character that the caller means to speak for, and may."""
    if character is None and ctx.member.narrator and naming.own(ctx) is None:
        raise Refusal("say-for-whom")
    row = naming.named_or_own(ctx, character)
    rights.require_control(ctx, row)
    if row.hidden:
        raise Refusal("speaker-hidden", name=row.who)
    if row.npc and not viewer.at(ctx).knows(row):
        raise Refusal("speaker-private", name=row.who)
    return row


def is_narration(ctx: CampaignContext, character: str | None) -> bool:
    """A narrator who names nobody does not speak as a hero who is only lent to them."""
    if character or not ctx.member.narrator or naming.own(ctx):
        return False
    return any(naming.only_minds(ctx.member, row) for row in ctx.owned(ctx.member))


def require_speaker(ctx: CampaignContext, character: str | None) -> None:
    """Refuse whoever `speak` would refuse."""
    if not is_narration(ctx, character):
        speaker(ctx, character)


def speak(
    ctx: CampaignContext, character: str | None = None, webp: bytes | None = None, *, text: str | None = None
) -> Reply:
    """Post prose under a character's name and portrait. The character stays in its own scene."""
    if is_narration(ctx, character):
        return narrate(ctx, webp, text=text)
    row = speaker(ctx, character)
    if not ((prose := journal.clean_prose(text)) or webp):
        return prose_form(Text("form-say", name=row.who), "say", row.id)
    entry = _publish(ctx, Post(speaker=row.who, illustrated=bool(webp)), prose, webp)
    if _is_story(entry):
        calm.count_post(ctx, journal.scene_here(ctx), entry)
    return _receipt(entry)


def require_voice(ctx: CampaignContext, character: str | None = None) -> None:
    """Refuse a name with no sheet to anyone but a narrator, or together with a character."""
    if not ctx.member.narrator:
        raise Refusal("voice-narrator-only")
    if character:
        raise Refusal("voice-or-character")


def speak_as(
    ctx: CampaignContext,
    name: str,
    character: str | None = None,
    portrait: bytes | None = None,
    *,
    text: str | None = None,
) -> Reply:
    """Post prose under any name. A picture becomes that name's portrait, from now on."""
    require_voice(ctx, character)
    if not portrait and (npc := next((row for row in ctx.cast(ctx.scene_here) if _is(row, name)), None)):
        return speak(ctx, npc.id, text=text)
    voice = voices.named(ctx, name)
    if portrait:
        voice.png = portrait
    if not (prose := journal.clean_prose(text)):
        return prose_form(Text("form-say", name=voice.name), "say-as", voice.id)
    _publish(ctx, Post(speaker=Who(voice.id, voice.name)), prose)
    return say(Text("posted"), Text("voice-portrait", name=voice.name) if portrait else "")


def _is(row: CharacterRow, name: str) -> bool:
    return row.npc and not row.hidden and row.name == name


def narrate(ctx: CampaignContext, webp: bytes | None = None, *, text: str | None = None) -> Reply:
    """Post the narrator's prose."""
    rights.require_narrator(ctx)
    if not ((prose := journal.clean_prose(text)) or webp):
        return prose_form(NARRATION, "narrate")
    entry = _publish(ctx, Post(NARRATION, role=Role.NARRATION, illustrated=bool(webp)), prose, webp)
    if _is_story(entry):
        calm.follow_narration(ctx, journal.scene_here(ctx))
    return _receipt(entry)


def tell_outcome(ctx: CampaignContext, ticket: str, *, text: str | None = None) -> Reply:
    """Post what the last round's dice gave. It belongs to that round, so it ends none."""
    rights.require_narrator(ctx)
    scene = journal.scene_here(ctx)
    report = ctx.entry(scene.last_report)
    if awaiting.ticket(scene) != ticket or not (report and report.round):
        return narrate(ctx, text=text)
    if not (prose := journal.clean_prose(text)):
        return prose_form(NARRATION, "tell", ticket, value=takes.undone_narration(ctx, scene, report.round))
    entry = _publish(ctx, Post(NARRATION, role=Role.NARRATION), prose)
    entry.round = report.round
    boards.repost(scene)
    return _receipt(entry)


def _publish(ctx: CampaignContext, post: Post, prose: str, webp: bytes | None = None) -> EntryRow:
    entry = journal.publish(ctx, journal.scene_here(ctx), Kind.PROSE, post, prose)
    if webp:
        ctx.add(IllustrationRow(ctx.campaign.id, entry.number, webp))
    return entry


def _is_story(entry: EntryRow) -> bool:
    """A post that is all aside is nobody's turn, and ends no round."""
    return entry.post.illustrated or bool(story_of(entry.prose))


def _receipt(entry: EntryRow) -> Reply:
    """A form cannot follow an upload, so a picture that came alone is offered its prose afterwards."""
    add = Button(Text("button-prose"), "post-edit", (str(entry.number),))
    return say(Text("posted"), controls=[] if entry.prose else [add])


def set_dm(ctx: CampaignContext, wanted: bool | None) -> Reply:
    """Have letters sent by DM as well, or not. The reply is followed by any that are waiting."""
    if wanted is not None:
        ctx.member.wants_dm = wanted
    waiting = Text("inbox-count", count=len(ctx.member.inbox))
    return say(waiting, Text("inbox-dm-on" if ctx.member.wants_dm else "inbox-dm-off"))
