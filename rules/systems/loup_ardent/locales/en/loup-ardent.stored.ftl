loup-ardent-name = Loup\*Ardent
loup-ardent-trial = Test a stat
loup-ardent-protected = { $actor }, protection: { $force } − { $protection } → { $damage }
loup-ardent-taken = { $actor }, damage taken: { $damage } of { $force }
loup-ardent-by-margin = { $working }, margin { $margin }

action-trade = Trade PV for Power
action-resurrection = Resurrection

## Stats and gauges

loup-ardent-force = Strength
loup-ardent-rapidite = Speed
loup-ardent-endurance = Stamina
loup-ardent-courage = Courage
loup-ardent-chance = Luck
loup-ardent-magnetisme = Magnetism
loup-ardent-seduction = Seduction
loup-ardent-habilete = Skill
loup-ardent-pv = PV
loup-ardent-pouvoir = Power
loup-ardent-blows = Blows struck
loup-ardent-rest = Rounds of rest
loup-ardent-ward = Ward
loup-ardent-weakened = Weakening
loup-ardent-chance-tried = Second life tried
loup-ardent-immune = Immune to poison
loup-ardent-mood = Mood
    .unrolled = not rolled
    .willing = willing
    .unwilling = unwilling
loup-ardent-health = PV { $pv }/{ $max }
    .unhurt = unhurt
    .hurt = wounded
    .failing = badly wounded
loup-ardent-dead = dead
loup-ardent-resting = resting
loup-ardent-use =
    { $use ->
        [1] spent for this scene
       *[2] spent for this adventure
    }
    .ready = ready
    .scene = spent for the scene
    .adventure = spent for the adventure

## House rules and items

loup-ardent-setting-equal-succeeds = Equal succeeds
    .about = A test passes when 2d6 × 8 equals the stat
loup-ardent-setting-hit-floor = Lowest number needed
    .about = A blow always needs at least this on 2d6; 0 for no floor
loup-ardent-setting-spell-target = Number needed for spells
    .about = A spell works on this or more with 2d6
loup-ardent-setting-night-heals = Night's healing
    .about = The percentage of maximum PV that a night restores
loup-ardent-setting-bonus = Bonus
    .about = Damage added to each blow that lands
loup-ardent-setting-drains = Drains
    .about = Gives its wielder the PV that it takes
loup-ardent-setting-protection = Protection
    .about = Damage taken off each blow
loup-ardent-setting-with-armour = With armour
    .about = The shield's protection when armour is worn too
loup-ardent-setting-cost = Cost
    .about = Power spent, whether or not it works
loup-ardent-setting-effect = Effect
    .about = What the spell does when it works
loup-ardent-setting-amount = Amount
    .about = The effect's number, such as its damage
loup-ardent-setting-once = Once
    .about = Only once per adventure
loup-ardent-kind-weapon = Weapon
    .counts = weapon, +{ $value }{ $drains ->
        [0] { "" }
       *[1] , drains PV
    }
loup-ardent-kind-armour = Armour
    .counts = armour, protection { $value }
loup-ardent-kind-shield = Shield
    .counts = shield, protection { $value } ({ $beside } with armour)
loup-ardent-kind-spell = Spell
loup-ardent-fists = bare hands
loup-ardent-effect-story = story
    .about = the narrator tells its effect
loup-ardent-effect-ward = ward
    .about = { $amount } less damage from each blow, for the scene
loup-ardent-effect-damage = damage
    .about = { $amount } damage, whatever the protection
loup-ardent-effect-poison = poison
    .about = kills on { $amount } or less with 1d6
loup-ardent-effect-vanish = vanish
    .about = leave the fight unseen
loup-ardent-effect-paralyse = paralyse
    .about = takes one foe out of the fight
loup-ardent-effect-resurrect = resurrect
    .about = on death, return with new stats and { $amount } less Strength each time
loup-ardent-effect-return = return
    .about = go back to an earlier scene
loup-ardent-effect-rewind = rewind
    .about = everyone's PV return to what they were when the scene began
loup-ardent-effect-weaken = weaken
    .about = one foe's blows do { $amount } less, for the scene
