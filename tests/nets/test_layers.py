"""Dense layers give the very values that their links do."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neurofrag.evolve.layers import Layers
from neurofrag.evolve.settings import LayerSettings
from neurofrag.nets import Network, layers


def both_ways(network, rows, monkeypatch):
    dense = network.activate_many(rows)
    monkeypatch.setattr(layers, "_FEWEST_LINKS", 1 << 30)
    plain = Network.from_dict(network.to_dict())
    assert len(network.flat.layers) and not len(plain.flat.layers)
    return dense, plain.activate_many(rows)


@settings(max_examples=20)
@given(st.lists(st.integers(20, 60), min_size=1, max_size=3), st.booleans(), st.floats(0.6, 1), st.integers(0, 99))
def test_a_layered_network_runs_the_same_as_a_matrix(hidden, recurrent, density, seed):
    rng = np.random.default_rng(seed)
    shape = Layers(50, 9, LayerSettings(hidden=hidden, recurrent=recurrent))
    data = shape.network(rng.normal(0, 0.3, shape.genes) * (rng.random(shape.genes) < density)).to_dict()
    for index, neuron in enumerate(data["neurons"], 50):  # within a layer, keep only links that read the last tick
        first = max(start for start in np.cumsum([50, *hidden]).tolist() if start <= index)
        neuron["links"] = [link for link in neuron["links"] if not first <= link[0] < index]
    rows = rng.normal(size=(6, 50)) * (rng.random((6, 50)) < 0.7)
    rows[3, 7] = np.inf
    with pytest.MonkeyPatch.context() as monkeypatch:
        dense, plain = both_ways(Network.from_dict(data), rows, monkeypatch)
    assert np.array_equal(dense, plain) and len(np.unique(dense)) > 6
