## /recap

opt-recap-rounds = rounds
    .about = Tell the last few rounds instead, whatever you have read
opt-recap-find = find
    .about = Search all that you may read for a name or a few words
recap-title-earlier = Earlier in the story
recap-title = Since you last wrote or read
recap-title-rounds = { $count ->
        [one] The last round
       *[other] The last { $count } rounds
    }
recap-nothing = Nothing has happened.
recap-cut = 📖 There is more: tap **Read on**, or get it all with `/campaign transcript`.
recap-joined-late = These are the latest rounds. **Story so far** leads to the earlier ones.
recap-lately = ### Lately
recap-gone = You cannot read that part of the story.
recap-accounts = Dice and accounts
recap-earlier = … { $count } earlier
recap-name = **{ $name }**
recap-date = <t:{ $at }:D>
recap-button-on = 📖 Read on
recap-button-so-far = 🧭 Story so far
recap-scene = 📍 { $place }
recap-aside = -# { $line }
recap-changed = ✍️ Changed since
recap-mended = ⏪ This round is mended below
recap-picture = 🖼️ With a picture
recap-more = … and { $count } more, in the channel
recap-awaited = What is awaited of you
recap-button-back = ⏪ Last { $count } rounds
recap-secrets = Your latest secrets
recap-no-secret = None lately.

## The story so far

so-far-title = The story so far
so-far-book = `/campaign transcript` gives you all of it as a book.
so-far-other-notes = 📜 Also in `/note show`: { $titles }
so-far-more = { $count } more
so-far-people = Who is who
so-far-met = Met on the way: { $names }
so-far-scenes = The scenes
so-far-opening = The opening
so-far-decided = What was decided
so-far-now = Where things stand
so-far-menu = Read from an earlier scene…

## /recap find

find-button = 🔎 Find
find-field = What are you looking for?
find-hint = A name, or a few words
find-title = 🔎 { $typed }
find-count = { $count ->
        [one] One passage.
       *[other] { $count } passages, from the first.
    }
find-countless = More than { $limit } passages, from the first.
find-skipped = ⏩ On to the latest { $count }. For those in between, add a word or a speaker's name.
find-event = Event
find-nothing = 🔎 Nothing that you can read has **{ $typed }**. Try fewer words, or the start of one.
find-empty = Give a name or a few words to look for.
find-too-long = A search takes { $limit } characters at most. A name or a few words will do.

## /todo

cmd-todo = todo
    .about = What waits on you, in all this server's campaigns
todo-title = Waiting on you
todo-nothing = Nothing waits on you on this server.
todo-line = 👉 { $what } · { $place }
todo-due = due <t:{ $at }:R>
todo-turn = The round is waiting for { $names }
todo-resolve = Round { $round } is ready to resolve
todo-narrate = The players have written: narrate what follows
todo-quiet = { $days ->
        [0] The scene has gone quiet
        [one] The scene has been quiet for a day
       *[other] The scene has been quiet for { $days } days
    }
todo-approve = { $count ->
        [one] A sheet to approve: { $names }
       *[other] Sheets to approve: { $names }
    }
todo-blocked = ⚠️ I cannot post in { $place }. Use `/campaign show` there to see what I lack.
todo-button-act = Act…
todo-button-narrate = ★ Narrate
todo-button-approve = ★ Sheets to approve
