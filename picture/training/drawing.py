"""Draws a small grid in a random style, dark on light. Its digits follow no rule."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import cages
import cv2
import numpy as np
import variants
from arrays import Array, log_uniform
from canvas import PIXELS, SIDE, SYMBOLS, Canvas, Truth
from handwriting import Hand
from marks import MarkStyle
from typefaces import printed_face, word

Cell = tuple[int, int]
CELLS = [(column, row) for row in range(SIDE) for column in range(SIDE)]


@dataclass
class Mixture:
    """The share of grids that have each thing, and of cells that have a printed digit."""

    paper: float
    cages: float
    marks: float
    digits: float


class Drawing:
    def __init__(self, mixture: Mixture, random: Random) -> None:
        self.random = random
        self.is_on_paper = random.random() < mixture.paper
        self.paper = random.choice([1.0, random.uniform(0.75, 1.0)])
        self.ink = random.uniform(0, 0.25)
        self.canvas = Canvas(random.choice([self.paper, self.paper, random.random()]))
        self.truths = {cell: Truth() for cell in CELLS}
        self.fills = dict.fromkeys(CELLS, self.paper)
        self.sums_reach = 0.0
        # The least pixels to a cell at which all of it can be read.
        self.least_pixels = 26.0

        caged = cages.scatter(random) if random.random() < mixture.cages else {}
        is_coloured = bool(caged) and random.random() < 0.12
        self.draw_fills(caged if is_coloured else {})
        if random.random() < 0.06:
            variants.draw_lines(self.canvas, self.truths, self.paper, random)
        self.draw_lines()
        if not self.is_on_paper and not caged and random.random() < 0.08:
            self.round_the_cells()
        if caged:
            self.draw_cages(caged, has_outlines=not is_coloured or random.random() < 0.6)
        if random.random() < 0.04:
            variants.draw_signs(self.canvas, self.truths, self.paper, random)
        if self.is_on_paper and random.random() < 0.4:
            self.draw_ghosts()
        share = mixture.digits * random.uniform(0.4, 1.6)
        printed = [cell for cell in CELLS if random.random() < share]
        self.draw_digits(printed)
        others = [cell for cell in CELLS if cell not in printed]
        if random.random() < mixture.marks and not (self.is_on_paper and random.random() < 0.8):
            self.draw_marks(others)
        elif self.is_on_paper and random.random() < 0.8:
            self.draw_handwriting(others)

    def shade_for(self, cell: Cell, shade: float) -> float:
        """Ink is white on a dark fill, and always stands out."""
        fill = self.fills[cell]
        return 1.0 if fill < 0.5 else min(shade, fill - 0.22)

    def draw_fills(self, coloured: dict[Cell, Cell]) -> None:
        random = self.random
        tint = self.paper - random.uniform(0.03, 0.24)
        share = random.choice([0, 0, 0.15, 0.4])
        colours = {first: self.paper - random.uniform(0, 0.22) for first in sorted(set(coloured.values()))}
        selection = random.choice(["fill", "fill", "disc", "frame"])
        self.canvas.area(0, 0, SIDE, SIDE)[:] = self.paper
        for x, y in CELLS:
            fill = tint if random.random() < share else self.paper
            fill = colours[coloured[x, y]] if (x, y) in coloured else fill
            self.canvas.area(x, y, 1, 1)[:] = fill
            if not self.is_on_paper and random.random() < 0.05:
                fill = self.draw_selection((x, y), selection, fill)
            self.fills[x, y] = fill

    def draw_selection(self, cell: Cell, selection: str, fill: float) -> float:
        """Returns the shade that the cell's middle then has."""
        x, y = cell
        strong = self.random.uniform(0.3, 0.8)
        if selection == "disc":
            self.canvas.circle((x + 0.5, y + 0.5), self.random.uniform(0.42, 0.48), strong)
            return strong
        self.canvas.area(x, y, 1, 1)[:] = strong
        if selection == "frame":
            width = self.random.uniform(0.04, 0.11)
            self.canvas.area(x + width, y + width, 1 - 2 * width, 1 - 2 * width)[:] = fill
            # It could pass for a cage's solid line.
            self.truths[cell].has_drawing = None
            return fill
        return strong

    def draw_lines(self) -> None:
        random = self.random
        thin = log_uniform(random, 0.008, 0.04)
        thick = min(0.11, thin * random.uniform(1.3, 4.5))
        thin_shade = self.paper - log_uniform(random, 0.09, 1) * (self.paper - self.ink)
        thick_shade = random.choice([thin_shade, self.ink, random.uniform(self.ink, thin_shade)])
        if not self.is_on_paper and self.paper < 0.9 and random.random() < 0.4:
            thin_shade = random.choice([1.0, thin_shade])
            thick_shade = random.choice([1.0, thick_shade])
        is_jigsaw = random.random() < 0.1
        has_frame = random.random() < 0.93
        for width, shade in [(thin, thin_shade), (thick, thick_shade)]:
            for is_level in (False, True):
                box_line = random.randint(2, 3)
                for line in range(0 if has_frame else 1, SIDE + has_frame):
                    for along in range(SIDE):
                        is_wall = random.random() < 0.4 if is_jigsaw else line == box_line
                        if width == thick and not is_wall and 0 < line < SIDE:
                            continue
                        corner = (line - width / 2, along - width / 2)
                        size = (width, 1 + width)
                        order = -1 if is_level else 1
                        self.canvas.area(*corner[::order], *size[::order])[:] = shade

    def round_the_cells(self) -> None:
        """Some apps have tiles with gaps between them."""
        random = self.random
        gap = random.choice([1.0, self.paper - random.uniform(0.1, 0.5)])
        places = np.abs(np.linspace(-0.5, 0.5, PIXELS))
        radius = random.uniform(0.05, 0.3)
        beyond = np.maximum(0, places - (0.5 - random.uniform(0.01, 0.06) - radius))
        is_gap = np.hypot(beyond, beyond[:, None]) > radius
        for x, y in CELLS:
            self.canvas.area(x, y, 1, 1)[is_gap] = gap

    def draw_cages(self, caged: dict[Cell, Cell], has_outlines: bool) -> None:
        random = self.random
        shade = random.choice([self.ink, random.uniform(self.ink, self.paper - 0.3)])
        inset = cages.draw_outlines(self.canvas, caged, self.truths, shade, random) if has_outlines else 0.03
        shade = random.choice([self.ink, random.uniform(self.ink, 0.45)])
        self.sums_reach, height = cages.draw_sums(self.canvas, caged, self.truths, inset, shade, random)
        self.least_pixels = max(38, 6.3 / height)

    def draw_ghosts(self) -> None:
        """What shows through from the other side, and what was rubbed out."""
        random = self.random
        face = printed_face(random)
        hand = Hand.any(random)
        strength = random.uniform(0.02, 0.11)
        for x, y in random.sample(CELLS, 10):
            digit = random.randint(1, 9)
            ink = word(face, str(digit), 0)[:, :: random.choice([-1, -1, 1])]
            ink = hand.write(digit, random) if random.random() < 0.3 else ink
            centre = (x + random.gauss(0.5, 0.12), y + random.gauss(0.5, 0.12))
            self.canvas.stamp(strength * cv2.blur(ink, (7, 7)), centre, random.uniform(0.3, 0.65), 0)

    def draw_digits(self, cells: list[Cell]) -> None:
        random = self.random
        faces = [printed_face(random), printed_face(random)]
        shades = [self.ink, random.choice([self.ink, random.uniform(0.2, 0.62)])]
        height = random.uniform(0.17, 0.4) if random.random() < 0.15 else random.uniform(0.38, 0.76)
        height = min(height, 0.66) if self.sums_reach else height
        drop = random.gauss(0, 0.025) + (random.uniform(0, 0.09) if self.sums_reach else 0)
        symbols = range(1, len(SYMBOLS) if not self.sums_reach and random.random() < 0.14 else 10)
        gap = random.uniform(0.03, 0.13)
        self.least_pixels = max(self.least_pixels, 11 / height)
        emphasis = None if self.is_on_paper or self.sums_reach else random.choice(["disc", "dot", *[None] * 14])
        for x, y in cells:
            if emphasis == "disc" and random.random() < 0.6:
                self.fills[x, y] = self.draw_selection((x, y), "disc", self.paper)
            if emphasis == "dot" and random.random() < 0.3:
                self.canvas.circle((x + 0.82, y + random.choice([0.18, 0.82])), random.uniform(0.05, 0.11), 0.45)
            truth = self.truths[x, y]
            truth.symbol = random.choice(symbols)
            truth.is_handwritten = False
            truth.height = height
            kind = random.randrange(2)
            ink = word(faces[kind], SYMBOLS[truth.symbol], gap)
            centre = (x + random.gauss(0.5, 0.02), y + 0.5 + drop)
            self.canvas.stamp(ink, centre, height, self.shade_for((x, y), shades[kind]), random.uniform(0.75, 0.9))

    def draw_marks(self, cells: list[Cell]) -> None:
        random = self.random
        shade = random.uniform(self.ink, self.paper - 0.3)
        style = MarkStyle.any(random, self.sums_reach, shade)
        self.least_pixels = max(self.least_pixels, (5.5 if style.layout == "keypad" else 8) / style.height)
        for cell in cells:
            if random.random() < 0.12:
                continue
            truth = self.truths[cell]
            style.shade = self.shade_for(cell, shade)
            truth.marks, is_central = style.draw(self.canvas, cell, self.fills[cell], random)
            # Only the other digits of the picture can tell such a mark from a digit, so the reader compares heights.
            if is_central and style.height > 0.135:
                (truth.symbol,) = truth.marks
                truth.height = style.height
                truth.is_handwritten = False

    def draw_handwriting(self, cells: list[Cell]) -> None:
        random = self.random
        hand = Hand.any(random)
        shade = random.uniform(0.05, self.paper - 0.22)
        size = random.uniform(0.5, 0.78)
        for x, y in cells:
            truth = self.truths[x, y]
            chance = random.random()
            if chance > 0.72 or chance < 0.07:
                self.draw_jottings((x, y), hand, shade, is_beside_digit=chance < 0.07)
                truth.has_jottings = True if chance > 0.72 else None
            if 0.55 <= chance < 0.565:
                self.draw_scribble((x, y), shade)
                truth.has_jottings = True
            if chance < 0.55:
                truth.symbol = random.randint(1, 9)
                truth.is_handwritten = True
                centre = (x + random.gauss(0.5, 0.06), y + random.gauss(0.52, 0.05))
                self.canvas.stamp(hand.write(truth.symbol, random), centre, size * random.uniform(0.88, 1.15), shade)

    def draw_scribble(self, cell: Cell, shade: float) -> None:
        """Over something that was wrong."""
        random = self.random
        points = [(cell[0] + random.uniform(0.2, 0.8), cell[1] + random.uniform(0.2, 0.8)) for _ in range(16)]
        for start, end in pairwise(points):
            self.canvas.line(start, end, 0.04, shade)

    def draw_jottings(self, cell: Cell, hand: Hand, shade: float, is_beside_digit: bool) -> None:
        """Small digits, in a row or in the corners. Some are crossed out."""
        random = self.random
        count = random.choice([1, 1, 2, 2, 2, 3, 3, 4])
        height = random.uniform(0.15, 0.26 if is_beside_digit else 0.36)
        step = min(0.8 / count, height * random.uniform(0.6, 0.9))
        left = random.choice([0.08, random.uniform(0.08, 0.92 - count * step)])
        rows = [0.06 + height / 2] * 3 + [0.94 - height / 2] + [0.5] * (count > 1 and not is_beside_digit)
        row = random.choice(rows)
        centres = [(left + (index + 0.5) * step, row) for index in range(count)]
        if random.random() < 0.25:
            centres = random.sample([(0.2, 0.22), (0.8, 0.22), (0.2, 0.78), (0.8, 0.78), (0.5, 0.2)], count)
        for x, y in centres:
            x += cell[0] + random.gauss(0, 0.015)
            y += cell[1] + random.gauss(0, 0.02)
            ink: Array = cv2.dilate(hand.write(random.randint(1, 9), random), None, iterations=2)
            self.canvas.stamp(ink, (x, y), height, shade, step * 1.1)
            if random.random() < 0.15:
                self.canvas.line((x - step / 2, y + height / 2), (x + step / 2, y - height / 2), 0.025, shade)
