"""What every rule system must do, checked over seeded random games."""

from dataclasses import replace

import pytest

from rules import legality
from rules.catalog import LANGUAGES, Voice
from rules.chances import chances
from rules.character import Orders
from rules.house import House
from rules.round import Queue, plans, resolve
from rules.sheet import Section
from rules.state import Fight, State
from rules.systems import built_in
from rules.text import Text, public_side, unveil
from tests.rules.games import dice_for, history, recruit

SYSTEMS = built_in()


@pytest.fixture(params=SYSTEMS)
def system(request):
    return SYSTEMS[request.param]


@pytest.fixture
def rounds(system):
    return history(system)[0]


@pytest.fixture
def scenes(system):
    """Each state that play reached, with the events that led to it."""
    rounds, interludes = history(system)
    ends = [played.result for played in rounds] + [stage for stage, _ in interludes]
    return [(end.state, end.events) for end in ends]


def readings(system, wording):
    """Return a wording as a player and a narrator read it, in each language."""
    return [Voice(system.catalog, one, privileged=p)(wording) for one in LANGUAGES for p in (False, True)]


def test_the_games_cover_every_action_with_secrets_and_hidden_foes(system, rounds):
    declared = [one for played in rounds for one in played.queue.actions]
    instants = [one for _, done in history(system)[1] for one in done]
    assert {one.action for one in declared + instants} == {action.key for action in system.actions}
    assert any(one.secret and one.action == "attack" for one in declared)
    assert any(p.result.state.cast[actor].hidden for p in rounds for actor in p.performers)


def test_the_same_seed_gives_the_same_round(system, rounds):
    for played in rounds:
        assert (
            resolve(system, played.copy, played.queue, *dice_for(played.seed), played.number) == played.result
        )


def test_the_state_given_is_not_changed(rounds):
    for played in rounds:
        assert played.state == played.copy


def test_nobody_acts_twice(rounds):
    for played in rounds:
        assert len(played.performers) == len(set(played.performers)), played.seed


def test_no_die_is_drawn_twice_and_the_record_matches_the_open_seed(rounds):
    for played in rounds:
        dice, draws = dice_for(played.seed)[0], played.result.draws
        assert len({draw.label for draw in draws}) == len(draws)
        assert all(dice.face(draw.label, draw.sides) == draw.face for draw in draws)


def test_gauges_stay_in_bounds(system, scenes):
    for state, _ in scenes:
        for character in state.cast.values():
            for gauge in system.gauges(character, state.house):
                assert gauge.low <= gauge.value <= gauge.high, gauge


def test_every_event_has_its_text_in_both_languages(system, scenes):
    for event in {event for _, events in scenes for event in events}:
        assert all(readings(system, event.outcome)[1::2]), event
        for detail in event.details:
            assert len(set(map(bool, readings(system, detail)[1::2]))) == 1, event


def test_every_declaration_and_sheet_can_be_put_into_words(system, rounds):
    wordings = set()
    for played in rounds:
        state = played.state
        wordings |= {system.action(one.action).formula(state, one) for one in played.queue.actions}
        for character in state.cast.values():
            assert all(readings(system, system.condition(character, state.house)))
            wordings |= {*system.remarks(character, state.house)}
            wordings |= {gauge.label for gauge in system.gauges(character, state.house)}
    for wording in wordings:
        assert len(set(map(bool, readings(system, wording)[1::2]))) == 1, wording


def test_odds_add_up_to_one(system, rounds):
    found = []
    for played in rounds[::2]:
        planned = plans(system, played.state, played.queue)
        for declaration in played.queue.actions:
            odds = chances(system, played.state, planned, declaration)
            assert odds or declaration.action != "attack", declaration
            found += [odds] if odds else []
    assert len(found) > 50
    for odds in found:
        assert sum(odds.verdicts.values()) == 1
        assert all(all(readings(system, verdict)) for verdict in odds.verdicts)


def test_players_never_read_a_hidden_npcs_name(system, scenes):
    for state, events in scenes:
        hidden = [c.name for c in state.cast.values() if c.hidden]
        npcs = {c.id for c in state.cast.values() if c.npc}
        for event in events if hidden else ():
            if event.privy is None or set(event.privy) - npcs:
                lines = [public_side(unveil(line, npcs)) for line in (event.outcome, *event.details)]
                read = " ".join(text for line in lines for text in readings(system, line))
                assert not any(name in read for name in hidden), read


def test_fights_between_armed_foes_end(system):
    for seed, pregen in enumerate(system.pregens):
        for foe in system.bestiary:
            cast = [recruit(pregen, "hero"), recruit(foe, "foe", npc=True)]
            state = State(House(), {c.id: replace(c, orders=Orders("attack")) for c in cast}, Fight())
            for number in range(1, 301):
                state = resolve(system, state, Queue(), *dice_for(seed), number).state
                if state.fight is None:
                    break
            assert state.fight is None, (pregen.key, foe.key)
            assert not all(legality.standing(system, state, one) for one in state.cast)


def test_templates_are_playable_and_understood_in_both_languages(system):
    for template in (*system.pregens, *system.bestiary):
        for language, sheet in template.sheets.items():
            system.check_sheet(sheet, House())
            character = recruit(template, "one", language)
            assert system.can_act(character)
            for section in Section:
                for entry in sheet.entries(section):
                    assert all(readings(system, system.understand(character, section, entry, House()))[1::2])
    assert not [o for t in system.pregens for s in t.sheets.values() for o in system.objections(s, House())]


def test_everything_that_the_bot_offers_has_a_name(system):
    properties = [setting for kind in system.item_kinds for setting in kind.properties]
    settings = [*system.house_rules, *properties]
    options = [*settings, *(c for s in settings for c in s.choices), *system.item_kinds, *system.stances]
    topics = ["brief", "stats-example", "skills-example", "gear-example", "spells-example"]
    topics += ["suggestion"] if system.suggested_rule else []
    for wording in (
        system.label,
        *(named.label for named in (*options, *system.actions, *system.stats(House()))),
        *(option.note for option in options if option.note),
        *(Text(f"{system.key}-{topic}") for topic in topics),
    ):
        assert all(readings(system, wording)), wording
