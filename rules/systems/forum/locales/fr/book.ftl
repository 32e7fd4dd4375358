### Comment le livre raconte une issue, sans chiffres (voir docs/messages.md).

forum-fells-story = { $actor } terrasse { $target }.
forum-wound-coma-story-of = { $name } s’effondre.
forum-skill-succeeds-story = { $actor } réussit ({ $what }).
forum-skill-fails-story = { $actor } échoue ({ $what }).
forum-spell-succeeds-story = { $actor } lance { $spell }.
forum-spell-fails-story = { $actor } ne parvient pas à lancer { $spell }.
forum-collapses-story = { $actor } s’effondre sous l’effort.
forum-wakes-story = { $actor } reprend connaissance.
