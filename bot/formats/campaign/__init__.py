"""The campaign file: gzipped JSON, one record a line, so that it is read and written a page at a time."""
