"""The story of a campaign, as Markdown or as one self-contained web page."""
