"""The command line."""

import gc
import os

# At Python's default of 700, the collector takes a tenth of a short command, and finds nothing.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # Or each of its idle threads spins for a tenth of a second as soon as NumPy is imported.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    from muchness.cli.commands import run

    try:
        run()
    finally:
        gc.freeze()  # Or the interpreter would search every object for cycles as it ends.
