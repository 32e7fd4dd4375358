## The game

basic-conan-name = BaSIC Conan

## Characteristics and gauges

basic-conan-stat-for = STR
basic-conan-stat-con = CON
basic-conan-stat-tai = SIZ
basic-conan-stat-dex = DEX
basic-conan-stat-int = INT
basic-conan-stat-pou = POW
basic-conan-stat-app = APP
basic-conan-gauge-pv = HP
basic-conan-gauge-pm = MP
basic-conan-gauge-unconscious = Hours unconscious
basic-conan-gauge-structure = Structure of { $item }
basic-conan-gauge-protection = Protection of { $item }
basic-conan-state-pv = HP { $left }/{ $full }
basic-conan-state-unhurt = unhurt
basic-conan-state-hurt = wounded
basic-conan-state-badly-hurt = badly wounded
basic-conan-state-unconscious = unconscious
basic-conan-state-dying = dying
basic-conan-state-dead = dead

## Creation

basic-conan-rolled = 🎲 The dice shape { $actor }
basic-conan-stat-roll = { $stat }: { $roll } + 6 = **{ $total }**
basic-conan-objection-stat = { $stat } is { $value }, and a hero's runs from { $low } to { $high }.
basic-conan-objection-cap = A new hero's skills stop at { $cap }. Too high: { $skills }.
basic-conan-objection-points = The skills cost { $spent } points above their bases, and a new hero has { $budget }.
basic-conan-objection-natural = Only beasts have these: { $items }.
basic-conan-objection-figures = Damage or protection of its own is for the narrator to grant: { $items }.

## House rules and item properties

basic-conan-setting-defence-penalty = Defence penalty
    .about = Points off each further parry, or dodge, in a round
basic-conan-setting-armour-wear = Armour wear
    .about = A critical hit costs armour 1 point of protection
basic-conan-setting-damage = damage
    .about = A number or dice, such as 1d8+1
basic-conan-setting-structure = structure
    .about = How many criticals it parries before it breaks
basic-conan-setting-base = base
    .about = The score of someone untrained
basic-conan-setting-two-handed = two-handed
    .about = No shield with it
basic-conan-setting-missile = missile
    .about = Shot or thrown, with half the damage bonus
basic-conan-setting-natural = natural
    .about = Part of a beast: never parries, never wears out
basic-conan-setting-protection = protection
    .about = Points off each blow
basic-conan-setting-penalty = penalty
    .about = Points off physical skills
basic-conan-setting-score = score
    .about = The caster's score, where the sheet gives none
basic-conan-setting-cost = cost
    .about = MP spent, whether it works or not
basic-conan-setting-healing = healing
    .about = HP given back, as a number or dice
basic-conan-setting-resisted = resisted
    .about = The caster's POW must overcome the target's
basic-conan-setting-physical = physical
    .about = Heavy armour hinders it
basic-conan-kind-weapon = Weapon
basic-conan-kind-shield = Shield
basic-conan-kind-armour = Armour
basic-conan-kind-spell = Spell
basic-conan-kind-skill = Skill

## Gear

basic-conan-fists = Fists
basic-conan-row-dagger = Dagger
basic-conan-row-short-sword = Short sword
basic-conan-row-scimitar = Scimitar
basic-conan-row-broadsword = Broadsword
basic-conan-row-short-sabre = Short sabre
basic-conan-row-club = Club
basic-conan-row-staff = Staff
basic-conan-row-battle-axe = Battle axe
basic-conan-row-war-hammer = War hammer
basic-conan-row-spear = Spear
basic-conan-row-pike = Pike
basic-conan-row-trident = Trident
basic-conan-row-two-handed-sword = Two-handed sword
basic-conan-row-longbow = Longbow
basic-conan-row-fangs = Fangs
basic-conan-row-claws = Claws
basic-conan-row-shield = Shield
basic-conan-row-large-shield = Large shield
basic-conan-row-soft-leather = Soft leather
basic-conan-row-hard-leather = Hard leather
basic-conan-row-studded-leather = Studded leather
basic-conan-row-leather-and-metal = Leather and metal
basic-conan-row-cuirass = Cuirass
basic-conan-row-chain-mail = Chain mail
basic-conan-row-plate-armour = Plate armour
basic-conan-row-thick-hide = Thick hide
basic-conan-row-scaly-hide = Scaly hide

## Skills

