"""Draws the lines and dots of other rules, which must be noticed, and never taken for digits."""

from itertools import pairwise
from random import Random

from canvas import SIDE, Canvas, Truth
from typefaces import glyph, printed_face

Cell = tuple[int, int]


def draw_lines(canvas: Canvas, truths: dict[Cell, Truth], paper: float, random: Random) -> None:
    """Thermometers, arrows, plain lines or a diagonal."""
    kind = random.choice(["thermometer", "arrow", "line", "diagonal"])
    is_thin = kind in ("arrow", "diagonal")
    width = random.uniform(0.02, 0.06) if is_thin else random.uniform(0.08, 0.32)
    shade = paper * (random.uniform(0.3, 0.75) if is_thin else random.uniform(0.55, 0.85))
    for _ in range(random.randint(1, 3)):
        path = [(random.randrange(SIDE), random.randrange(SIDE))]
        for _ in range(random.randint(2, 6)):
            step = (path[-1][0] + random.randint(-1, 1), path[-1][1] + random.randint(-1, 1))
            if step in truths and step not in path:
                path.append(step)
        if kind == "diagonal":
            is_rising = random.random() < 0.5
            path = [(index, SIDE - 1 - index if is_rising else index) for index in range(SIDE)]
        if len(path) == 1:
            continue
        centres = [(x + 0.5, y + 0.5) for x, y in path]
        for start, end in pairwise(centres):
            canvas.line(start, end, width, shade)
        if kind == "thermometer":
            canvas.circle(centres[0], random.uniform(0.3, 0.42), shade)
        if kind == "arrow":
            radius = random.uniform(0.34, 0.44)
            canvas.circle(centres[0], radius, paper)
            canvas.circle(centres[0], radius, shade, width)
        for cell in path:
            truths[cell].has_drawing = True


def draw_signs(canvas: Canvas, truths: dict[Cell, Truth], paper: float, random: Random) -> None:
    """Dots, Xs, Vs or inequalities, on the sides of cells."""
    signs = random.choice(["ob", "ob", "XV", "<>"])
    radius = random.uniform(0.08, 0.15)
    face = printed_face(random)
    for _ in range(random.randint(3, 10)):
        across, down = random.choice([(1, 0), (0, 1)])
        x = random.randrange(SIDE - across)
        y = random.randrange(SIDE - down)
        centre = (x + 0.5 + across / 2, y + 0.5 + down / 2)
        sign = random.choice(signs)
        canvas.circle(centre, radius, 0.05 if sign == "b" else paper)
        if sign in "ob":
            canvas.circle(centre, radius, 0.05, 0.02)
        else:
            canvas.stamp(glyph(face, sign), centre, 2 * radius, 0.05)
        truths[x, y].has_drawing = True
        truths[x + across, y + down].has_drawing = True
