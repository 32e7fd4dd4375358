"""The checks of `narratrice doctor`. They use Discord's REST API alone, so a running bot is not disturbed."""
