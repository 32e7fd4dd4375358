### Comment le livre raconte une issue, sans chiffres (voir docs/messages.md).

event-fight-starts-story = Un combat éclate.
event-fight-ends-story = Le combat prend fin.
event-flee-story = { $actor } prend la fuite.
event-flee-several-story = { $actor } prennent la fuite.
event-surrender-story = { $actor } rend les armes.
event-surrender-several-story = { $actor } rendent les armes.
event-seen-out-story = { $target } n’est plus dans le combat.
event-revealed-story = { $actor } apparaît.
event-revealed-several-story = { $actor } apparaissent.
event-other-detail-story = { $actor } : { $detail }.
event-effect-fells-story = L’effet « { $effect } » a raison de { $target }.
event-effect-fells-several-story = L’effet « { $effect } » a raison de { $target }.
event-opposed-story = { $winner } l’emporte sur { $loser }.
event-opposed-tie-story = { $one } et { $other } font jeu égal.