loup-ardent-spell-cost = { $cost } Power
loup-ardent-spell-spent = spent
loup-ardent-stock = Power left: { $pouvoir }
loup-ardent-trade-offer = −{ $amount } PV, +{ $amount } Power
loup-ardent-trade-stock = Now { $pv } PV and { $pouvoir } Power. It is done at once, and cannot be taken back.
loup-ardent-spell-summary = { $cost } Power · { $does }{ $once ->
        [0] { "" }
       *[1] , once per adventure
    }

## Sheets

loup-ardent-no-pv = This sheet has no PV. Give it some stats, or its PV outright, as in `Strength 48, PV 120`.
loup-ardent-objection-stats = 2d6 × 8 gives a multiple of 8 from 16 to 96. Check: { $stats }.
loup-ardent-objection-habilete = A new hero's Skill is 0.
loup-ardent-objection-pv = A hero's PV are the sum of their stats, and are not given outright.
loup-ardent-objection-gear = Gear with a number of its own is magic, and for the narrator to grant: { $gear }.

loup-ardent-objection-pouvoir = A new hero's Power is { $pouvoir }.

## Refusals

loup-ardent-weapon-missing = { $actor } has no weapon called “{ $weapon }”. Name none, and the best one is used.
loup-ardent-must-rest = { $actor } must rest for { $turns ->
        [one] one more round
       *[other] { $turns } more rounds
    }. Pass, or wait for the round to be resolved.
loup-ardent-trial-unknown = “{ $typed }” is not a stat, and this game tests only stats. Choose from: { $stats }.
loup-ardent-spell-unknown = { $actor } knows no spell called “{ $spell }”. Choose one from the sheet, or have the narrator define it with `/item define`.
loup-ardent-unwilling = { $actor } will use no magic until the narrator begins a scene with `/scene new`.
loup-ardent-spell-used = { $actor } has already cast { $spell } in this { $use ->
        [1] scene
       *[2] adventure
    }. Choose another spell.
loup-ardent-pouvoir-short = { $spell } costs { $cost } Power, with only { $left } left. Get more with `/act action:trade`.
loup-ardent-nothing-to-trade = { $actor } has nothing to trade: 1 PV must be kept, and Power stops at { $limit }.
loup-ardent-not-dead = { $actor } is alive. Resurrection is offered on death, to a hero who has kept enough Power.
loup-ardent-cannot-rise = { $actor } cannot rise. It takes a hero who knows Resurrection, has the Power and the mood for it, died in this scene and has not tried it here. Roll a new incarnation with `/character create`.

## Formulas and verdicts

loup-ardent-2d6 = 2d6
loup-ardent-margin = margin
loup-ardent-plus = + { $number }
loup-ardent-minus = − { $number }
loup-ardent-swing = { $margin } × 10 + Strength bonus { $strength }{ $bonus ->
        [0] { "" }
       *[other] { " " }+ { $weapon } { $bonus }
    }
loup-ardent-attack-formula = { $roll }, needs { $needed }; damage: { $damage }
loup-ardent-attack-formula-resting = out of breath: this round will be a rest
loup-ardent-trial-formula = 2d6 × 8 { $equal ->
        [0] under
       *[1] at or under
    } { $stat } { $score }
loup-ardent-spell-formula = { $mood ->
        [0] { "" }
       *[1] mood (2d6, needs 4), then{ " " }
    }{ $roll }, needs { $needed }; { $summary }

## Arithmetic

loup-ardent-roll-line = { $actor }, { $what }: { $working }
loup-ardent-waived = { $actor }: the narrator waives the roll
loup-ardent-blow = blow
loup-ardent-order-roll = order
loup-ardent-order-tie = tie-break
loup-ardent-against = { $roll } = { $total }, needs { $needed }
loup-ardent-order-working = { $roll } + { $bonus } = { $total }
loup-ardent-trial-working = { $roll } × 8 = { $total }, { $equal ->
        [0] needs under
       *[1] needs at most
    } { $score }
loup-ardent-poison-working = { $roll }, kills on { $amount } or less
loup-ardent-stat-roll = { $stat }: { $roll } × 8 = { $score }
loup-ardent-damage-line = { $actor }, damage: { $working } = { $total }
loup-ardent-pouvoir-left = { $actor }, Power left: { $pouvoir }

