list-entry-repeats = { $name } is in the list twice. Keep one, add `×2` if there are two, or give each its own name.
list-entry-unclear = “{ $typed }” can be read in several ways. Write a name, then one score, with commas between entries. If the number is part of the name, put the name in double quotes.
list-brackets = The brackets of “{ $typed }” do not pair up. Close each one before opening another.
list-tags-too-long = The brackets of “{ $typed }” hold more than { $limit } characters. Shorten them.
list-score-or-count = In “{ $typed }”, { $number } could be a quantity or a score. Write ×{ $number } for a quantity, or +{ $number } for a score.
