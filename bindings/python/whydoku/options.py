"""The keyword arguments of the calls. They are named after the command line's flags."""

from typing import Literal, TypedDict


class Shape(TypedDict, total=False):
    box: str
    regions: str
    latin: bool
    extra: str


class Reasoning(TypedDict, total=False):
    techniques: str
    uniqueness: bool
    budget: int


class Options(Shape, Reasoning, total=False):
    symbols: str
    notes: Literal["auto", "complete", "partial"]
    what_if: bool
    proofs: bool
    short: bool
    positions: bool


class Request(Shape, Reasoning, total=False):
    count: int
    size: int
    jigsaw: bool
    level: Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]
    er: tuple[float, float]
    require: str
    practice: str
    clues: tuple[int, int]
    minimal: bool
    symmetry: str
    pattern: str
    trace: bool
