"""The schema, the stores that hold it, and the build folder."""
