"""Draws a killer's cages, in the many styles of apps and newspapers."""

from random import Random

import numpy as np
from arrays import log_uniform
from canvas import PIXELS, SIDE, Canvas, Truth
from typefaces import printed_face, word

# To the top, left, bottom and right.
STEPS = [(0, -1), (-1, 0), (0, 1), (1, 0)]

Cell = tuple[int, int]


def scatter(random: Random) -> dict[Cell, Cell]:
    """For each caged cell, the first cell of its cage. Both are a column and a row."""
    cages: dict[Cell, Cell] = {}
    free = {(column, row) for row in range(SIDE) for column in range(SIDE)}
    gaps = 0.4 if random.random() < 0.12 else 0
    while free:
        first = min(free, key=lambda cell: cell[::-1])
        cells = [first]
        for _ in range(random.choice([0, 1, 1, 2, 2, 3, 4, 6])):
            near = {(x + across, y + down) for x, y in cells for across, down in STEPS}
            choices = sorted(near & free - set(cells))
            cells += random.sample(choices, min(1, len(choices)))
        free -= set(cells)
        if random.random() >= gaps:
            cages.update(dict.fromkeys(cells, first))
    return cages


def draw_outlines(
    canvas: Canvas, cages: dict[Cell, Cell], truths: dict[Cell, Truth], shade: float, random: Random
) -> float:
    """Returns how far inside their cells the lines are."""
    inset = 0.0 if random.random() < 0.04 else random.uniform(0.04, 0.145)
    width = random.uniform(0.03, 0.05) if inset == 0 else log_uniform(random, 0.008, 0.032)
    period = log_uniform(random, 0.12 if inset == 0 else 0.035, 0.24) * PIXELS
    duty = 1 if inset and random.random() < 0.08 else random.uniform(0.35, 0.72)
    # Some programs draw each cell's lines by themselves, and leave gaps between cells.
    overlap = random.choice([inset, inset, 0, -inset])
    corner_gap = random.choice([0, 0, 0, 0.04])
    for (x, y), cage in cages.items():
        for side, (across, down) in enumerate(STEPS):
            if cages.get((x + across, y + down)) == cage:
                continue
            truths[x, y].dashes[side] = True
            ends = []
            for way in (-1, 1):
                beside = (x + way * abs(down), y + way * abs(across))
                if cages.get(beside) != cage:
                    ends.append(0.5 - inset - corner_gap)
                elif cages.get((beside[0] + across, beside[1] + down)) == cage:
                    ends.append(0.5 + overlap)
                else:
                    ends.append(0.5 + min(0, overlap))
            out = 0.5 + (across + down) * (0.5 - inset) - width / 2
            if down:
                line = canvas.area(x + 0.5 - ends[0], y + out, sum(ends), width).T
            else:
                line = canvas.area(x + out, y + 0.5 - ends[0], width, sum(ends))
            line[(np.arange(len(line)) / period + random.random()) % 1 < duty] = shade
    return inset


def draw_sums(
    canvas: Canvas, cages: dict[Cell, Cell], truths: dict[Cell, Truth], inset: float, shade: float, random: Random
) -> tuple[float, float]:
    """Returns how far down their cells they reach, and their height."""
    face = printed_face(random)
    height = random.uniform(0.085, 0.27)
    left = min(0.17, max(0.025, inset + random.uniform(-0.06, 0.06)))
    top = min(0.17, max(0.02, inset + random.uniform(-0.08, 0.06)))
    gap = random.uniform(0.02, 0.14)
    clearing = random.uniform(0.005, 0.04)
    clears_line = min(left, top) < inset + 0.025 and random.random() < 0.93
    for x, y in sorted(set(cages.values())):
        total = random.randint(1, 45) if random.random() < 0.97 else random.randint(46, 99)
        truths[x, y].sum = total
        ink = word(face, str(total), gap)
        width = min(0.44, height * ink.shape[1] / len(ink))
        if clears_line:
            start = max(0.03, min(left, top, inset) - 0.02)
            paper = np.median(canvas.area(x + 0.2, y + 0.2, 0.6, 0.6)[::8, ::8])
            corner = (left + width + clearing - start, top + height + clearing - start)
            canvas.area(x + start, y + start, *corner)[:] = paper
        canvas.stamp(ink, (x + left + width / 2, y + top + height / 2), height, shade, width)
    return top + height, height
