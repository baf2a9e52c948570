"""What a build says while it runs: a progress bar for a person, or lines for a log."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from muchness.cli.output import errors, progress_bar

log = logging.getLogger("muchness")


class Lines(logging.Handler):
    def __init__(self, as_json: bool, is_live: bool):
        super().__init__()
        self.as_json, self.is_live = as_json, is_live

    def emit(self, record: logging.LogRecord) -> None:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="seconds")
        message = record.getMessage()
        if self.as_json:
            line = json.dumps({"time": time, "level": record.levelname.lower(), "message": message})
        else:
            line = message if self.is_live else f"{time} {message}"
        errors.print(line, style="red" if record.levelno >= logging.ERROR else None)


@contextmanager
def logged(as_json: bool) -> Iterator[Callable[[int, int], None]]:
    """Sends the build's log to standard error, and gives the function that shows its mining."""
    bar = progress_bar(not as_json)
    log.addHandler(Lines(as_json, live := not bar.disable))
    log.setLevel(logging.INFO)
    log.propagate = False
    task, last_tenth = bar.add_task("mining", visible=False), 0

    def advance(done: int, total: int) -> None:
        nonlocal last_tenth
        bar.update(task, completed=done, total=total, visible=done < total)
        tenth = 10 * done // max(total, 1)
        if tenth not in (0, last_tenth) and not live:
            log.info("mining: %d%%", 10 * tenth)
        last_tenth = tenth

    if live:
        with bar:
            yield advance
    else:
        yield advance
