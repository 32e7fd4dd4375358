## The report

report-continues = … and { $count } more, under **🎲 Dice**
report-outcome = In the end
declared-since = 👀 { $names } { $count ->
        [one] has
       *[other] have
    } declared since your review.
round-changed = ⚠️ The round has changed since that review, so it is not resolved. Look at it again.
mend-back = ↩️ { $names } { $count ->
        [one] is
       *[other] are
    } back in the scene.
mend-gift = { $name } has given or received “{ $item }” since that round. Hand it back with `/give`, and try again.
mend-retired = { $name } has been retired since that round, so it cannot be mended. Use `/adjust` instead.
button-tell-outcome = ✍️ Tell what happened

## Dice

button-dice = 🎲 Dice
button-verify = Verify
button-later-actions = Later actions
dice-title = 🎲 { $title }
dice-secret = 🔒 { $line }
dice-step = > { $line }
dice-seals = Sealed dice
seal-explained = The coming round's dice are already fixed. This message holds their seal and is never edited, so anyone can verify them afterwards.

## The review

review-line = **{ $name }** · { $doing }
review-awaited = ⏳ **{ $name }** · { $doing }
review-small = -# { $line }
review-verdict = **{ $chance }** { $verdict }
review-damage = mean damage { $mean }
review-at = { $name }: { $odds }
review-footnote = *Not counted in the odds: { $what }.*
review-ruling-waits = { $ruling } on the action to come
review-ruling-unused = ⚠️ not applied: { $ruling }

## The transcript

transcript-earlier-take = An earlier take, which no longer counts
