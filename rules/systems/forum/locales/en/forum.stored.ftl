## The game

forum-name = Forum (2d6)
forum-physique = Physique
forum-action = Action
forum-sensoriel = Sensoriel
forum-mental = Mental
forum-band = Margin of { $low } to { $high } → { $wound }
forum-band-lowest = Margin of 0 or less → no wound
forum-band-highest = Margin of { $low } or more → { $wound }
action-potion = Use a potion
action-surgery = Surgery
action-brew = Brew a potion

## House rules and items

forum-rule-free-defence = Free defence
    .about = Everyone who can act rolls a defence, whatever their action
forum-rule-unskilled-potential = Potential without the skill
    .about = The potential is added to the 1d6 of an unskilled roll
forum-rule-points = Creation points
    .about = What a new character shares among its potentials
forum-rule-potentials = Extra potentials
    .about = Names with commas between them, or “none”
forum-rule-bonus = Bonus
    .about = What it adds to the roll
forum-rule-levels = Levels
    .about = Wound levels healed: a number or dice
forum-rule-side-effect = Side effect
    .about = Announced when it is drunk
forum-rule-doses = Doses
    .about = How many one brewing yields, or 0 if it cannot be brewed
forum-rule-difficulty = Difficulty
    .about = The number to reach
forum-rule-effect = Effect
    .about = Attack, healing or other
forum-effect-attack = attack
forum-effect-healing = healing
forum-effect-other = other
forum-kind-weapon = weapon
forum-kind-armour = armour
forum-kind-potion = potion
forum-kind-spell = spell
forum-potential-taken = “{ $name }” is already a potential. List each new one once.
forum-potential-name = “{ $name }” cannot name a potential. Use letters only, as in `Social, Luck`.

## Sheets

forum-over-budget = The potentials add up to { $spent }, and the limit is { $limit }.
forum-out-of-range = { $stat } is { $score }, and a new character has { $low } to { $high }.
forum-too-many-skills = The sheet has { $count } skills, and the limit is { $limit }.

## States

forum-wound-none = unhurt
forum-wound-contusion = contusion
forum-wound-light = light wound
forum-wound-moderate = moderate wound
forum-wound-serious = serious wound
forum-wound-coma = coma
forum-state-dead = dead
forum-state-knocked-out = knocked out
forum-state-care = under care
forum-gauge-wound = Wound
forum-gauge-spells = Spells left today
forum-gauge-care = Under care
forum-gauge-knocked-out = Knocked out
forum-gauge-operated = Operated on
forum-gauge-dead = Dead

## Rolls

forum-difficulty-easy = Easy
forum-difficulty-moderate = Moderate
forum-difficulty-hard = Hard
forum-difficulty-exceptional = Exceptional
forum-success = success
forum-failure = failure
forum-no-wound = no wound
forum-unskilled = no skill
forum-bare-hands = bare hands
forum-term-wound = wound
forum-term-modifier = modifier
forum-plus = + { $label } { $value }
forum-minus = − { $label } { $value }
forum-formula = { $sum } ({ $means })
forum-working = { $sum } = { $total }
forum-against = { $roll } against { $threshold }
forum-waived = no roll, by the narrator's leave
forum-unthreatened = no roll, with the skill and no threat
forum-no-roll = no roll
forum-armour-alone = armour alone, { $value }
forum-raised = { $working }, raised to { $value }
forum-formula-spell = { $roll }; spells left after it: { $left }
forum-formula-exhausting = { $roll }; curing this wound knocks the mage out, with no magic until a night's sleep
forum-formula-potion = { $potion }, levels healed: { $levels }
forum-formula-brew = { $roll }; yields { $potion } ×{ $doses }
forum-detail = { $actor }: { $working }
forum-detail-attack = { $actor }, attack: { $working }
forum-detail-defence = { $actor }, defence: { $working }
forum-detail-potion = { $actor }, levels healed: { $levels }
forum-margin = Margin: { $attack } − { $defence } = { $margin }
forum-margin-widened = { $margin }, then { $terms } = { $total }
forum-drinks-for-effect = 🧪 { $target } drinks { $potion }
forum-spells-tally = { $actor }, spells left: { $left }

## Outcomes

