forum-band = Margin of { $low } to { $high } → { $wound }
forum-band-lowest = Margin of 0 or less → no wound
forum-band-highest = Margin of { $low } or more → { $wound }
