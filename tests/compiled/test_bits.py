import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from neurofrag.compiled import Struct, Table, kernel
from neurofrag.compiled.bits import set_bits


class Visits(Struct):
    indices: Table[int]


@kernel
def visit(bits: int, visits: Visits) -> int:
    count = 0
    for index in set_bits(bits):
        visits.indices[count] = index
        count += 1
    return count


@given(st.integers(-(1 << 63), (1 << 63) - 1))
def test_a_loop_visits_each_set_bit_from_the_lowest(bits):
    indices = np.zeros(64, np.int32)
    count = visit(bits, Visits(indices=indices))
    assert indices[:count].tolist() == [index for index in range(64) if bits >> index & 1]
