loup-ardent-brief =
    • **Stats** are 2d6 × 8, and their sum is your PV. A test passes if 2d6 × 8 is under the stat.
    • **A blow** lands on 7 or more with 2d6: 1 less per 10 Skill, and 1 less with Luck 72.
    • **Damage** is 10 per point over, + Strength / 8 + weapon − protection. Exterminator heals you by as much.
    • **After Stamina / 10 blows**, you rest for two rounds.
    • **At 0 PV** you try your Luck, once a fight, to start over. Each fight survived gives 1 Skill.
    • **Spells** cost Power and work on 6 or more, once a scene each, if your mood allows. `trade` turns PV into Power.
    • **Playing alone?** Declare an attack, then `/round resolve repeat:50`.
loup-ardent-stats-example = Strength 64, Speed 56, Stamina 56, Courage 48, Luck 72, Magnetism 48, Seduction 40
loup-ardent-skills-example = immune to poison
loup-ardent-gear-example = sword, cuirass, shield
loup-ardent-spells-example = Fireball, Armour, Paralysis
loup-ardent-outfit = Starting gear
    .first = Exterminator
    .other = Sword
    .spells = Armour, Fireball, Poison Dart, Invisibility, Paralysis, Resurrection, Retrace, Time Regained, Xenophobia

## Sheets

loup-ardent-no-effect-skills = no effect in the rules, which test stats
loup-ardent-no-effect-gear = no effect in the rules
loup-ardent-no-effect-spells = no effect until the narrator defines it with `/item define`
loup-ardent-remark-scores = Power **{ $pouvoir }** · Skill **{ $habilete }**
loup-ardent-remark-fight = Hits on { $needed } or more · protection { $protection }
loup-ardent-remark-fatigue =
    { $limit ->
        [0] No Stamina given: never tires
        [one] Rests after every blow
       *[other] Rests after { $limit } blows ({ $blows } struck)
    }
loup-ardent-remark-ward = Takes { $amount } less from each blow in this scene
loup-ardent-remark-weakened = Deals { $amount } less with each blow in this scene
loup-ardent-remark-unwilling = Will use no magic in this scene

loup-ardent-warning-weaker = The number in “{ $entry }” replaces the usual { $usual }, and is not added to it.

## Formulas and verdicts

loup-ardent-verdict-hit = hit
loup-ardent-verdict-miss = miss
loup-ardent-verdict-success = success
loup-ardent-verdict-failure = failure
loup-ardent-verdict-unwilling = unwilling
loup-ardent-verdict-works = works
loup-ardent-verdict-kills = kills
loup-ardent-verdict-resisted = resisted
