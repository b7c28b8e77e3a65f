"""Trains one of the four networks, and writes it to `../weights`. docs/pictures.md says how to run it."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

import cuttings
import cv2
import numpy as np
import photos
import torch
from arrays import Array
from canvas import SIDE, SYMBOLS, Truth
from cuttings import Sheet
from drawing import Drawing, Mixture
from networks import BATCH, Fitting, Layer, Samples, build, dense, first, save
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from wear import as_sheet, varied

UNKNOWN = -1

# The outputs of `cells`, which `src/looks.rs` reads in the same order: a symbol, a turn, five flags and a height.
TURN = len(SYMBOLS)
FLAGS = TURN + 4
HEIGHT = FLAGS + 5
TURNED_IN_A_BATCH = BATCH // 8

Sample = tuple[Array, list[float]]
Forward = Callable[[Tensor], Tensor]


def drawings(mixture: Mixture, count: int, random: Random) -> Iterator[tuple[Sheet, list[Truth]]]:
    for _ in range(count):
        drawing = Drawing(mixture, random)
        yield Sheet(as_sheet(drawing, random)), list(drawing.truths.values())


def gathered(samples: Iterable[Sample]) -> Samples:
    pieces, labels = zip(*samples, strict=True)
    return Samples(torch.from_numpy(np.stack(pieces)), torch.tensor(labels, dtype=torch.float32))


def flags_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    losses = binary_cross_entropy_with_logits(outputs, labels, reduction="none")
    return (losses * (labels != UNKNOWN)).sum(dim=1).mean()


def cell_samples(sheet: Sheet, truths: list[Truth], blanks_kept: float, random: Random) -> Iterator[Sample]:
    for cell, truth in enumerate(truths):
        shows_turn = bool(truth.symbol or truth.sum or truth.marks or truth.has_jottings)
        if not shows_turn and random.random() > blanks_kept:
            continue
        flags = [truth.is_handwritten, bool(truth.marks), truth.has_jottings, bool(truth.sum), truth.has_drawing]
        if truth.symbol and truth.marks:
            flags[1] = None
        labels = [truth.symbol, shows_turn, *flags, truth.height]
        yield sheet.cutting(cell, cuttings.WHOLE_CELL), [UNKNOWN if it is None else float(it) for it in labels]


def cell_loss(forward: Forward, pieces: Tensor, labels: Tensor) -> Tensor:
    """The first few of a batch are turned, and are asked only how far."""
    turns = torch.zeros(BATCH, dtype=torch.long)
    turns[:TURNED_IN_A_BATCH] = torch.arange(TURNED_IN_A_BATCH) % 3 + 1
    for turn in (1, 2, 3):
        pieces[turns == turn] = pieces[turns == turn].rot90(-turn, dims=(2, 3))
    outputs = forward(pieces)
    # Each turn gets the same weight in all, so that a cell which looks the same two ways up favours neither.
    weights = torch.where(turns == 0, TURNED_IN_A_BATCH / 3 / (BATCH - TURNED_IN_A_BATCH), 1.0)
    wanted = torch.where(labels[:, 1:2] == 1, torch.eye(4)[turns], 0.25)
    turning = (cross_entropy(outputs[:, TURN:FLAGS], wanted, reduction="none") * weights).sum() / weights.sum()
    outputs = outputs[TURNED_IN_A_BATCH:]
    labels = labels[TURNED_IN_A_BATCH:]
    naming = cross_entropy(outputs[:, :TURN], labels[:, 0].long())
    measuring = ((outputs[:, HEIGHT] - 10 * labels[:, -1]).abs() * (labels[:, -1] != UNKNOWN)).mean()
    return naming + 0.15 * turning + 0.4 * flags_loss(outputs[:, FLAGS:HEIGHT], labels[:, 2:-1]) + 0.15 * measuring


def train_cells(effort: float, random: Random, table: Path, sheets: Path) -> nn.Sequential:
    layers = [first(16), Layer(32), Layer(64, 2), Layer(64), Layer(64, 2), Layer(96, 2), dense(128, (3, 3))]
    fitting = Fitting(build(layers, HEIGHT + 1), cell_loss, round(24_000 * effort))
    drawn = drawings(Mixture(paper=0.55, cages=0.25, marks=0.55, digits=0.38), round(30_000 * effort), random)
    samples = gathered(it for sheet, truths in drawn for it in cell_samples(sheet, truths, 0.7, random))
    fitting.go_on(samples, until=0.25)

    def judge(pixels: Array) -> tuple[Array, Array]:
        sheet = Sheet(pixels)
        outputs = fitting.outputs(np.stack([sheet.cutting(it, cuttings.WHOLE_CELL) for it in range(sheet.side**2)]))
        return outputs[:, :TURN].argmax(dim=1).numpy(), outputs[:, FLAGS].sigmoid().numpy()

    real: list[Sample] = []
    for photo in photos.labelled(table, sheets, judge):
        for _ in range(max(1, round((36 if photo.has_handwriting else 12) * effort))):
            real += cell_samples(Sheet(varied(photo.sheet, random)), photo.truths, 0.3, random)
    fitting.go_on(samples + gathered(real), until=1)
    return fitting.network


def train_marks(effort: float, random: Random) -> nn.Sequential:
    def samples() -> Iterator[Sample]:
        for sheet, truths in drawings(
            Mixture(paper=0.12, cages=0.2, marks=1, digits=0.1), round(12_000 * effort), random
        ):
            for cell, truth in enumerate(truths):
                if truth.marks or not truth.symbol:
                    yield sheet.cutting(cell, cuttings.MARKS), [float(mark in truth.marks) for mark in range(1, 10)]

    layers = [first(16), Layer(32, 2), Layer(48), Layer(64, 2), Layer(64), dense(64, (1, 1))]
    fitting = Fitting(build(layers, 9), lambda run, pieces, marks: flags_loss(run(pieces), marks), round(6000 * effort))
    fitting.go_on(gathered(samples()), until=1)
    return fitting.network


def killers(count: int, random: Random) -> Iterator[tuple[Sheet, list[Truth]]]:
    return drawings(Mixture(paper=0.25, cages=1, marks=0.5, digits=0.25), count, random)


def train_sums(effort: float, random: Random) -> nn.Sequential:
    """The outputs are for the tens, from 0 to 9, and then for the units, where 10 means that there is no sum."""

    def samples() -> Iterator[Sample]:
        for sheet, truths in killers(round(18_000 * effort), random):
            for cell, truth in enumerate(truths):
                if truth.sum or random.random() < 0.25:
                    yield sheet.cutting(cell, cuttings.SUM), [truth.sum // 10, truth.sum % 10 if truth.sum else 10]

    def loss(forward: Forward, pieces: Tensor, labels: Tensor) -> Tensor:
        outputs = forward(pieces)
        return cross_entropy(outputs[:, :10], labels[:, 0].long()) + cross_entropy(outputs[:, 10:], labels[:, 1].long())

    layers = [first(16), Layer(32), Layer(48, 2), Layer(48), Layer(64, 2), Layer(64, 2), dense(96, (3, 3))]
    fitting = Fitting(build(layers, 21), loss, round(8000 * effort))
    fitting.go_on(gathered(samples()), until=1)
    return fitting.network


def train_dashes(effort: float, random: Random) -> nn.Sequential:
    """For the line along the top of a cell: whether a cage's line runs above it, and whether one runs below."""

    def samples() -> Iterator[Sample]:
        for sheet, truths in killers(round(7000 * effort), random):
            transposed = Sheet(sheet.pixels.T)
            for cell in range(SIDE, SIDE**2):
                yield sheet.cutting(cell, cuttings.TOP_SIDE), [truths[cell - SIDE].dashes[2], truths[cell].dashes[0]]
                own = cell % SIDE * SIDE + cell // SIDE
                yield transposed.cutting(cell, cuttings.TOP_SIDE), [truths[own - 1].dashes[3], truths[own].dashes[1]]

    layers = [first(16), Layer(32, 2), Layer(32, 2), Layer(32, 2), dense(32, (2, 5))]
    fitting = Fitting(build(layers, 2), lambda run, pieces, sides: flags_loss(run(pieces), sides), round(6000 * effort))
    fitting.go_on(gathered(samples()), until=1)
    return fitting.network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["cells", "marks", "sums", "dashes"])
    parser.add_argument("--photos", nargs=2, type=Path, metavar=("TABLE", "SHEETS"), help="needed for `cells`")
    parser.add_argument("--effort", type=float, default=1.0, help="a share of the usual drawings and steps")
    args = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    if args.network != "cells":
        train = {"marks": train_marks, "sums": train_sums, "dashes": train_dashes}[args.network]
        network = train(args.effort, Random(1))
    elif args.photos:
        network = train_cells(args.effort, Random(1), *args.photos)
    else:
        parser.error("`cells` needs --photos")
    save(network, Path(__file__).parent.parent / "weights" / f"{args.network}.bin")


if __name__ == "__main__":
    main()
