"""Reading what people type: lists, a sheet's entries, numbers and durations."""
