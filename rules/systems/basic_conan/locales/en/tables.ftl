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
