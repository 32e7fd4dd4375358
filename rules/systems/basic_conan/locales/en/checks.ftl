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
basic-conan-formula = 1d100 under { $skill } { $score }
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
