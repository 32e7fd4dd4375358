"""French and English: putting wordings into sentences, and recognising names."""
