custom-band = { " " }→ { $result } ({ $when })
custom-band-missed = { " " }→ { $result } (needed { $when })
