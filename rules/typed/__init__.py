"""Reading what people type: the lists of a sheet, and durations."""
