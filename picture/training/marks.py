"""Draws a program's pencil marks."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from canvas import Canvas, Point
from typefaces import printed_face, word

CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]


@dataclass
class MarkStyle:
    face: Path
    layout: str
    height: float
    # From a mark to its neighbour, across and down.
    pitch: Point
    # How far down the cell the middle of the marks is.
    middle: float
    gap: float
    shade: float
    highlighted: int

    @staticmethod
    def any(random: Random, sums_reach: float, shade: float) -> "MarkStyle":
        layout = random.choice(["keypad"] * 7 + ["two rows", "centre", "centre", "top", "corners", "both"])
        if sums_reach:
            layout = random.choice(["keypad", "keypad", "centre"])
        top = max(0.03, sums_reach + random.uniform(-0.02, 0.02)) if sums_reach else random.uniform(0.01, 0.1)
        bottom = random.uniform(0.88, 0.95) if sums_reach else 1 - top
        down = (bottom - top) / 3
        across = random.uniform(0.18, 0.29) if sums_reach else down * random.uniform(0.9, 1.05)
        smallest = 0.24 if layout == "keypad" and not sums_reach else 0.5
        height = down * max(random.uniform(smallest, 0.85), random.uniform(0, 0.8))
        highlighted = random.randint(1, 9) if random.random() < 0.2 else 0
        gap = random.uniform(0.04, 0.2)
        face = printed_face(random)
        return MarkStyle(face, layout, height, (across, down), (top + bottom) / 2, gap, shade, highlighted)

    def placed(self, marks: list[int], random: Random) -> list[tuple[str, Point]]:
        """Each piece of text, with its centre in steps from the middle."""
        text = "".join(map(str, marks))
        rows = [text] if len(text) <= 5 or (len(text) <= 7 and self.gap < 0.1) else [text[:5], text[5:]]
        match self.layout:
            case "keypad":
                return [(str(mark), ((mark - 1) % 3 - 1, (mark - 1) // 3 - 1)) for mark in marks]
            case "two rows":
                return [(str(mark), ((mark - 1) % 3 - 1, (mark - 1) // 3 * 1.4 - 0.7)) for mark in marks]
            case "centre":
                return [(row, (0, index - (len(rows) - 1) / 2)) for index, row in enumerate(rows)]
            case "top":
                return [(row, (min(0, 0.3 * len(row) - 1.3), index - 1)) for index, row in enumerate(rows)]
            case "corners":
                return list(zip(text, CORNERS, strict=False))
        in_corners = sorted(random.sample(text, min(6, max(len(text) - 5, random.randint(0, len(text))))))
        in_centre = "".join(mark for mark in text if mark not in in_corners)
        return [*zip(in_corners, CORNERS, strict=False), *([(in_centre, (0, 0))] if in_centre else [])]

    def draw(self, canvas: Canvas, corner: Point, paper: float, random: Random) -> tuple[set[int], bool]:
        """Returns the marks, and whether they are one alone in the middle, which might be a small digit."""
        digits = range(1, 7 if self.layout == "two rows" else 10)
        marks = sorted(
            random.sample(digits, min(len(digits), random.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9])))
        )
        is_central = False
        for text, (across, down) in self.placed(marks, random):
            x = 0.5 + across * self.pitch[0]
            y = self.middle + down * self.pitch[1]
            is_central = len(marks) == 1 and abs(x - 0.5) < 0.1 and abs(y - 0.5) < 0.13
            centre = (corner[0] + x, corner[1] + y)
            shade = self.shade
            if text == str(self.highlighted):
                shade = self.highlight(canvas, centre, paper)
            canvas.stamp(word(self.face, text, self.gap), centre, self.height, shade, 0.86)
        return set(marks), is_central

    def highlight(self, canvas: Canvas, centre: Point, paper: float) -> float:
        """Returns the shade of the mark on it."""
        is_strong = self.highlighted % 3 == 0
        patch = paper * (0.45 if is_strong else 0.8)
        radius = min(self.pitch) / 2
        if self.highlighted % 2:
            canvas.circle(centre, radius, patch)
        else:
            canvas.area(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)[:] = patch
        return 1.0 if is_strong else min(self.shade, 0.35)
