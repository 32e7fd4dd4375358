### Comment le livre raconte une issue, sans chiffres (voir docs/messages.md).

basic-conan-check-critical-story = { $actor } réussit avec éclat ({ $skill }).
basic-conan-check-success-story = { $actor } réussit ({ $skill }).
basic-conan-check-failure-story = { $actor } échoue ({ $skill }).
basic-conan-check-fumble-story = { $actor } échoue lourdement ({ $skill }).
basic-conan-falls-story = { $actor } s’effondre, à l’agonie.
basic-conan-state-dying-story-of = { $name } s’effondre, à l’agonie.
basic-conan-faints-story = { $actor } perd connaissance.
basic-conan-drained-story = { $actor } perd connaissance.
basic-conan-state-unconscious-story-of = { $name } perd connaissance.
basic-conan-dies-story = { $actor } rend son dernier souffle.
basic-conan-dies-several-story = { $actor } rendent leur dernier souffle.
basic-conan-wakes-story = { $actor } reprend connaissance.
basic-conan-cast-success-story = { $opening }.
basic-conan-cast-critical-story = { $opening }, à la perfection.
basic-conan-cast-resisted-story = { $opening }, qui résiste.
basic-conan-cast-failure-story = { $opening }, en vain.
basic-conan-cast-fumble-story = { $opening }, et le sort tourne mal.
