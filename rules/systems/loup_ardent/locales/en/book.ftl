### How the book tells an outcome, with no figures: see docs/messages.md.

loup-ardent-trial-passed-story = { $actor } passes a test of { $stat }.
loup-ardent-trial-failed-story = { $actor } fails a test of { $stat }.
loup-ardent-flight-failed-story = { $actor } tries to flee, in vain.
loup-ardent-falls-story = { $target } falls.
loup-ardent-dead-story-of = { $name } falls.
loup-ardent-chance-passed-story = Luck spares { $actor }, who stands again.
loup-ardent-chance-failed-story = Luck deserts { $actor }.
loup-ardent-new-incarnation-story = Death takes { $actor }.
loup-ardent-spell-fails-story = { $actor } casts { $spell }, in vain.
loup-ardent-spell-works-story = { $actor } casts { $spell }.
loup-ardent-poisoned-story = { $actor } casts { $spell }, and the poison takes { $target }.
loup-ardent-vanishes-story = { $actor } casts { $spell }, and slips away unseen.
loup-ardent-paralysed-story = { $actor } casts { $spell }, and { $target } cannot move.
loup-ardent-returns-story = { $actor } casts { $spell }, and goes back the way they came.
loup-ardent-rewinds-story = { $actor } casts { $spell }, and time runs backwards.
loup-ardent-rewinds-traded-story = { $actor } casts { $spell }, and time runs backwards.
loup-ardent-rises-story = { $actor } casts { $spell }, and lives again.
