"""What the person who hosts the bot uses: the command line, settings, backups and checks."""
