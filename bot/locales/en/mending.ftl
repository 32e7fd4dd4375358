## Correcting and reopening a round

opt-round-correct-action = action
    .about = What they should have done, if it is another action
correct-no-action = { $name } did nothing in that round. Say what they should have done, with the `action` option.
correct-instant = “{ $action }” is done at once, and is no part of a round. Use `/act` for it.
reopen-ask-narration = What has been narrated since the dice were rolled is undone with it, and handed back to you.
reopen-narration = The narration that is undone
reopen-next-narration = Your narration for the round after, which is no longer kept
mend-reopened = Round { $round } is already open again. Change what you need, then `/round resolve`.
mend-looted = { $name } would not be beaten any more, but has since lost: { $things }. Give that back with `/give`, and try again.
mend-looted-removed = { $name } would not be beaten any more, but has since been removed, after losing: { $things }. Use `/adjust` instead.
mend-spent = { $name } would be short of “{ $item }”, having parted with some since that round. Give it back with `/give`, and try again.
mend-full = { $name } would have more gear or effects than a sheet can hold. Take some away, and try again.
mend-time = Story time has passed since that round, and { $name } would have spent it in another state. Use `/adjust` or `/effect add` instead.
correct-nothing = That round would come out just the same, so nothing was posted. To change an action, name who did it with the `character` option, then give what is different: `action`, `target`, `modifier`…
reopen-since = What has changed since that round will count in the new take:
reopen-since-arrival = • { $name } has arrived
reopen-since-effects = • { $name } now has: { $effects }
reopen-since-ended = • { $name } no longer has: { $effects }
reopen-since-correct = Unlike reopening, `/round correct` leaves such changes for the next round.
