"""`python -m bot` is `narratrice`."""

from bot.host.cli import main

main()
