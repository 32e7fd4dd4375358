cmd-campaign-end = end
    .about = ★ End the campaign: stop its clocks and pings, and post its book
opt-campaign-end-text = text
    .about = The story's last words, up to 4,000 characters
opt-campaign-end-undo = undo
    .about = Take the ending back, and play on

button-end = 🏁 End the campaign
field-end-text = The last words, if you like
    .note = Clocks and pings stop, and the book is posted here. You can undo it

ending-done = 🏁 The campaign has ended, and its book is on its way here. Nobody will be pinged, and ordinary posts no longer go into the story.
ending-button-undo = ↩️ Play on
ending-words = Your last words, to use again
ending-none = The campaign has not ended.
ending-text-or-undo = Give `text` to end the campaign, or `undo` to play on, but not both.
