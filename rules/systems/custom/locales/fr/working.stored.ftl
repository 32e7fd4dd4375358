custom-band = { " " }→ { $result } ({ $when })
custom-band-missed = { " " }→ { $result } (il fallait { $when })
