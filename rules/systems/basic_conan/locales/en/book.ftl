### How the book tells an outcome, with no figures: see docs/messages.md.

basic-conan-check-critical-story = { $actor } succeeds brilliantly ({ $skill }).
basic-conan-check-success-story = { $actor } succeeds ({ $skill }).
basic-conan-check-failure-story = { $actor } fails ({ $skill }).
basic-conan-check-fumble-story = { $actor } fails badly ({ $skill }).
basic-conan-falls-story = { $actor } falls, dying.
basic-conan-state-dying-story-of = { $name } falls, dying.
basic-conan-faints-story = { $actor } passes out.
basic-conan-drained-story = { $actor } passes out.
basic-conan-state-unconscious-story-of = { $name } passes out.
basic-conan-dies-story = { $actor } dies.
basic-conan-dies-several-story = { $actor } die.
basic-conan-wakes-story = { $actor } comes round.
basic-conan-cast-success-story = { $opening }.
basic-conan-cast-critical-story = { $opening }, flawlessly.
basic-conan-cast-resisted-story = { $opening }, who resists.
basic-conan-cast-failure-story = { $opening }, in vain.
basic-conan-cast-fumble-story = { $opening }, and it goes awry.
