## The game

basic-conan-brief =
    Roll d100 at or under your skill. A fifth of it or less is critical; 96 and up fails.
    The highest DEX acts first, and equal DEX strikes together.
    You parry or dodge for free, by your stance in `/orders`. Each further try in a round is harder, unless you defend.
    A shield parry, or any critical defence, earns a riposte that can only be dodged.
    A critical hit doubles the weapon's dice. Armour comes off the damage.
    At 1 or 2 HP you pass out. At 0 you die when the round ends.
    First aid gives back 1d3 HP a wound, and rest 1d3 a week.
basic-conan-stats-example = STR 15, CON 14, SIZ 13, DEX 13, INT 11, POW 10, APP 12
basic-conan-skills-example = Broadsword 70, Shield 60, Dodge 55, First aid 50
basic-conan-gear-example = broadsword, shield, studded leather, dagger
basic-conan-spells-example = Serpent gaze 50

## Creation

basic-conan-kit = broadsword, shield, hard leather, dagger
basic-conan-advice = 👉 Skill points left to spend: **{ $left }**. Tap **Edit the sheet** and give your skills their scores, { $cap } at most: `{ $example }`. You can change your gear there too. Once you have played, changes wait for the narrator.
basic-conan-budget-stats = From { $low } to { $high } each.
basic-conan-budget-skills = { $budget } points above the bases, and no skill over { $cap }.

## Sheets from other editions

basic-conan-note-no-app = No APP is given, so it is 0.
basic-conan-note-weapon-skills = Listed with the gear, and read as skills too: { $skills }.
basic-conan-warning-percentile = { $stats }: here a human has 3 to 18, and this sheet gives { $pv } HP. If these scores are out of 100, divide them by 5.
basic-conan-warning-added = “{ $entry }” is counted from the base of { $base }, which makes { $score }.
basic-conan-warning-wields-nothing = No weapon on the sheet uses the skill { $skill }. List the weapon in the gear, under the same name.
basic-conan-warning-gear-number = The number in “{ $entry }” has no effect. A score goes with the skills, and damage in brackets: `(1d8+1)`.

## What a line counts as

basic-conan-is-nothing = no effect in the rules
basic-conan-is-undefined = no effect until the narrator defines it with `/item define`
basic-conan-is-repeat = no effect: the same skill as { $skill }
basic-conan-is-skill = base { $base }
basic-conan-is-own-skill = for checks only, base { $base }
basic-conan-is-unscored = no score given, so the base applies
basic-conan-is-physical = physical
basic-conan-is-wielding = used for: { $weapons }
basic-conan-is-broken = broken
basic-conan-is-weapon = { $kind } at { $score }%, damage { $damage }
basic-conan-is-shield = { $kind }, parries at { $score }%
basic-conan-is-structure = structure { $left }/{ $full }
basic-conan-is-missile = missile
basic-conan-is-two-handed = no shield with it
basic-conan-is-armour = { $kind }, protection { $protection }
basic-conan-is-heavy = −{ $penalty } to physical skills
basic-conan-is-spare-armour = no effect: only the best armour counts ({ $worn })
basic-conan-remark-bonus = Damage bonus: { $bonus }
basic-conan-remark-no-bonus = No damage bonus
basic-conan-remark-weapon = Default weapon: { $weapon }, { $score }%
basic-conan-remark-dodge = Dodge: { $score }
basic-conan-remark-wounds = Wounds open to first aid, in HP: { $wounds }
basic-conan-remark-rest = Rest gives back 1d3 HP in { $days ->
        [one] a day
       *[other] { $days } days
    }
basic-conan-remark-points-left = Skill points used: { $spent } of { $budget }, so { $left } left

## Scores and tests

basic-conan-formula = 1d100 under { $skill } { $score }

## Declaring

basic-conan-attack-formula = { $test }, damage { $damage }
basic-conan-verdict-miss = miss
basic-conan-verdict-stopped = stopped
basic-conan-verdict-riposte = stopped, riposte earned
basic-conan-verdict-hit = hit
basic-conan-verdict-critical = critical hit

## Magic

basic-conan-spell-formula = { $test }, { $summary }
basic-conan-verdict-spell-success = works
basic-conan-verdict-spell-resisted = resisted
basic-conan-verdict-spell-failure = fails
basic-conan-pm-stock = MP left: { $left }
