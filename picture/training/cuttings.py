"""The pieces of a sheet that the networks look at. `src/sheet.rs` cuts the same ones, and must change with this."""

from dataclasses import dataclass

import cv2
import numpy as np
from arrays import Array

CELL = 72
MARGIN = 24
# Ink is kept in bytes, and this stands for 1.
FULL_INK = 84


@dataclass
class Window:
    """In pixels, from a cell's top left corner."""

    left: int
    top: int
    width: int
    height: int
    is_halved: bool = False


WHOLE_CELL = Window(-4, -4, 80, 80, is_halved=True)
MARKS = Window(0, 0, 72, 72)
SUM = Window(-4, -4, 48, 40)
TOP_SIDE = Window(0, -16, 72, 32)


class Sheet:
    def __init__(self, pixels: Array) -> None:
        self.pixels = pixels
        self.side = (len(pixels) - 2 * MARGIN) // CELL
        inside = pixels[MARGIN:-MARGIN, MARGIN:-MARGIN][1::3, 1::3]
        samples = inside.reshape(self.side, CELL // 3, self.side, CELL // 3).swapaxes(1, 2).reshape(self.side**2, -1)
        self.papers = np.median(samples, axis=1)
        inks = (self.papers[:, None] - samples) / (self.papers[:, None] + 0.1)
        self.contrast = max(0.08, float(np.quantile(inks, 0.99)))

    def cutting(self, cell: int, window: Window) -> Array:
        """With a border of one pixel more, within which training shifts it."""
        border = 2 if window.is_halved else 1
        left = MARGIN + cell % self.side * CELL + window.left - border
        top = MARGIN + cell // self.side * CELL + window.top - border
        piece = self.pixels[top : top + window.height + 2 * border, left : left + window.width + 2 * border]
        paper = self.papers[cell]
        ink = np.clip((paper - piece) / ((paper + 0.1) * self.contrast), -1.5, 1.5)
        if window.is_halved:
            ink = cv2.resize(ink, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        cutting: Array = np.rint(ink * FULL_INK).astype(np.int8)
        return cutting
