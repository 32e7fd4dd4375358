"""Reading the square brackets of an ordinary post: an action, a move, a check or some dice."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.core import naming
from bot.game.core.context import CampaignContext
from bot.game.turns.slots import Typed
from bot.store.rows import CharacterRow
from rules.action import Action, Aim
from rules.language.catalog import LANGUAGES
from rules.language.folding import fold
from rules.language.names import Option, narrow
from rules.state import Slot, State

_BRACKET = re.compile(
    r"""
    \\. | ```.*?``` | ``.*?`` | `[^`]*`                    # an escaped character, or code
    | ^>>>\ .* | ^>\ [^\n]*                                # a block quotation
    | "[^"\n]*" | “[^“”\n]*” | «[^«»\n]*»                  # words in quotation marks
    | \[[^\[\]]*\]\(<?https?://[^)]*\) | https?://\S+      # a link
    | \[(?P<inside>[^\[\]\n]{1,300})\]
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_DICE = re.compile(r"[\d\s(+-]*d(?:\d|%|f\b)", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:(?:the|an?|my|l[ea]|les|une?|m[ae]s?|mon|s[ae]s?|son)\s+|l['’])", re.IGNORECASE)
_LONGEST_VERB = 4
"""In words."""


class Use(Enum):
    """What a bracket asks for."""

    ACTION = auto()
    MOVE = auto()
    CHECK = auto()
    DICE = auto()


@dataclass(frozen=True, slots=True)
class Bracket:
    """A bracket that is meant for the bot."""

    text: str
    use: Use
    rest: str
    """What follows its verb."""
    action: str = ""


def found_in(ctx: CampaignContext, post: str) -> list[Bracket]:
    """Return a post's brackets that begin with dice, or with a verb of the game in any language."""
    texts = [" ".join(inside.split()) for found in _BRACKET.finditer(post) if (inside := found["inside"])]
    verbs = _verbs(ctx) if texts else {}
    return [bracket for text in texts if (bracket := _read(ctx, text, verbs))]


def _read(ctx: CampaignContext, text: str, verbs: dict[str, tuple[Use, str]]) -> Bracket | None:
    words = text.split()
    if _DICE.match(text):
        return Bracket(text, Use.DICE, text)
    if words and fold(words[0]) in _words(ctx, "roll") and _DICE.match(dice := " ".join(words[1:])):
        return Bracket(text, Use.DICE, dice)
    for length in range(min(_LONGEST_VERB, len(words)), 0, -1):
        if verb := verbs.get(fold(" ".join(words[:length]))):
            (use, action), rest = verb, " ".join(words[length:])
            return Bracket(text, use, rest, action) if rest or use is Use.ACTION else None
    return None


def _verbs(ctx: CampaignContext) -> dict[str, tuple[Use, str]]:
    verbs = dict.fromkeys(_words(ctx, "move"), (Use.MOVE, ""))
    for option in ctx.system.action_options:
        labels = [option.label] if isinstance(option.label, str) else ctx.catalog.spellings(option.label)
        names = {*map(fold, (option.key, *labels, *option.aliases)), *_words(ctx, f"action-{option.key}")}
        verbs |= dict.fromkeys(names, (Use.ACTION, option.key))
    return verbs | dict.fromkeys(_words(ctx, "check"), (Use.CHECK, ""))


def _words(ctx: CampaignContext, name: str) -> set[str]:
    """Return the words that the catalogs list for something, in every language."""
    key = f"bracket-{name}"
    lists = [ctx.catalog.format(language, key, {}) for language in LANGUAGES] if ctx.catalog.has(key) else []
    return {fold(word) for words in lists for word in words.split(",")}


def parts(ctx: CampaignContext, state: State, actor: CharacterRow, bracket: Bracket) -> Typed:
    """Split "Fire bolt on Guard 2", or "Guard 1 with the axe", into a declaration's parts."""
    action = ctx.system.action(bracket.action)
    if Slot.DETAIL in action.free_text and Slot.USING not in action.needs and action.aim is not Aim.REQUIRED:
        return Typed(detail=bracket.rest or None)
    # Everyone reads a refusal, so not even a narrator is offered the hidden.
    seen = [row for row in ctx.cast(ctx.scene_here) if not row.hidden]
    things = action.options(state, actor.character, Slot.USING)
    names = {fold(name) for name in (*(row.name for row in seen), *(str(one.label) for one in things))}
    first, target, using = _split(ctx, bracket.rest, names)
    is_thing = Slot.USING in action.needs or _names_a_thing(ctx, action, _bare(first, names), things, seen)
    if target or action.aim is Aim.NONE or (is_thing and not using):
        using = " ".join((first, using)).strip()
    else:
        target = first
    aimed = ", ".join(row.id for row in naming.several(ctx, _bare(target, names), seen)) if target else None
    return Typed(target=aimed, using=_bare(using, names) or None)


def _names_a_thing(
    ctx: CampaignContext, action: Action, typed: str, things: Sequence[Option], seen: Sequence[CharacterRow]
) -> bool:
    """Tell "drink the potion" from "potion Bran". The action's own word counts, whatever is carried."""
    people = [Option(row.id, row.name) for row in seen]
    if action.aim is not Aim.OPTIONAL or not typed or narrow(typed, people, ctx.catalog):
        return False
    return action.key in fold(typed).split() or bool(narrow(typed, things, ctx.catalog))


def _split(ctx: CampaignContext, rest: str, names: Collection[str]) -> tuple[str, str, str]:
    """Return the words before any "on" or "with", and those after each. A name can have these words in it."""
    on, with_, words = _words(ctx, "on"), _words(ctx, "with"), rest.split()
    first: list[str] = []
    target: list[str] = []
    using: list[str] = []
    current = first
    while words:
        is_name = (n for n in range(len(words), 0, -1) if fold(" ".join(words[:n])) in names)
        if length := next(is_name, 0):
            current += words[:length]
        elif fold(words[0]) in on | with_:
            current = target if fold(words[0]) in on else using
        else:
            current.append(words[0])
        del words[: length or 1]
    return " ".join(first), " ".join(target), " ".join(using)


def _bare(typed: str, names: Collection[str]) -> str:
    return typed if fold(typed) in names else _ARTICLE.sub("", typed)
