"""Errors that a user can mend. The command line prints them without a traceback."""

from os import PathLike
from typing import Any


class MuchnessError(Exception):
    """Something went wrong, and the message says how to put it right."""

    exit_code = 1


class InputError(MuchnessError):
    """A fault in a user's file."""

    def __init__(self, path: str | PathLike[str], line: int | None, problem: str, mend: str):
        self.path, self.line, self.problem, self.mend = str(path), line, problem, mend
        place = f"{path}, line {line}" if line else str(path)
        super().__init__(f"{place}: {problem.rstrip('.')}. {mend}")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path, self.line, self.problem, self.mend)


class UnavailableError(MuchnessError):
    """A source or model is not cached and cannot be reached. A build goes on without it."""


class GateError(MuchnessError):
    """A new build failed its gates, so the old one stays live."""

    exit_code = 3


class LockedError(MuchnessError):
    """Another build is running."""

    exit_code = 4
