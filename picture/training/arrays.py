"""The kinds of array that the trainer passes around, and the draws that it makes."""

import math
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def log_uniform(random: Random, low: float, high: float) -> float:
    """As likely to be twice the lowest as half the highest."""
    return math.exp(random.uniform(math.log(low), math.log(high)))


def noise(random: Random, *shape: int) -> Array:
    """Normal, with a deviation of 1."""
    return np.random.default_rng(random.getrandbits(64)).standard_normal(shape, dtype=np.float32)