## Outcomes

loup-ardent-stats-rolled = 🎲 The dice give { $actor } a body
loup-ardent-order = 🎲 Order of blows: { $order }
loup-ardent-trial-passed = ✅ { $actor } passes a test of { $stat }
loup-ardent-trial-failed = ❌ { $actor } fails a test of { $stat }
loup-ardent-flight-failed = 🚧 { $actor } tries to flee, but is too slow
loup-ardent-misses = 💨 { $actor } misses { $target }
loup-ardent-hits =
    { $damage ->
        [0] 🛡️ { $actor } hits { $target }, to no effect
       *[other] ⚔️ { $actor } hits { $target } for **{ $damage }**
    }
loup-ardent-drains = { $weapon } gives back { $pv } PV
loup-ardent-tires = 😮‍💨 { $actor } is out of breath, and must rest for two rounds
loup-ardent-rests = 💤 { $actor } rests
loup-ardent-falls = 💀 { $target } **falls**
loup-ardent-chance-passed = 🍀 Luck spares { $actor }, who stands again unhurt
loup-ardent-chance-failed = 🕯️ Luck deserts { $actor }
loup-ardent-chance-spent = 🕯️ { $actor } has already tried Luck in this fight
loup-ardent-restart = 🔄 **The fight starts over**, with both sides at full PV
loup-ardent-may-rise = ✨ { $actor } can still try `/act action:resurrection`, or give way to a new incarnation with `/character create`
loup-ardent-new-incarnation = ⚰️ The tale of { $actor } ends here, unless the story says otherwise: roll a new incarnation with `/character create`
loup-ardent-learns = 📈 { $actor } gains 1 Skill (now { $habilete }) and 1 PV
    .public = 📈 { $actor } learns from the fight
loup-ardent-recovers = 🌙 { $actor } recovers { $pv } PV
    .public = 🌙 { $actor } recovers
loup-ardent-sets-out = 📖 { $actor } sets out with { $pouvoir } Power and every spell
loup-ardent-trades = 🩸 { $actor } trades { $amount } PV, and now has **{ $pouvoir }** Power
    .public = 🩸 { $actor } trades life for Power
loup-ardent-balks = 😤 { $actor } will have nothing to do with magic in this scene
loup-ardent-spell-fails = 🌫️ { $actor } casts { $spell }, and it fails
loup-ardent-spell-works = ✨ { $actor } casts { $spell }, and the narrator will tell what it does
loup-ardent-spell-gives = ✨ { $actor } casts { $spell }
loup-ardent-warded = 🛡️ { $actor } casts { $spell }, and takes { $amount } less from each blow
loup-ardent-weakened-by = 😨 { $actor } casts { $spell }: blows from { $target } do { $amount } less
loup-ardent-blasted = 🔥 { $actor } hits { $target } with { $spell } for **{ $amount }**{ $left }
loup-ardent-poisoned = ☠️ { $actor } casts { $spell }, and the poison takes { $target }
loup-ardent-poison-resisted = 🎯 { $actor } casts { $spell }, but { $target } withstands the poison
loup-ardent-vanishes = 👻 { $actor } casts { $spell }, and slips away unseen
    .state = invisible
loup-ardent-paralysed = 🧊 { $actor } casts { $spell }: { $target } cannot move
    .state = paralysed
loup-ardent-returns = ⏪ { $actor } casts { $spell }, and goes back to an earlier scene: the narrator names it with `/scene new`
    .state = gone back
loup-ardent-rewinds = ⏳ { $actor } casts { $spell }: everyone's PV are what they were when the scene began
loup-ardent-rewinds-traded = ⏳ { $actor } casts { $spell }: everyone is back to the PV that they began the scene with, less those traded for Power
loup-ardent-rises = 🌅 { $actor } casts { $spell }, and **lives again**
loup-ardent-toll = 🕯️ Death keeps { $toll } Strength from { $actor }, leaving { $force }
    .public = 🕯️ Death keeps some Strength from { $actor }

## A message with `-several` is the same outcome, said of several characters.

loup-ardent-misses-several = 💨 { $actor } miss { $target }
loup-ardent-rests-several = 💤 { $actor } rest
