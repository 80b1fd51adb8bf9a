import gc
import pickle
import random
import weakref
from enum import IntEnum
from typing import Annotated

import numpy as np
import pytest
from numba.core.errors import TypingError

from neurofrag.compiled import (
    U8,
    AnyStruct,
    Rng,
    Struct,
    Table,
    Vec3,
    all_values,
    as_array,
    clear,
    kernel,
    local,
    pointee,
)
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


class Holder(Struct):
    one: Whole
    pair: Annotated[Table[Whole], 2]
    rows: Table[Whole]
    anything: AnyStruct


@kernel
def total(whole: Whole) -> float:
    result = 0.0
    for i in range(len(whole.weights)):
        result += whole.weights[i]
    return result


@kernel
def clear_anything(holder: Holder) -> None:
    clear(pointee(Whole, holder.anything))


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


def test_an_unknown_field_is_an_error():
    with pytest.raises(AttributeError, match="cuont"):
        Whole(cuont=1)
    with pytest.raises(AttributeError, match="levle"):
        Whole().parts[0].levle = 3


def test_a_table_or_struct_of_another_type_is_refused():
    for fields in ({"rows": Part.table(2)}, {"rows": np.zeros(2, Whole.dtype)}, {"one": Part()}):
        with pytest.raises(TypeError, match="Whole"):
            Holder(**fields)


@pytest.mark.parametrize("seed", range(10))
def test_a_table_lives_exactly_as_long_as_something_points_to_it(seed):
    rng, arrays = random.Random(seed), {}
    holders = [Holder(rows=Whole.table(2), anything=Whole()) for _ in range(3)]

    def wholes(holder):
        return [holder.one, *holder.pair, *holder.rows, holder.anything]

    def assign_a_table():
        array = np.full(1, len(arrays) + 1, np.float32)
        arrays[len(arrays) + 1] = weakref.ref(array)
        rng.choice(wholes(rng.choice(holders))).weights = array

    def copy_a_struct():
        source, holder = rng.choice(wholes(rng.choice(holders))), rng.choice(holders)
        if rng.random() < 0.3:
            holder.one = source
        else:
            rng.choice([holder.pair, holder.rows])[rng.randrange(2)] = source

    def replace_a_holder():
        source = rng.choice(holders)
        fresh = Holder(rows=Whole.table_of(list(source.pair)), anything=source.one.copy())
        holders[rng.randrange(3)] = rng.choice([source.copy(), fresh])

    for _ in range(200):
        rng.choice([assign_a_table, copy_a_struct, copy_a_struct, replace_a_holder])()
        seen_by_kernels = {total(whole) for holder in holders for whole in wholes(holder)} - {0}
        assert seen_by_kernels == {number for number, array in arrays.items() if array() is not None}


def test_a_kernel_cannot_assign_a_table():
    @kernel
    def share(holder: Holder) -> None:
        holder.one.weights = holder.pair[0].weights

    @kernel
    def copy(holder: Holder) -> None:
        holder.rows[0] = holder.one

    for function in (share, copy):
        with pytest.raises(TypingError, match="holds pointers"):
            function(Holder(rows=Whole.table(1)))


def test_clearing_a_struct_zeroes_its_tables_and_keeps_them():
    whole = Whole(count=3, weights=[1, 2], points=np.ones((1, 3)))
    whole.parts[2].level = 9
    clear_anything(Holder(anything=whole))
    assert not any(b"".join(all_values(whole)))
    whole.weights[1] = 5
    assert total(whole) == 5


def test_only_a_struct_without_pointers_can_be_pickled():
    assert pickle.loads(pickle.dumps(Part(level=7, origin=Vec3(1, 2, 3)))).origin == Vec3(1, 2, 3)
    with pytest.raises(TypeError, match="holds pointers"):
        pickle.dumps(Holder())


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
