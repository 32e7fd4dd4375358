ending-title = 🏁 The End
ending-notice = 🏁 The campaign has ended.
ending-undone = The story goes on.
ending-button-book = 📖 The book
campaign-ended = This campaign has ended. A narrator can play on with `/campaign end` and its `undo`.
