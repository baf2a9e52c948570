"""The command line."""

import gc

# At Python's default of 700, the collector takes a tenth of a short command, and finds nothing.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from muchness.cli.commands import run

    try:
        run()
    finally:
        gc.freeze()  # Or the interpreter would search every object for cycles as it ends.
