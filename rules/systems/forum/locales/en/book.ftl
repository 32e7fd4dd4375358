### How the book tells an outcome, with no figures: see docs/messages.md.

forum-fells-story = { $actor } strikes down { $target }.
forum-wound-coma-story-of = { $name } falls.
forum-skill-succeeds-story = { $actor } succeeds ({ $what }).
forum-skill-fails-story = { $actor } fails ({ $what }).
forum-spell-succeeds-story = { $actor } casts { $spell }.
forum-spell-fails-story = { $actor } fails to cast { $spell }.
forum-collapses-story = { $actor } collapses from the effort.
forum-wakes-story = { $actor } comes round.