basic-conan-row-dodge = Dodge
basic-conan-row-climb = Climb
basic-conan-row-first-aid = First aid
basic-conan-row-brawl = Brawl
basic-conan-row-spot = Spot
basic-conan-row-listen = Listen
basic-conan-row-jump = Jump
basic-conan-row-swim = Swim
basic-conan-row-throw = Throw
basic-conan-row-persuade = Persuade
basic-conan-row-hide = Hide
basic-conan-row-stealth = Stealth
basic-conan-row-track = Track
basic-conan-row-ride = Ride
basic-conan-row-sword = Sword

## Scores and tests

basic-conan-easy = Easy
    .about = score doubled
basic-conan-normal = Normal
basic-conan-difficult = Difficult
    .about = score halved
basic-conan-grade-critical = critical
basic-conan-grade-success = success
basic-conan-grade-failure = failure
basic-conan-grade-fumble = fumble
basic-conan-score = { $total }%
basic-conan-score-worked = { $total }% ({ $steps })
basic-conan-step-easy = × 2
basic-conan-step-difficult = ÷ 2
basic-conan-step-plus = + { $points } { $why }
basic-conan-step-minus = − { $points } { $why }
basic-conan-step-stat = { $value } × 5
basic-conan-step-resistance = { $active } vs { $passive }
basic-conan-why-armour = armour
basic-conan-why-modifier = modifier
basic-conan-why-parries = for parry no. { $number }
basic-conan-why-dodges = for dodge no. { $number }
basic-conan-test-seen = { $actor }, { $skill }: { $roll }
basic-conan-test-full = { $seen } against { $score } → { $grade }
basic-conan-always-fails = { $grade }, as 96 and up always fails
basic-conan-test-waived = { $actor }, { $skill }: no roll needed
basic-conan-check-critical = 🌟 { $actor } succeeds brilliantly: { $skill }
basic-conan-check-success = ✅ { $actor } succeeds: { $skill }
basic-conan-check-failure = ❌ { $actor } fails: { $skill }
basic-conan-check-fumble = 🤦 { $actor } fumbles ({ $skill }), and the narrator will tell how
basic-conan-difficulty-unknown = “{ $typed }” is not a difficulty. Give `easy`, `difficult`, or a passive score from 0 to 999 to overcome.
basic-conan-passive-needs-stat = Only a characteristic, such as STR, is rolled against a passive score. Test one, or choose `easy` or `difficult`.
basic-conan-skill-is-spell = { $spell } is a spell. Cast it with `/act`.

## Experience

basic-conan-experience-none = 📖 { $actor } learns nothing new: { $skill }
basic-conan-experience-gain = 📈 { $actor } improves: { $skill }
basic-conan-experience-scores = { $outcome }, { $before } → **{ $after }**
basic-conan-experience-roll = { $seen }, to beat { $score }
basic-conan-experience-die = { $actor }, gain: { $roll }

## Stances and locations

basic-conan-stance-best = Best defence
    .about = whichever has the highest score
basic-conan-stance-weapon = Weapon parry
    .about = a critical earns a riposte
basic-conan-stance-shield = Shield parry
    .about = any success earns a riposte
basic-conan-stance-dodge = Dodge
    .about = spares your gear; a critical earns a riposte
basic-conan-location-head = head
    .at = the head
basic-conan-location-left-arm = left arm
    .at = the left arm
basic-conan-location-right-arm = right arm
    .at = the right arm
basic-conan-location-trunk = trunk
    .at = the trunk
basic-conan-location-left-leg = left leg
    .at = the left leg
basic-conan-location-right-leg = right leg
    .at = the right leg
basic-conan-location-vitals = vital organ
    .at = a vital organ

## Declaring

basic-conan-location-unknown = “{ $typed }” is not a place to aim at. Choose from: { $places }.
basic-conan-weapon-missing = { $actor } has no weapon called “{ $item }”. Choose another, or name none.
basic-conan-weapon-broken = { $item } is broken. Choose another weapon, or name none.
basic-conan-left-out = damage, ripostes

## Outcomes

basic-conan-defence-fumble = 🤦 { $actor } fumbles the defence: the narrator will tell how
basic-conan-dented = 🔨 { $actor }'s { $item } is dented
basic-conan-breaks = 💔 { $actor }'s { $item } **breaks**
basic-conan-armour-torn = 🔨 { $actor }'s { $item } is torn
basic-conan-defends = 🛡️ { $actor } defends

## Arithmetic

basic-conan-no-defence = { $actor } has no defence left
basic-conan-location-detail = { $actor }, location: { $roll }
basic-conan-damage-seen = { $actor }, damage: { $dice }
basic-conan-damage-full = { $actor }, damage: { $working } = { $total }
basic-conan-doubled = { $working } × 2
basic-conan-doubled-sum = ({ $working }) × 2
basic-conan-reaction = ↳ { $test }
basic-conan-bonus = { $sign } { $dice }
basic-conan-bonus-halved = { $sign } { $dice } ÷ 2
basic-conan-armour-detail = { $actor }, armour: { $rolled } − { $protection } → { $damage }
basic-conan-structure-left = { $actor }, { $item }: structure { $left }/{ $full }

