### Nothing says these any more, but older campaigns hold them. Each is under the last release that stored it.

## 1.0

character-hidden-renamed = A player chose the name { $old }, so your hidden NPC is now called **{ $name }**. The player knows nothing of it.
line-changed = { $title } (changed)
line-edited = { $title } (changed by the narrator)
line-withdrawn = ↩️ Withdrawn
line-sent-back = ↩️ Sent back
reminder = ⏰ Round { $round } is due <t:{ $at }:R>, and is waiting for { $names }
all-in = ✅ Everyone is in for round { $round }
all-in-auto = ✅ Everyone is in for round { $round }. It resolves itself <t:{ $at }:R>, unless someone changes their mind
deadline-passed = ⏰ Round { $round } has reached its deadline
basic-conan-attack-fumble = 🤦 { $opening } and fumbles: the narrator will tell how
basic-conan-stopped-weapon = ⚔️ { $opening }, who parries
basic-conan-stopped-shield = 🛡️ { $opening }, whose shield takes the blow
basic-conan-stopped-dodge = 🤸 { $opening }, who dodges
basic-conan-critical-hit = 💥 { $opening } and lands a **critical** on { $where }
forum-rested = 🌙 { $actor } is rested
loup-ardent-protection-line = { $actor }, protection: { $protection }
basic-conan-hit = 🩸 { $opening } and hits { $where }
basic-conan-miss = 💨 { $opening } and misses
basic-conan-harmless = 🔔 { $opening } and hits { $where }, but does no harm
basic-conan-attacks = { $actor } attacks { $target }
basic-conan-shoots = { $actor } shoots at { $target }
basic-conan-ripostes = { $actor } ripostes against { $target }

## 1.1

correct-same = Nobody's state is any different.
forum-first-aid-succeeds = 🩹 { $actor } { $own ->
        [1] dresses their own wound
       *[other] patches { $target } up
    }: **unhurt**
loup-ardent-pv-left = , leaving { $pv } PV
loup-ardent-lumped = { $margin } × 10 + bonus { $bonus }
bracket-refused = ⚠️ **[{ $bracket }]** { $reason }
bracket-mend = Edit your post, and this reply goes away.
bracket-no-character = Brackets act for your own character. For an NPC, or a hero who is lent to a narrator, use `/act`.
bracket-skill = That is not on the sheet. Did you mean **{ $skills }**? If not, roll it with `/check`.
