## Why `+Skill` or `-Skill` is refused

list-mixed = “{ $signed }” has a sign and “{ $first }” has none. To change the list, begin with a sign. To replace it, use none.
list-sign-alone = Type a name after each sign, as in `+Climbing, -Swimming`.
list-sign-unclear = In “{ $sign }{ $typed }”, the number could be a quantity or part of the name. For a quantity, put it last: `+sword ×1`. For a name, use double quotes: `+"+1 sword"`.
list-lacks = “{ $typed }” cannot be removed: { $count ->
        [0] that list is empty.
       *[other] that list has only { $entries }.
    }
list-short = That list has only { $held } × { $name }, not { $count }.
list-short-of-money = The gear has only { $held } × { $name }, not { $count }. Money that is in a counter is spent with `/counter`.
list-count-too-high = A line counts up to { $limit }.
