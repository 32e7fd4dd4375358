"""`python -m bot` is `narratrice`."""

from bot.cli import main

main()
