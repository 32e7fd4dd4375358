"""What every use case stands on: who asks, what they may do and know, the journal, and the answer."""
