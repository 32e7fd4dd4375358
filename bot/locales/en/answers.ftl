link = [{ $label }](https://discord.com/channels/{ $path })
# The unseen character keeps a bar at the end of the line from joining those that close it.
spoiler = ||{ $line }{ "\u200B" }||
spoiler-alert = 🙈 A spoiler

page-number = Page { $page } of { $count }
page-letters = 📬 { $count ->
        [one] A message for you further on
       *[other] { $count } messages for you further on
    }
page-previous = ◀ Previous
page-next = Next ▶
page-expired = I no longer have the other pages of this answer. Ask for it again.

form-too-late = I was too busy to open the form in time.
form-blank = The form was blank, so nothing was done.
form-next = There is one more thing to fill in.
draft-open = Open the form
draft-reopen = Reopen as typed
draft-title = Your text
draft-overflow = The end, which is past the limit
draft-unchanged = As you chose it
draft-expired = I no longer have that form. Copy your text from my answer, and start again.

## When Discord or the database fails

delivery-stub = Discord refused this post. `/recap` shows it.
delivery-stopping = I am restarting, so nothing was done. Try again in a minute.
delivery-storage = I could not use my database: it may be busy, full or out of reach. Try again in a moment; if it keeps happening, give the bot's host this incident id: `{ $id }`.
delivery-no-upload = Discord refused the picture or the file that goes with this.
