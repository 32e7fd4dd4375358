"""Free rolls, which may name a character's scores, and be saved under a name of their own."""

from collections.abc import Mapping
from dataclasses import replace

from bot.game.core import closed_places, journal, naming, rights, viewer
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Reply, say
from bot.game.core.services import Services
from bot.store.documents import Post
from bot.store.limits import SAVED_ROLLS_LIMIT
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules.common.roll_tables import table_in
from rules.dice import rolling
from rules.dice.formula import check_dice
from rules.dice.notation import parse
from rules.dice.tree import Chain, Request
from rules.dice.wording import roll_lines
from rules.events import Event
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.language.names import Option, clean_name, one_line, pick
from rules.system import RollTable
from rules.text import Refusal, Text, Wording, listed

FORGET = "-"
"""Typed in place of the dice, to forget a saved roll."""


def roll(
    transaction: Transaction,
    dice: str,
    secret: bool = False,
    character: str | None = None,
    save: str | None = None,
) -> Reply:
    """Roll some dice, and perhaps save them under a name. In a campaign the roll is numbered and kept."""
    if ctx := transaction.context() if save or character else transaction.context_here:
        return roll_at_table(ctx, dice, secret, character, save)
    return say(*_rolled(transaction.services, parse(dice)))


def roll_at_table(
    ctx: CampaignContext,
    dice: str,
    secret: bool = False,
    character: str | None = None,
    save: str | None = None,
) -> Reply:
    """Roll some dice in a campaign."""
    request, table = _read(ctx, dice, character, public=not secret, saving=bool(save))
    lines = _rolled(ctx.services, request, table)
    saved = Text("saved-kept", name=_save(ctx, save, one_line(dice), request)) if save else ""
    if journal.is_chat(ctx) and not (secret or character):  # It is no part of the story.
        return say(*lines, saved)
    scene, roller = journal.scene_here(ctx, quietly=True), _roller(ctx, character)
    title = Text("roll-title", number=next_number(ctx, scene, secret=secret))
    speaker = roller.who if roller and (secret or viewer.at(ctx).knows(roller)) else None
    post = Post(title, speaker, tuple(map(Event, lines)))
    journal.record(ctx, Kind.ROLL, post, scene=scene, readers=(ctx.member.id,) if secret else None)
    if secret:
        tell_narrators(ctx, post)
    signed = listed([title, speaker if speaker and character else ""], " · ")
    return say(*lines, Text("roll-number-secret" if secret else "roll-number", title=signed), saved)


def _rolled(services: Services, request: Request, table: RollTable | None = None) -> list[Wording]:
    outcome = rolling.roll(request, lambda sides: services.fresh_dice.roll([""], sides)[0])
    lines = roll_lines(outcome)
    if table:
        lines.insert(
            1, listed([Text("roll-table", name=table.label), table.row(outcome.rolls[0].total)], " ")
        )
    return [Text("roll-comment", comment=request.comment), *lines] if request.comment else [*lines]


def understand(transaction: Transaction, dice: str, character: str | None, *, public: bool) -> Request:
    """Read a roll, with the names that the caller may use in it here."""
    ctx = transaction.context() if character else transaction.context_here
    return _read(ctx, dice, character, public=public)[0] if ctx else parse(dice)


def _read(
    ctx: CampaignContext, dice: str, character: str | None, *, public: bool, saving: bool = False
) -> tuple[Request, RollTable | None]:
    """Return a roll, and the table that it is on. A saved roll names no other."""
    scores, saved = _scores(ctx, character, public), {} if saving else ctx.member.saved_rolls
    if saved and (name := _saved_name(ctx, dice)):
        try:
            request, table = _parse(ctx, saved[name], scores)
        except Refusal as refusal:
            raise Refusal("saved-outdated", name=name, dice=saved[name], reason=refusal.text) from None
        return request._replace(comment=request.comment or name), table
    return _parse(ctx, dice, {**saved, **scores})


def _parse(
    ctx: CampaignContext, dice: str, names: Mapping[str, int | str]
) -> tuple[Request, RollTable | None]:
    """A saved roll comes before a table of its name, and so does a score to which something is added."""
    if found := table_in(dice, ctx.system, _prepared_tables(ctx)):
        table, added = found
        name = fold(dice.strip().removesuffix(added))
        if not (added and name in map(fold, names)):
            return parse(f"{table.dice} {added}", names), table
    return parse(dice, names), None


