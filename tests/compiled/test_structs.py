import gc
from enum import IntEnum
from typing import Annotated

import numpy as np
import pytest

from neurofrag.compiled import U8, Rng, Struct, Table, Vec3, as_array, clear, kernel, local
from neurofrag.compiled.rng import below, normal, reseed
from neurofrag.compiled.vectors import UP, facing, pitch_of, wrap, yaw_of


class Slot(IntEnum):
    FIRST = 0
    SECOND = 1


class Part(Struct):
    alive: bool
    level: U8
    origin: Vec3


class Whole(Struct):
    rng: Rng
    count: int
    parts: Annotated[Table[Part], 3]
    points: Table[Vec3]
    weights: Table[float]


@kernel
def raised(point: Vec3, height: float) -> Vec3:
    return point + UP * height


@kernel
def shuffle(whole: Whole, height: int) -> Vec3:
    spare = local(Part)
    clear(spare)
    before = whole.parts[0].origin
    spare.origin = raised(before, height=height)
    spare.origin += whole.points[1]
    spare.alive = True
    spare.level = 200
    whole.parts[Slot.SECOND] = spare
    whole.parts[0].origin = Vec3(0, 0, 0)
    for i in range(len(whole.weights)):
        whole.weights[i] *= 2
        whole.count += 1
    return before


@kernel
def draw(rng: Rng, normals: np.ndarray, dice: np.ndarray) -> None:
    for i in range(len(normals)):
        normals[i] = normal(rng)
        dice[i] = below(rng, 6)


def test_kernels_and_python_see_the_same_memory():
    whole = Whole(weights=[0.5, 1.5], points=np.arange(6.0).reshape(2, 3))
    whole.parts[0].origin = Vec3(1, 2, 3)
    assert shuffle(whole, 10) == Vec3(1, 2, 3)  # read by value, before it was overwritten
    assert (whole.parts[1].origin, whole.parts[1].alive, whole.parts[1].level) == (Vec3(4, 6, 18), True, 200)
    assert (whole.count, list(whole.weights)) == (2, [1.0, 3.0])
    assert as_array(whole.parts)["origin"].tolist() == [[0, 0, 0], [4, 6, 18], [0, 0, 0]]


def test_a_copy_keeps_its_tables_alive():
    copy = Whole(weights=np.arange(1000.0)).copy()
    gc.collect()
    litter = [np.ones(1000, np.float32) for _ in range(100)]
    assert sum(copy.weights) == 499_500 != litter[0].sum()


def test_random_numbers_have_their_distributions_and_streams():
    def sample(seed, stream):
        rng, normals, dice = Rng(), np.empty(60_000), np.empty(60_000, int)
        reseed(rng, seed, stream)
        draw(rng, normals, dice)
        return normals, dice

    normals, dice = sample(1, 0)
    assert (normals.mean(), normals.std()) == pytest.approx((0, 1), abs=0.02)
    assert np.bincount(dice) == pytest.approx([10_000] * 6, rel=0.04)
    assert (sample(1, 0)[0] == normals).all()
    assert abs(np.corrcoef(sample(1, 1)[0], normals)[0, 1]) < 0.02


def test_angles_round_trip():
    direction = facing(30, -100)
    assert direction.z == pytest.approx(-0.5)
    assert (pitch_of(direction), yaw_of(direction)) == pytest.approx((30, -100))
    assert [wrap(angle) for angle in (190, -190, 720)] == [-170, 170, 0]
