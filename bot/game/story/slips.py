"""Asking before a check is rolled, if its skill looks like a slip: a public roll cannot be taken back."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.game.core import drafts, naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.rolls import check_rolls
from bot.game.story import checks
from bot.game.story.checks import Request
from bot.game.turns import awaiting, doubts, slots
from bot.game.turns.slots import Typed
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow
from rules.action import SKILL, Action
from rules.language.names import NAME_LIMIT, Option
from rules.state import Declaration, State
from rules.text import Refusal, Text, listed

_DRAFT = "check"
_AS_TYPED = "0"


_CHOICES = TypeAdapter(list[Request])


def check(ctx: CampaignContext, request: Request) -> Reply:
    """Make the check, unless there is a doubt to settle first."""
    rows = naming.actors(ctx, request.character)
    tests = [_test(ctx, row, request.typed) for row in rows]
    # In a group, a skill that one of them has is no slip.
    if all(skills := [doubts.likely_skills(ctx, *test) for test in tests]):
        mended = {skill: request.of_skill(skill.key) for skill in skills[0]}
        return _ask_skill(ctx, request, request.typed.using or "", mended)
    if mended := _mend_opponent(ctx, request, rows[0]):
        return _ask_skill(ctx, request, request.against_skill or "", mended)
    if len(rows) == 1 and not request.call and (actions := doubts.likely_actions(ctx, *tests[0])):
        return _ask_action(ctx, request, rows[0], actions)
    return checks.check(ctx, request)


def choose(ctx: CampaignContext, token: str, choice: str) -> Reply:
    """Make the check that was tapped, once."""
    choices = _CHOICES.validate_json(drafts.take(ctx, _DRAFT, token, gone="doubt-settled"))
    request = {str(rank): one for rank, one in enumerate(choices)}.get(choice)
    if request is None:
        raise Refusal("doubt-settled")
    return checks.check(ctx, request) if choice == _AS_TYPED else check(ctx, request)


def _test(ctx: CampaignContext, row: CharacterRow, typed: Typed) -> tuple[State, Declaration]:
    state = check_rolls.state_around(ctx, row)
    return state, slots.fill(ctx, state, Declaration(row.id, SKILL), typed)


def _mend_opponent(ctx: CampaignContext, request: Request, row: CharacterRow) -> dict[Option, Request]:
    """Only a narrator is asked: a player could fish for an opponent's skills."""
    if not (ctx.member.narrator and request.against and request.against_skill):
        return {}
    opponent = check_rolls.Opponent(request.against, request.against_skill)
    test = check_rolls.read(ctx, row, request.typed, opponent, secret=request.secret).against
    skills = doubts.likely_skills(ctx, check_rolls.state_around(ctx, row), test) if test else []
    return {skill: replace(request, against_skill=skill.key) for skill in skills}


def _ask_skill(ctx: CampaignContext, request: Request, typed: str, skills: dict[Option, Request]) -> Reply:
    token = drafts.keep(ctx, _DRAFT, _CHOICES.dump_json([request, *skills.values()]))
    buttons = [Button(s.label, "check-as", (token, str(rank)), Tone.MAIN) for rank, s in enumerate(skills, 1)]
    buttons.append(Button(Text("doubt-button-as-typed"), "check-as", (token, _AS_TYPED)))
    question = Text("doubt-skill", typed=typed[:NAME_LIMIT], skills=listed(skill.label for skill in skills))
    return say(question, controls=buttons)


def _ask_action(ctx: CampaignContext, request: Request, row: CharacterRow, actions: list[Action]) -> Reply:
    token = drafts.keep(ctx, _DRAFT, _CHOICES.dump_json([request]))
    scene = ctx.scene_here
    buttons = [
        Button(action.label, "tap", (awaiting.ticket(scene), action.key, row.id), Tone.MAIN)
        for action in actions
        if scene and scene.id == row.scene_id and not request.secret
    ]
    buttons.append(Button(Text("doubt-button-anyway"), "check-as", (token, _AS_TYPED)))
    return say(Text("doubt-action", actions=listed(action.label for action in actions)), controls=buttons)