## Wounds and rest

basic-conan-pv-lost = { $outcome }: **−{ $amount } HP**
basic-conan-pv-gained = { $outcome }: **+{ $amount } HP**
basic-conan-falls = 🥀 { $actor } falls, dying
basic-conan-faints = 😵 { $actor } passes out
basic-conan-faints-for = { $actor }, hours unconscious: { $roll }
basic-conan-dies = 💀 { $actor } dies
basic-conan-dies-short = { $actor } is left at { $pv } HP, and needed at least 1 to survive
basic-conan-wakes = 👀 { $actor } comes round
basic-conan-rests = 🛏️ { $actor } mends with rest
basic-conan-rest-dice = { $actor }, rest: { $roll }
basic-conan-healing-seen = { $actor }, healing: { $dice }
basic-conan-healing-full = { $actor }, healing: { $working } = { $total }

## First aid

basic-conan-aid-formula = { $test }, for 1d3 HP
basic-conan-own-wound = their own wound
basic-conan-aid-success = 🩹 { $actor } patches up { $wound }
basic-conan-aid-failure = ❌ { $actor } fails to patch up { $wound }
basic-conan-aid-fumble = 🤦 { $actor } fumbles while patching up { $wound }: the narrator will tell how
basic-conan-aid-needless = 🩹 { $actor } finds that { $target } has no wound left to treat
basic-conan-patient-dead = { $target } is past healing. Choose another target.
basic-conan-no-open-wound = { $target } has no untreated wound. First aid works once a wound, and rest does the remainder.

## Magic

basic-conan-spell-cost = { $cost } MP
basic-conan-spell-damage = damage { $dice }
basic-conan-spell-healing = heals { $dice }
basic-conan-spell-resisted = POW against POW
basic-conan-spell-missing = { $actor } knows no spell called “{ $spell }”. Choose one from the sheet.
basic-conan-spell-undefined = { $spell } has no rules yet. The narrator can give it some with `/item define`.
basic-conan-pm-short = { $spell } costs { $cost } MP, with only { $left } left. A night's sleep restores them.
basic-conan-casts = { $actor } casts { $spell }
basic-conan-casts-on = { $actor } casts { $spell } on { $target }
basic-conan-cast-success = ✨ { $opening }
basic-conan-cast-critical = 🌟 { $opening }, flawlessly
basic-conan-cast-resisted = 🧿 { $opening }, who resists
basic-conan-cast-failure = 💨 { $opening }, but the spell fails
basic-conan-cast-fumble = 🤦 { $opening } and fumbles: the narrator will tell how
basic-conan-spell-hurts = 🔥 The spell tears into { $actor }
basic-conan-spell-spares = 🔔 The spell leaves { $actor } unharmed
basic-conan-spell-heals = 💚 The spell mends { $actor }
basic-conan-pm-cost = { $actor } spends { $cost } MP
basic-conan-pm-spent = { $actor } spends { $cost } MP, and has { $left } left
basic-conan-drained = 😵 { $actor } passes out, drained of magic
basic-conan-pm-restored = 🌙 { $actor } recovers all their MP

## A blow's line in the report. A message with `-several` is the same, said of several attackers.

basic-conan-blow-miss = 💨 { $actor } misses { $target }
basic-conan-blow-miss-several = 💨 { $actor } miss { $target }
basic-conan-blow-fumble = 🤦 { $actor } **fumbles** against { $target }
basic-conan-blow-weapon = ⚔️ { $target } parries { $actor }
basic-conan-blow-weapon-several = ⚔️ { $target } parries { $actor }
basic-conan-blow-shield = 🛡️ { $target } blocks { $actor }
basic-conan-blow-shield-several = 🛡️ { $target } blocks { $actor }
basic-conan-blow-dodge = 🤸 { $target } dodges { $actor }
basic-conan-blow-dodge-several = 🤸 { $target } dodges { $actor }
basic-conan-blow-hit = 🩸 { $actor } hits { $target } in { $where }
basic-conan-blow-critical = 💥 { $actor } hits { $target } in { $where }, a **critical**
basic-conan-blow-harmless = 🔔 { $actor } hits { $target }, but does no harm
basic-conan-riposte = ↳ riposte: { $outcome }
basic-conan-defends-several = 🛡️ { $actor } defend
basic-conan-dies-several = 💀 { $actor } die
