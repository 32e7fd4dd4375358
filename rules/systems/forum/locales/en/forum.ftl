## The game

forum-brief =
    • **Test:** 2d6 + a potential with the skill, 1d6 without. Reach 10, 12, 16 or 18.
    With the skill and no threat, you succeed without a roll.
    • **Round:** one action and one move each, all resolved at once.
    • **Attack** (weapon +2) against a **defence** (armour +2), the armour alone, or 0. Defending takes your action.
    • **Margin:** 1 contusion, 7 light (−1), 11 moderate (−2), 15 serious (−4), 19 coma.
    A wound no worse than the one you bear raises it one level.
    • **Healing:** a level a month, or a week under care; faster with a doctor, a potion or a spell.
    • **Magic:** as many spells a day as your Mental.
forum-suggestion = As the rules are written, whoever attacks does not defend, and one blow often ends a fight. With free defence, everyone who can act also rolls a defence: fights last longer and comas are rare.
forum-stats-example = Physique 7, Action 7, Sensoriel 6, Mental 6
forum-skills-example = Fencing, Athletics, Medicine, Blade dance (combat)
forum-gear-example = Sword, Leather armour, Healing potion ×2, Moonfang (weapon)
forum-spells-example = Fire bolt (attack), Healing (heal), Light

## Sheets

forum-is-fighting = fighting skill, for attack and defence
forum-is-athletics = athletics, for defence
forum-is-medicine = medicine, for first aid
forum-is-surgery = surgery and first aid
forum-is-herbalism = herbalism, for brewing potions
forum-is-magic = magic, for casting spells
forum-is-skill = tests only, with { $stat }
forum-is-weapon = weapon, +{ $bonus }
forum-is-armour = armour, +{ $bonus }
forum-is-potion = potion, levels healed: { $levels }
forum-is-nothing = no effect without a tag: `(weapon)`, `(armour)`, `(potion)`
forum-is-attack = attack spell
forum-is-healing = healing spell, difficulty { $threshold }
forum-is-spell = difficulty { $threshold }; the narrator tells its effect, unless it is tagged `(attack)` or `(heal)`
forum-is-without-magic = cast with 1d6 for want of a magic skill
forum-is-scoreless = its number is ignored
forum-remark-attack = Attack: { $roll }
forum-remark-defence = Defence: { $roll }
forum-remark-mending = The wound eases by one level in { $time }
forum-remark-first-aid = Time left for first aid: { $time }
forum-remark-waking = Comes round in { $time }
forum-remark-drained = No magic until a night's sleep

forum-budget-stats = { $points } points to share out, from { $low } to { $high } each.
forum-budget-skills = Up to { $limit } skills.
forum-unspent = 👉 Points left to spend: **{ $left }** of { $points }. Tap **Edit the sheet** to raise your potentials.
forum-is-rolled-with = rolled with { $stat }
