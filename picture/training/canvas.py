"""A grey page to draw on, measured in cells, and what is known of each cell that is drawn."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from arrays import Array

# A small grid gives more styles for the same number of cells.
SIDE = 5
PIXELS = 120
MARGIN = 0.5

Point = tuple[float, float]


@dataclass
class Truth:
    """What one cell shows. None is for what is not known."""

    # An index into SYMBOLS.
    symbol: int = 0
    is_handwritten: bool | None = None
    height: float | None = None
    marks: set[int] = field(default_factory=set)
    has_jottings: bool | None = False
    sum: int = 0
    has_drawing: bool | None = False
    # Whether a cage's line runs inside its top, left, bottom and right.
    dashes: list[bool] = field(default_factory=lambda: [False] * 4)


SYMBOLS = ["", *(str(number) for number in range(1, 17)), *"ABCDEFG0"]


def pixel(cells: float) -> int:
    return round((cells + MARGIN) * PIXELS)


class Canvas:
    def __init__(self, shade: float) -> None:
        size = pixel(SIDE + MARGIN)
        self.pixels: Array = np.full((size, size), shade, np.float32)

    def area(self, left: float, top: float, width: float, height: float) -> Array:
        x = max(0, pixel(left))
        y = max(0, pixel(top))
        return self.pixels[y : y + max(1, round(height * PIXELS)), x : x + max(1, round(width * PIXELS))]

    def stamp(self, ink: Array, centre: Point, height: float, shade: float, widest: float = 0.92) -> None:
        """Scales some ink to a height, and narrows it if need be."""
        width = min(widest, height * ink.shape[1] / len(ink))
        area = self.area(centre[0] - width / 2, centre[1] - height / 2, width, height)
        if area.size:
            area += (shade - area) * cv2.resize(ink, area.shape[::-1], interpolation=cv2.INTER_AREA)

    def line(self, start: Point, end: Point, width: float, shade: float) -> None:
        ends = [(pixel(x), pixel(y)) for x, y in (start, end)]
        cv2.line(self.pixels, ends[0], ends[1], [shade], max(1, round(width * PIXELS)))

    def circle(self, centre: Point, radius: float, shade: float, width: float | None = None) -> None:
        """Without a width it is filled."""
        thickness = cv2.FILLED if width is None else max(1, round(width * PIXELS))
        cv2.circle(self.pixels, (pixel(centre[0]), pixel(centre[1])), round(radius * PIXELS), [shade], thickness)
