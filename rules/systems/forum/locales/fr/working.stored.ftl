forum-band = Marge de { $low } à { $high } → { $wound }
forum-band-lowest = Marge de 0 ou moins → aucune blessure
forum-band-highest = Marge de { $low } ou plus → { $wound }
