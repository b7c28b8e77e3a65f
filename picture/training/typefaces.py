"""Glyphs from the fonts of the Debian packages in `packages.txt`."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from arrays import Array
from PIL import Image, ImageDraw, ImageFont

FOLDERS = ["/usr/share/fonts/truetype", "/usr/share/fonts/opentype", "/usr/share/texmf/fonts/opentype/public"]

# A pattern is drawn as often as it is listed, so the faces that apps and newspapers use most are listed again.
PRINTED = """
    roboto/unhinted/**/*.ttf roboto/unhinted/RobotoTTF/*.ttf roboto/slab/* inter/Inter-* inter/Inter-* open-sans/*
    liberation2/*Sans* liberation2/*Sans* liberation2/*Serif* liberation2/*Mono* dejavu/DejaVuS* lato/* crosextra/*
    tex-gyre/*heros* tex-gyre/*heros* tex-gyre/*pagella* tex-gyre/*termes* tex-gyre/*schola* tex-gyre/*bonum*
    tex-gyre/*adventor* tex-gyre/*cursor* cantarell/* quicksand/* comfortaa/* firacode/* ebgaramond/*12-* paratype/*
    linux-libertine/*_R* cabin/* karla/* league-spartan/* manrope/* charis/* andika/* vollkorn/* oxygen/* clear-sans/*
    play/* b612/*
""".split()
HANDWRITTEN = """
    bwht/* bwht/* bwht/* breip/Breip.ttf comic-neue/* dancingscript/* humor-sans/* kiloji/* kristi/* seto/setofont.ttf
    yozvox-yozfont/YOzRS* yusei-magic/*
""".split()

SIZE = 96


@cache
def files(pattern: str) -> list[Path]:
    found = sorted(path for folder in FOLDERS for path in Path(folder).glob(pattern))
    if not found:
        raise SystemExit(f"no font matches {pattern}: install the packages in packages.txt")
    return found


def printed_face(random: Random) -> Path:
    """Seldom a slanted or a very thin one."""
    while True:
        face = random.choice(files(random.choice(PRINTED)))
        is_rare = any(word in face.name.lower() for word in ["ital", "obli", "i.", "thin", "hair", "extralight"])
        if not is_rare or random.random() < 0.07:
            return face


def handwritten_face(random: Random) -> Path:
    return random.choice(files(random.choice(HANDWRITTEN)))


@cache
def font(face: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, SIZE)


@cache
def glyph(face: Path, character: str) -> Array:
    """How much ink each pixel has, from 0 to 1, cut close on every side."""
    page = Image.new("L", (3 * SIZE, 3 * SIZE))
    ImageDraw.Draw(page).text((SIZE, SIZE // 2), character, fill=255, font=font(face))
    return np.asarray(page.crop(page.getbbox()), dtype=np.float32) / 255


def word(face: Path, text: str, gap: float) -> Array:
    """The glyphs in a row, on one foot. The gap is a share of the size."""
    glyphs = [glyph(face, character) for character in text]
    space = round(gap * SIZE)
    row = np.zeros((max(len(it) for it in glyphs), sum(it.shape[1] + space for it in glyphs) - space), np.float32)
    left = 0
    for each in glyphs:
        row[-len(each) :, left : left + each.shape[1]] = each
        left += each.shape[1] + space
    return row
