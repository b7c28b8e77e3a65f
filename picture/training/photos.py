"""Real photos, as the example `straighten` leaves them, with the digits that their table gives.

The table does not say which way up a photo is, or which digits are handwritten. A network that has seen only
drawings can tell both.
"""

import csv
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from arrays import Array
from canvas import Truth
from cuttings import CELL, MARGIN

SIDE = 9

# For a sheet: the likeliest symbol of each cell, and the chance that it is handwritten.
Judge = Callable[[Array], tuple[Array, Array]]


@dataclass
class Photo:
    sheet: Array
    truths: list[Truth]
    has_handwriting: bool


def labelled(table: Path, sheets: Path, judge: Judge) -> Iterator[Photo]:
    """The table has the columns `file`, `kind` and `content`. In the last, `m` is a cell with only pencil marks."""
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        digits = np.array([0 if sign in ".m" else int(sign) for sign in row["content"]])
        sheet = upright(sheets / Path(row["file"]).with_suffix(".png"), digits, judge)
        if sheet is None:
            print(f"{row['file']}: its grid was not found, so it is left out", file=sys.stderr)
            continue
        has_handwriting = row["kind"] == "handwritten"
        chances = judge(sheet)[1] * has_handwriting
        yield Photo(sheet, [truth(*each) for each in zip(row["content"], chances, strict=True)], has_handwriting)


def truth(sign: str, chance_of_handwriting: float) -> Truth:
    if sign in ".m":
        return Truth(has_jottings=sign == "m")
    is_handwritten = None if 0.2 < chance_of_handwriting < 0.8 else bool(chance_of_handwriting > 0.5)
    return Truth(int(sign), is_handwritten, has_jottings=None)


def upright(path: Path, digits: Array, judge: Judge) -> Array | None:
    levels = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) if path.exists() else None
    if levels is None or len(levels) != SIDE * CELL + 2 * MARGIN:
        return None
    sheets = [np.rot90(levels, turns).astype(np.float32) / 255 for turns in range(4)]
    agreements = [(judge(sheet)[0] == digits)[digits > 0].mean() for sheet in sheets]
    return sheets[np.argmax(agreements)] if max(agreements) > 0.35 else None
