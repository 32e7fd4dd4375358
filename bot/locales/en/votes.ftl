cmd-vote = vote
    .about = Put a question to the table
opt-vote-question = question
    .about = What is to be decided
opt-vote-choices = choices
    .about = With commas between them: the pass, the river, the mine

button-vote = 🗳️ Vote
field-vote-question = The question
field-vote-choices = The choices

question-empty = The question is empty.
question-too-long = That question has { $length } characters, and the limit is { $limit }. Shorten it.
choices-count = A vote takes 2 to { $limit } choices, with commas between them: `the pass, the river`.
choice-too-long = “{ $start }…” has { $length } characters, and a choice can have { $limit }. Shorten it.

vote-not-playing = Only a narrator, or someone who plays a character, can call a vote.
vote-limit = This scene already has { $limit } open votes. Close one first.
vote-no-voter = Nobody could vote: no player has a character yet.
vote-not-yours = This vote is for those who play a character in this scene.
vote-over = That vote is over.
vote-close-refused = Only a narrator can close a vote. It closes by itself at a majority.

vote-called = The vote is open.
vote-cast = You vote for **{ $choice }**. Tap another choice to change your mind.
vote-carried = You vote for **{ $choice }**, and that makes a majority.
vote-chosen = You choose **{ $choice }**.
vote-tied = You vote for **{ $choice }**. There is no majority, so I settle it.
vote-closing = { $leaders ->
        [0] Call this vote off? The story will keep nothing of it.
        [1] Close the vote on the choice that leads, or call it off.
       *[other] It is a tie. Break it, or call the vote off.
    }
vote-button-choose = ✅ { $choice }
vote-button-off = Call it off
vote-overtaken = **{ $choice }** no longer leads.
vote-settled = The vote is closed: **{ $choice }**.
vote-called-off = The vote is called off. It was: { $question } ({ $choices })

todo-vote = Vote: { $question }
todo-vote-stuck = Close the vote: { $question }
