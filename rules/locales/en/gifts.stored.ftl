## Why a gift is refused, which the reply to a post may quote

give-self = { $actor } cannot give to themselves. Name someone else.
give-unclear = { $actor } has both gear and a counter called { $name }. Rename one of them.
give-short = { $actor } has only { $held } × { $name }, not { $count }.
give-differs = { $target } already has a different { $name }. Rename one of the two, so that neither is lost.
counter-over = That would take { $target } to { $value } in { $name }, and the most is { $maximum }.
counter-limit = { $target } already has { $limit } counters, which is the limit. Remove one first.
what-give-count = The count
what-to-give = gear or counter
counter-clock = { $name } has a maximum, which makes it a clock: only a narrator moves it, with `/counter`.
