"""One module a source: files in, typed rows out."""
