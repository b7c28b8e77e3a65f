"""Solves Sudoku the way a person does, says why, and proves every step.

Results are the command line's JSON, as dicts, which `whydoku.schema` describes.
Every call releases the GIL while it works.
"""

import base64
import json
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, Unpack

from . import _native
from .errors import BudgetError, ImproperPuzzleError, InputError, WhydokuError, from_record
from .schema import GenerateOptions, Options

__all__ = [
    "BudgetError",
    "ImproperPuzzleError",
    "InputError",
    "Puzzle",
    "Record",
    "Step",
    "WhydokuError",
    "batch",
    "call",
    "check",
    "explain",
    "generate",
    "hint",
    "rate",
    "review",
    "solve",
    "svg",
    "verify",
    "why",
]

Record = dict[str, Any]
Puzzle = str | bytes | Mapping[str, Any] | Sequence[Sequence[int]]
"""Text in any format that whydoku reads, the bytes of a picture, a position, or rows of digits with 0 for blank."""

# Small enough that Ctrl-C is soon noticed.
_BATCH_SIZE = 256


class Step(Record):
    """One step of a trace. A notebook shows its diagram beside its words."""

    _drawing: Record

    def svg(self) -> str:
        """The position before the step, with the step marked on it."""
        return str(call("svg", **self._drawing)["svg"])

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        slide = call("svg", **self._drawing)
        diagram = slide["svg"].replace("<svg ", '<svg style="width:26em;height:auto;flex:none" ', 1)
        return f'<div style="display:flex;gap:1.5em;align-items:start">{diagram}<div>{slide["html"]}</div></div>'


def _as_json(request: Record) -> str:
    if isinstance(puzzle := request.get("puzzle"), bytes | bytearray | memoryview):
        request = {**request, "puzzle": "data:;base64," + base64.b64encode(puzzle).decode()}
    return json.dumps(request)


def _drawn(record: Record, request: Record, of: str, number: int) -> Step:
    step = Step(record)
    step._drawing = {**request, "of": of, "step": number}
    return step


def _result(name: str, request: Record, outcome: tuple[bool, str]) -> Any:
    succeeded, text = outcome
    record = json.loads(text)
    if not succeeded:
        return from_record(record["error"])
    steps = {"explain": "steps", "why": "steps", "hint": "path"}.get(name)
    if steps:
        record[steps] = [_drawn(step, request, name, number) for number, step in enumerate(record[steps], 1)]
    if name == "hint" and record["step"]:
        record["step"] = _drawn(record["step"], request, "hint-step", 1)
    return record


def call(name: str, /, **request: Any) -> Any:
    """Any call by name, such as `count`, `convert`, `read`, `techniques`, `html` or `print`."""
    result = _result(name, request, _native.call(name, _as_json(request)))
    if isinstance(result, WhydokuError):
        raise result
    return result


def batch(name: str, puzzles: Iterable[Puzzle], /, threads: int = 0, **options: Any) -> Iterator[Record | WhydokuError]:
    """Makes one call for each puzzle, on all cores unless `threads` says otherwise, and yields the results in order.

    A puzzle that fails yields its exception, and does not stop the others.
    """
    remaining = iter(puzzles)
    while requests := [{**options, "puzzle": puzzle} for puzzle in islice(remaining, _BATCH_SIZE)]:
        outcomes = _native.call_each(name, [_as_json(request) for request in requests], threads)
        for request, outcome in zip(requests, outcomes, strict=True):
            yield _result(name, request, outcome)


def explain(puzzle: Puzzle, **options: Unpack[Options]) -> Record:
    """The solution step by step, as a trace."""
    return dict(call("explain", puzzle=puzzle, **options))


def hint(puzzle: Puzzle, **options: Unpack[Options]) -> Record:
    """A player's mistakes, or else the way to the next digit."""
    return dict(call("hint", puzzle=puzzle, **options))


def why(puzzle: Puzzle, cell: str, **options: Unpack[Options]) -> Record:
    """The steps that a cell such as `r5c3` depends on; or, for `r5c3=4`, why it cannot be 4."""
    return dict(call("why", puzzle=puzzle, cell=cell, **options))


def review(puzzle: Puzzle, moves: str, **options: Unpack[Options]) -> Record:
    """Which of some moves, such as `r1c2=3 r4c5<>6`, were deduced, guessed or wrong."""
    return dict(call("review", puzzle=puzzle, moves=moves, **options))


def check(puzzle: Puzzle, design: bool = False, **options: Unpack[Options]) -> Record:
    """Whether the puzzle has exactly one solution, and if not, why."""
    return dict(call("check", puzzle=puzzle, design=design, **options))


def rate(puzzle: Puzzle, scale: Literal["all", "se", "human"] = "all", **options: Unpack[Options]) -> Record:
    """How hard the puzzle is."""
    return dict(call("rate", puzzle=puzzle, scale=scale, **options))


def solve(puzzle: Puzzle, **options: Unpack[Options]) -> Record:
    """Just a `solution`, which is None if there is none."""
    return dict(call("solve", puzzle=puzzle, **options))


def generate(seed: int | None = None, **request: Unpack[GenerateOptions]) -> list[Record]:
    """Puzzles to order, each with its solution, its rating and the seed."""
    return list(call("generate", seed=secrets.randbelow(10**12) if seed is None else seed, **request))


def verify(trace: str | Mapping[str, Any]) -> Record:
    """Checks a trace, or every trace in an answer, from its proofs alone."""
    return dict(call("verify", trace=trace))


def svg(puzzle: Puzzle, step: int = 0, **options: Unpack[Options]) -> str:
    """A picture of the position, or of a step of its solution, counted from 1."""
    return str(call("svg", puzzle=puzzle, step=step, **options)["svg"])
