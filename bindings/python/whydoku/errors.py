"""The exceptions that calls raise."""

from collections.abc import Mapping
from typing import Any


class WhydokuError(Exception):
    """Any call that cannot be carried out."""

    kind: str | None = None
    """As in the JSON, such as `no-solution` or `multiple-solutions`."""


class InputError(WhydokuError, ValueError):
    """An unreadable puzzle or an unusable option. For text, `line` and `column` give the place."""

    line: int | None = None
    column: int | None = None
    best_reading: str | None = None
    """For a picture that could not be read for sure: the likeliest position, as text to correct and give back."""


class ImproperPuzzleError(WhydokuError):
    """The call needs exactly one solution, and there are none or several."""


class BudgetError(WhydokuError):
    """The work budget ran out, or the generator found no such puzzle within it."""


def from_record(record: Mapping[str, Any]) -> WhydokuError:
    error = _of_its_class(record)
    error.kind = record["kind"]
    return error


def _of_its_class(record: Mapping[str, Any]) -> WhydokuError:
    if record["kind"] in ("no-solution", "multiple-solutions"):
        return ImproperPuzzleError(record["message"])
    if record["kind"] in ("budget", "not-found"):
        return BudgetError(record["message"])
    error = InputError(f"line {record['line']}: {record['message']}" if "line" in record else record["message"])
    error.line, error.column = record.get("line"), record.get("column")
    error.best_reading = record.get("best_reading")
    return error
