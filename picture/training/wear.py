"""What a camera, a screen and the finding of the grid do to a drawing."""

from random import Random

import canvas
import cv2
import numpy as np
from arrays import Array, log_uniform, noise
from cuttings import CELL, MARGIN
from drawing import Drawing
from handwriting import rippled


def as_sheet(drawing: Drawing, random: Random) -> Array:
    """The drawing as the reader would have straightened it."""
    least = min(drawing.least_pixels, 100)
    pixels_to_a_cell = log_uniform(random, least, 110)
    size = round(len(drawing.canvas.pixels) * pixels_to_a_cell / canvas.PIXELS)
    scale = size / len(drawing.canvas.pixels) * canvas.PIXELS / CELL
    picture = cv2.resize(drawing.canvas.pixels, (size, size), interpolation=cv2.INTER_AREA)
    # What is drawn larger than it need be can stand more blur.
    spare = pixels_to_a_cell / least
    if drawing.is_on_paper:
        picture = photographed(picture, 1.1 * spare, random)
    elif random.random() < 0.3:
        picture = cv2.GaussianBlur(picture, (0, 0), random.uniform(0.3, 0.55 * spare))
    if drawing.is_on_paper or random.random() < 0.5:
        picture = compressed(picture, random)

    sheet_size = canvas.SIDE * CELL + 2 * MARGIN
    start = (canvas.MARGIN * CELL - MARGIN + 0.5) * scale - 0.5
    error = random.choice([0.3, 0.3, 0.9, 1.5])
    mapping = np.array([[scale, 0, start], [0, scale, start]])
    mapping[:, 2] += noise(random, 2) * error * scale
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    sheet = cv2.warpAffine(picture, mapping, (sheet_size, sheet_size), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return rippled(sheet, error, 5, random) if error > 0.3 else sheet


def photographed(picture: Array, most_blur: float, random: Random) -> Array:
    size = len(picture)
    blur = random.uniform(0.3, max(0.4, most_blur))
    picture = cv2.GaussianBlur(picture, (0, 0), blur * random.uniform(0.7, 1.2), sigmaY=blur * random.uniform(0.7, 1.2))
    if random.random() < 0.3:
        picture = picture + random.uniform(0.3, 1.2) * (picture - cv2.GaussianBlur(picture, (0, 0), 2))
    haze = random.choice([0, 0.2, 0.5]) * random.random()
    light = cv2.resize(1 + 0.08 * noise(random, 4, 4), (size, size), interpolation=cv2.INTER_CUBIC)
    if random.random() < 0.3:
        edge = cv2.resize(noise(random, 4, 4), (size, size), interpolation=cv2.INTER_CUBIC)
        light *= 1 - random.uniform(0.15, 0.55) * np.clip(edge * log_uniform(random, 1, 20), 0, 1)
    exposure = random.uniform(0.4, 0.95)
    coarse = round(size / random.uniform(1, 2.5))
    grain = cv2.resize(noise(random, coarse, coarse), (size, size)) * log_uniform(random, 0.003, 0.03)
    seen: Array = (haze + (1 - haze) * picture + grain) * light * exposure
    return seen


def compressed(picture: Array, random: Random) -> Array:
    levels = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    _, file = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 95)])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.float32) / 255


def varied(sheet: Array, random: Random) -> Array:
    """A real photo's sheet as another hand, camera or light might have left it."""
    sheet = rippled(sheet, random.uniform(0.5, 2.2), random.choice([6, 14, 30]), random)
    if random.random() < 0.25:
        thicken = random.choice([cv2.erode, cv2.dilate])
        sheet = (sheet + thicken(sheet, np.ones((3, 3), np.uint8))) / 2
    sheet = np.clip(sheet, 0, 1) ** log_uniform(random, 0.7, 1.4)
    return photographed(sheet / sheet.max(), 1.3, random) if random.random() < 0.5 else sheet