forum-on-target = { $what } on { $target }
forum-with-spell = { $target } with { $spell }
forum-with-note = { $what } ({ $note })
forum-defends = 🛡️ { $actor } defends
forum-secret-defence = 🛡️ { $actor } meets the blow on guard
forum-misses = 💨 { $actor } misses { $target }
forum-hits = 🩸 { $actor } hits { $target }: **{ $wound }**
forum-fells = 💥 { $actor } strikes down { $target }: **{ $wound }**
forum-worsened = { $wound }, worsening to { $borne }
forum-eased = { $before } → { $after }
forum-skill-succeeds = ✅ { $actor } succeeds: { $what }
forum-skill-fails = ❌ { $actor } fails: { $what }
forum-spell-succeeds = ✨ { $actor } casts { $spell }
forum-spell-fails = 🌫️ { $actor } fails to cast { $spell }
forum-cures = ✨ { $actor } { $own ->
        [1] is whole again
       *[other] cures { $target }
    } ({ $spell })
forum-collapses = 💫 { $actor } collapses, **knocked out** by the effort
forum-collapses-why = Curing more than a light wound knocks a mage out for an hour, with no magic until a night's sleep
forum-already-treated = 🤝 { $actor } can do no more for { $target }
forum-first-aid-heals = 🩹 { $actor } { $own ->
        [1] dresses their own wound
       *[other] patches { $target } up
    }: { $before } → **{ $after }**
forum-first-aid-fails = ❌ { $actor } fails to { $own ->
        [1] dress their own wound
       *[other] patch { $target } up
    }
forum-surgery-succeeds = 🪡 { $actor } operates on { $own ->
        [1] their own wound
       *[other] { $target }
    }: now **{ $wound }**
forum-surgery-fails = ❌ { $actor } operates on { $own ->
        [1] their own wound
       *[other] { $target }
    } in vain: still **{ $wound }**
forum-drinks = 🧪 { $actor } drinks { $potion }: **{ $wound }**
forum-gives-potion = 🧪 { $actor } has { $target } drink { $potion }: **{ $wound }**
forum-side-effect = 🌀 { $target } feels a side effect: { $effect }
forum-brew-succeeds = 🌿 { $actor } brews { $potion } ×{ $doses }
forum-brew-fails = ❌ { $actor } spoils the brew: { $potion }
forum-mends = 🌱 { $actor } is mending
forum-recovers = 💚 { $actor } has fully recovered
forum-wakes = 👁️ { $actor } comes round
forum-spells-back = 🌙 { $actor } has { $count ->
        [one] { $count } spell
       *[other] { $count } spells
    } for the day

## Refusals

forum-potential-unknown = “{ $typed }” is not a potential. Choose from: { $candidates }.
forum-difficulty-unknown = “{ $typed }” is not a difficulty. Give Easy, Moderate, Hard, Exceptional or a number.
forum-attack-with = { $actor } has no weapon or fighting skill called “{ $typed }”. Name none, or tag it `(weapon)` or `(combat)` with `/character edit`.
forum-defend-with = { $actor } has no fighting style or athletics called “{ $typed }”. Name none: armour counts by itself.
forum-skill-is-spell = { $spell } is a spell. Cast it with `/act`.
forum-spell-unknown = { $actor } has no spell called “{ $typed }”. Add it with `/character edit`.
forum-no-spells-left = { $actor } has no spells left today. They come back with a night's sleep, when the narrator uses `/time night`.
forum-drained = That cure took all the magic { $actor } had. It comes back with a night's sleep, when the narrator uses `/time night`.
forum-not-in-fight = “{ $action }” must wait until the fight is over.
forum-not-a-doctor = { $actor } has no skill in medicine or surgery. If one of their skills should count, tag it `(medicine)` with `/character edit`.
forum-patient-dead = { $target } is dead, and beyond healing.
forum-patient-unhurt = { $target } has no wound to heal. Name someone who has.
forum-first-aid-too-grave = First aid stops at light wounds. { $target } needs surgery, a potion, a spell or time.
forum-first-aid-operated = { $target } has had surgery, and first aid adds nothing to it. The rest takes a potion, a spell or time.
forum-first-aid-too-late = More than 4 hours have passed: it is too late for first aid. { $target } needs a potion, a spell or time.
forum-surgery-done = { $target } has already had surgery for this injury. The rest takes a potion, a spell or time.
forum-surgery-needless = Surgery is for moderate wounds and worse. For { $target }, try first aid.
forum-no-potion = { $actor } has no healing potion. The narrator can hand one over with `/item give`.
forum-potion-unknown = { $actor } has no potion called “{ $typed }”. Choose another.
forum-no-recipe = There is no such potion to brew. The narrator first describes it with `/item define`.
forum-bag-full = { $actor } cannot carry any more. The narrator can make room with `/item take`.

## A message with `-several` is the same outcome, said of several characters.

forum-misses-several = 💨 { $actor } miss { $target }
forum-defends-several = 🛡️ { $actor } defend