def _prepared_tables(ctx: CampaignContext) -> list[RollTable]:
    """Return the adventure's tables, which are the narrators' alone."""
    tables = ctx.prep.adventure.all_tables if ctx.member.narrator and ctx.prep else []
    return [RollTable(one.name, one.name, dice=one.dice, rows=one.rows) for one in tables]


def _roller(ctx: CampaignContext, character: str | None) -> CharacterRow | None:
    if character:
        row = naming.anywhere(ctx, character)
        rights.require_control(ctx, row)
        return row
    try:
        return naming.own(ctx)
    except Refusal:
        return None


def _scores(ctx: CampaignContext, character: str | None, public: bool) -> dict[str, int]:
    """Return the roller's scores under each of their spellings, if those who will see them may know them."""
    row = _roller(ctx, character)
    if row is None:
        return {}
    if not (viewer.has_open_scores(ctx, row) if public else viewer.of(ctx).sees_scores(row)):
        if character:
            raise Refusal(
                "roll-scores-guarded" if ctx.member.narrator else "roll-scores-unknown", name=row.who
            )
        return {}
    scores: dict[str, int] = {}
    for option, score in ctx.system.scores(row.character, ctx.campaign.house).items():
        scores |= dict.fromkeys((*option.aliases, *ctx.catalog.spellings(option.label)), score)
    return scores


def next_number(ctx: CampaignContext, scene: SceneRow | None, *, secret: bool = False) -> int:
    """Give a roll or a check its number. One that some cannot see gets 0, or the gap would tell of it."""
    if secret or closed_places.is_apart(ctx, scene.place if scene else ctx.caller.channel_id):
        return 0
    ctx.campaign.rolls += 1
    return ctx.campaign.rolls


def tell_narrators(ctx: CampaignContext, post: Post) -> None:
    """Show a secret roll to the narrators who did not make it."""
    others = [narrator for narrator in ctx.narrators if narrator is not ctx.member]
    journal.send_letter(ctx, others, replace(post, title=Text("secrets-title", title=post.title)))


def saved_options(ctx: CampaignContext) -> list[Option]:
    """Return the caller's saved rolls."""
    return [Option(name, name, note=dice) for name, dice in ctx.member.saved_rolls.items()]


def named_rolls(ctx: CampaignContext) -> list[Option]:
    """Return the saved rolls, then the tables. None has a note, since a phone may send the label."""
    voice = Voice(ctx.catalog, ctx.caller.language)
    tables = (voice(table.label) for table in (*ctx.system.tables, *_prepared_tables(ctx)))
    names = [*ctx.member.saved_rolls, *(name for name in tables if not _saved_name(ctx, name))]
    return [Option(name, name) for name in names]


def _saved_name(ctx: CampaignContext, typed: str) -> str | None:
    """Return the caller's saved roll of exactly that name, in any case and with or without accents."""
    return next((name for name in ctx.member.saved_rolls if _key(name) == _key(typed)), None)


def _save(ctx: CampaignContext, typed: str, dice: str, request: Request) -> str:
    """Keep a roll, in place of any that has its name. Return that name."""
    name = clean_name(typed)
    if not name[0].isalpha() or _is_a_roll(name):
        raise Refusal("saved-name", name=name)
    for formula in request.formulas:
        check_dice(Chain(formula.expression, (("+", formula.target),)), dice)
    others = {one: roll for one, roll in ctx.member.saved_rolls.items() if _key(one) != _key(name)}
    if len(others) >= SAVED_ROLLS_LIMIT:
        raise Refusal("saved-too-many", limit=SAVED_ROLLS_LIMIT)
    ctx.member.saved_rolls = {**others, name: dice}
    return name


def forget(ctx: CampaignContext, typed: str) -> Reply:
    """Forget one of the caller's rolls."""
    name = pick(typed, saved_options(ctx), ctx.catalog, Text("what-saved-roll")).key
    dice = ctx.member.saved_rolls[name]
    ctx.member.saved_rolls = {one: roll for one, roll in ctx.member.saved_rolls.items() if one != name}
    return say(Text("saved-forgotten", name=name, dice=dice))


def _key(name: str) -> tuple[str, list[str]]:
    """Folding drops signs, and `sword+2` is not `sword-2`."""
    return fold(name), [sign for sign in name if not (sign.isalnum() or sign in " '’")]


def _is_a_roll(name: str) -> bool:
    try:
        parse(name)
    except Refusal:
        return False
    return True
