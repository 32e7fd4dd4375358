### Comment le livre raconte une issue, sans chiffres (voir docs/messages.md).

loup-ardent-trial-passed-story = { $actor } réussit l’épreuve de { $stat }.
loup-ardent-trial-failed-story = { $actor } échoue à l’épreuve de { $stat }.
loup-ardent-flight-failed-story = { $actor } tente de fuir, en vain.
loup-ardent-falls-story = { $target } s’effondre.
loup-ardent-dead-story-of = { $name } s’effondre.
loup-ardent-chance-passed-story = La Chance sourit à { $actor }, qui se relève.
loup-ardent-chance-failed-story = La Chance abandonne { $actor }.
loup-ardent-new-incarnation-story = La mort prend { $actor }.
loup-ardent-spell-fails-story = { $actor } lance { $spell }, en vain.
loup-ardent-spell-works-story = { $actor } lance { $spell }.
loup-ardent-poisoned-story = { $actor } lance { $spell }, et le poison foudroie { $target }.
loup-ardent-vanishes-story = { $actor } lance { $spell } et s’éclipse.
loup-ardent-paralysed-story = { $actor } lance { $spell }, et { $target } se fige.
loup-ardent-returns-story = { $actor } lance { $spell } et revient sur ses pas.
loup-ardent-rewinds-story = { $actor } lance { $spell }, et le temps recule.
loup-ardent-rewinds-traded-story = { $actor } lance { $spell }, et le temps recule.
loup-ardent-rises-story = { $actor } lance { $spell } et revient à la vie.
