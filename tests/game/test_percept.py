"""Perception clears and copies a Percept field by field. These fail if a new field is left out."""

import numpy as np
import pytest

from neurofrag.game.perception import _clear_percept, _copy_percept
from neurofrag.game.view import Percept

# Each table's rows in use are counted by a field: `items` by `item_count`.
COUNTS = {
    name: f"{name[:-1]}_count"
    for name in Percept.dtype.names
    if Percept.dtype[name].base.names and Percept.dtype[name].shape
}
PLAIN_FIELDS = [name for name in Percept.dtype.names if name not in COUNTS]


def fields(percept):
    return np.frombuffer(percept, Percept.dtype)


def full_percept():
    """Return a percept in which no field is 0 and every table is full."""
    percept = Percept()
    np.frombuffer(percept, np.uint8)[:] = 1
    for table, count in COUNTS.items():
        setattr(percept, count, len(getattr(percept, table)))
    return percept


@pytest.mark.parametrize("name", PLAIN_FIELDS)
def test_every_field_is_cleared(name):
    percept = full_percept()
    _clear_percept(percept, 0)
    assert not any(fields(percept)[name].tobytes())


@pytest.mark.parametrize("name", Percept.dtype.names)
def test_every_field_is_copied(name):
    source = full_percept()
    target = Percept()
    _copy_percept(source, target)
    assert np.array_equal(fields(target)[name], fields(source)[name])
