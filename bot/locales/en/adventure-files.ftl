## A file that cannot be read at all

adventure-file-too-big = An adventure can be { $limit } MB at most.
adventure-file-not-text = This file is not plain text. Save it as Markdown or as text.
adventure-file-garbled = This file has more accents piled on one letter, or more ligatures, than any language needs. Take them out.
adventure-file-no-scene = This file has no scene. Begin each with a heading such as `## The bridge`. In a gamebook, put each number alone on a line, and lead to it with “turn to 34”.
adventure-file-too-many-scenes = An adventure can have { $limit } scenes at most. Cut it into several files.
adventure-file-too-many-lines = An adventure can have { $limit } lines at most. Cut it into several files.
adventure-file-too-intricate = This file has too many paragraphs, items and cells, or lists more than { $depth } deep. Simplify it, or cut it into several files.
adventure-file-too-many-labels = By line { $line }, this file has more labels, sheets and ways than one adventure can hold. Cut it into several files.

## Mistakes

adventure-file-mistakes =
    { $count ->
        [one] This adventure has a mistake.
       *[other] This adventure has { $count } mistakes.
    }
    { $mistakes }
adventure-file-line = Line { $line }: { $cause }
adventure-file-more = And { $count } more.
adventure-file-link-broken = “{ $name }” leads to no scene. A scene is a heading that begins with `##`.
adventure-file-link-near = “{ $name }” leads to no scene. Nearest: { $names }.
adventure-file-no-paragraph = There is no paragraph { $number }.
adventure-file-npc-unknown = The bestiary has no “{ $name }”. Give it a model, as in `Brask (Guard)`, or a sheet: `Brask (stats; skills: …; gear: …)`.
adventure-file-npc-near = The bestiary has no “{ $name }”. Nearest: { $names }. Or give it a model, as in `Brask (Guard)`, or a sheet: `Brask (stats; skills: …; gear: …)`.
adventure-file-lacks-stats = This sheet lacks { $stats }.
adventure-file-crowd = A scene holds { $limit } characters at most.
adventure-file-plain-number = “{ $typed }”: what a way costs or needs takes plain numbers, as in `5 Gold`.
adventure-file-long-narration = This scene has more to read aloud than { $posts } posts of { $limit } characters. Cut it in two.
adventure-file-many-handouts = A scene can have { $limit } handouts at most.
adventure-file-many-ways = A scene can have { $limit } ways on at most, and this one is past that.

## Warnings

adventure-file-unclosed = This comment or block of code is never closed, so the rest of the file is part of it.
adventure-file-cramped = This line begins no scene, for want of a space after `##`. What follows is part of the scene before.
adventure-file-kept-back = This quotation seems meant for the narrator, or for later, so it stays in the notes. A plain `>` quotation right under a scene's heading is read aloud.
adventure-file-sentence = This reads as a sentence, and not as a list of things, so it stays in the notes.
adventure-file-no-track = This game has no track called “{ $name }”, so this scene harms and heals nobody. It has: { $tracks }.
adventure-file-skill-near = This scene checks “{ $name }”. Did you mean { $near }?
adventure-file-namesake = An earlier scene is also called “{ $name }”. Links lead to that one.
adventure-file-link-note = “{ $name }” is no scene of this file, so the link stays in the notes.
adventure-file-term-first = A cost, a need or a check counts only after its way's link.
adventure-file-time-unread = “{ $typed }” stays in the notes. A scene takes one length of time, such as `2 hours` or `night`.
adventure-file-empty-handout = This handout has no text, so it is left out.
adventure-file-table-unread = This table cannot be rolled, so it stays in the notes. { $cause }
adventure-file-table-row = “{ $typed }” is not a number, or a range such as `1-4`.
adventure-file-table-total = A total of { $total } needs exactly one row.
adventure-file-unreached = Nothing leads to “{ $name }”.
adventure-file-endless = No ending can be reached from “{ $name }”.

## What was found

adventure-file-system = Read for { $game } (`--system { $system }`), which fits it best.
adventure-file-counts = **{ $title }**: { $scenes ->
        [one] 1 scene
       *[other] { $scenes } scenes
    }, { $fights ->
        [0] no fight
        [one] 1 fight
       *[other] { $fights } fights
    }, { $endings ->
        [0] no ending
        [one] 1 ending
       *[other] { $endings } endings
    }, { $handouts ->
        [0] no handout
        [one] 1 handout
       *[other] { $handouts } handouts
    }.
adventure-file-tables = Tables: { $names }.
adventure-file-sees-quotations = The table will see only its quotations, and the words of any links that it votes on. Its headings and all the rest are the narrator's notes.
adventure-file-sees-titles = The table will see each scene's heading, its quotations, and what its labels and ways bring. The rest is the narrator's notes.
adventure-file-sees-prose = The table will see each scene's heading and **all its prose**. Only comments, code and secret callouts are kept back.
adventure-file-scene = **{ $title }** · { $parts }
adventure-file-aloud = “{ $words }”
adventure-file-silent = nothing read aloud
adventure-file-per-hero = { $name } per hero
adventure-file-ways =
    { $count ->
        [0] no way on
        [one] 1 way on
       *[other] { $count } ways on
    }
