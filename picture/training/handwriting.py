"""Digits as a pen draws them, in the forms that are taught in different countries."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from arrays import Array, noise
from typefaces import glyph, handwritten_face

# Each form is some strokes, with | between them. A stroke curves through its points, each of which is a figure for
# across and one for down.
FORMS = {
    1: ["50 59", "60 49", "23 60|60 59", "15 60|60 69", "32 50|50 59|29 89", "23 60|60 49|19 89", "41 50|50 59"],
    2: [
        "12 40 82 55 19|19 99",
        "22 50 82 66 29 08 27 58 99",
        "11 50 71 54 18 39 98",
        "10 80|80 19|19 99",
        "23 31 60 73 47 19|19 58 99",
    ],
    3: ["11 40 81 63 34|34 75 87 59 18", "10 80|80 34|34 75 87 59 18", "21 50 72 44|44 86 68 29", "20 71 44 86 59 08"],
    4: [
        "60 06|06 96|60 69",
        "30 15|15 95|71 69",
        "50 16|16 96|63 69",
        "10 14 45 84|80 79",
        "40 23 16 46 95|64 59",
        "70 05|05 95|70 79",
    ],
    5: ["20 14|14 53 86 59 18|20 80", "80 20|20 24|24 64 87 49 18", "30 24 65 77 49 18|31 90", "90 41 33 75 68 19"],
    6: ["70 32 16 39 78 75 45 16", "60 24 27 59 87 65 37", "81 50 13 17 49 87 64 25", "50 15 29 78 86 56 49"],
    7: [
        "10 90|90 39",
        "10 90|90 49|25 85",
        "12 10|10 90|90 54 49",
        "11 50 80|80 59|35 95",
        "01 80|80 64 39",
        "10 41 80|80 39|24 74",
    ],
    8: [
        "71 40 12 44 87 59 17 44 81",
        "50 22 54 82 50|54 17 59 87 54",
        "80 30 22 66 59 28 45 91",
        "61 30 23 76 49 16 63 70",
    ],
    9: [
        "81 40 12 34 73 81|81 79",
        "81 40 12 44 82|81 86 59 18",
        "70 21 13 44 71|71 49",
        "82 50 12 35 83|80 85 69",
        "61 30 02 24 62 71|71 76 89",
    ],
}

SIZE = 80


@cache
def curve(stroke: str) -> Array:
    """A Catmull-Rom spline through the stroke's points, in the unit square."""
    points = np.array([[int(point[0]), int(point[1])] for point in stroke.split()], np.float32) / 9
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, 7)[:, None]
    pieces = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        pieces.append(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)
    return np.vstack(pieces)


@dataclass
class Hand:
    """One writer, who has either a font or a pen."""

    face: Path | None
    slant: float
    width: float
    pen: int

    @staticmethod
    def any(random: Random) -> "Hand":
        face = handwritten_face(random) if random.random() < 0.35 else None
        return Hand(face, random.gauss(0.08, 0.12), random.uniform(0.45, 0.8), random.randint(3, 10))

    def write(self, digit: int, random: Random) -> Array:
        """How much ink each pixel has, cut close on every side."""
        slant = self.slant + random.gauss(0, 0.07)
        page = self.with_pen(digit, random) if self.face is None else self.with_font(self.face, digit, random)
        tilt = random.gauss(0, 0.08)
        leaning = np.array([[1, -slant, slant * SIZE], [tilt, 1, -tilt * SIZE]])
        page = cv2.warpAffine(page, leaning, page.shape)
        left, top, width, height = cv2.boundingRect(page)
        pressure = cv2.resize(np.clip(0.9 + 0.15 * noise(random, 4, 4), 0.4, 1), (width, height))
        written: Array = page[top : top + height, left : left + width] * pressure / 255
        return written

    def with_pen(self, digit: int, random: Random) -> Array:
        page = np.zeros((2 * SIZE, 2 * SIZE), np.uint8)
        waves = noise(random, 3, 2, 2)
        for stroke in random.choice(FORMS[digit]).split("|"):
            points = curve(stroke)
            # The same waves move every stroke, so those that meet still nearly do.
            points = points + 0.055 * np.sin(2.5 * points @ waves[0] + 3 * waves[1, 0]) @ waves[2]
            points = points + [random.gauss(0, 0.02), random.gauss(0, 0.015)]
            pixels = ((points - 0.5) * [self.width, 1] + 1) * SIZE
            cv2.polylines(page, [pixels.astype(np.int32)], False, [255], self.pen, cv2.LINE_AA)
        return page

    def with_font(self, face: Path, digit: int, random: Random) -> Array:
        shape = glyph(face, str(digit))
        width = min(2 * SIZE - 2, max(2, round(SIZE * shape.shape[1] / len(shape) * random.uniform(0.8, 1.2))))
        page = np.zeros((2 * SIZE, 2 * SIZE), np.uint8)
        left = SIZE - width // 2
        page[SIZE // 2 : SIZE // 2 + SIZE, left : left + width] = cv2.resize(shape, (width, SIZE)) * 255
        return rippled(page, 3.0, 7, random)


def rippled(page: Array, pixels: float, waves: int, random: Random) -> Array:
    """A square picture, with each part moved smoothly by about so many pixels."""
    size = len(page)
    shifts = cv2.resize(pixels * noise(random, waves, waves, 2), (size, size), interpolation=cv2.INTER_CUBIC)
    places = np.arange(size, dtype=np.float32)
    across = shifts[..., 0] + places
    down = shifts[..., 1] + places[:, None]
    moved: Array = cv2.remap(page, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return moved
