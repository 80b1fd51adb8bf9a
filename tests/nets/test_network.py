import json
import math
import pickle

import numpy as np
import pytest

from neurofrag.compiled import Struct, Table, as_array, kernel
from neurofrag.errors import UserError
from neurofrag.nets import FlatNetwork, Link, Network, Neuron, activate

FUNCTIONS = {
    "sigmoid": lambda x: 1 / (1 + math.exp(-4.9 * x)),
    "logistic": lambda x: 1 / (1 + math.exp(-x)),
    "tanh": math.tanh,
    "softsign": lambda x: x / (1 + abs(x)),
    "clamped": lambda x: min(max(x, -1), 1),
    "identity": lambda x: x,
    "relu": lambda x: max(x, 0),
}


def neuron(links, activation="identity", bias=0.0):
    return {"activation": activation, "bias": bias, "links": links}


def network(*neurons, inputs=1):
    outputs = [inputs + len(neurons) - 1]
    return Network.from_dict({"inputs": inputs, "outputs": outputs, "neurons": list(neurons)})


class Slot(Struct):
    net: FlatNetwork
    values: Table[float]


@kernel
def think(slot: Slot, sensed: float) -> float:
    slot.values[0] = sensed
    activate(slot.net, slot.values)
    return slot.values[slot.net.outputs[0]]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_activations_follow_their_formulas(name):
    net = network(neuron([[0, 2]], name, bias=0.25))
    for x in np.linspace(-4, 4, 33):
        assert net.activate([x]) == pytest.approx([FUNCTIONS[name](2 * x + 0.25)], abs=1e-6)


def test_forward_links_read_this_tick_and_recurrent_links_the_last():
    net = network(neuron([[0, 1], [2, 10]]), neuron([[1, 2]]))
    assert [net.activate([1]), net.activate([0]), net.activate([0])] == [[2], [40], [800]]
    net.reset()
    assert net.activate([1]) == [2]


def test_a_neuron_without_inputs_feeds_its_bias_onward():
    assert network(neuron([], bias=0.5), neuron([[1, 3]])).activate([9]) == [1.5]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_values_stay_finite(name):
    net = network(neuron([[0, 1e30], [1, 1e30]], name, bias=1), neuron([[1, -1e30], [2, 5]], name))
    rows = np.resize([1, -1, 1e38, math.inf, -math.inf, math.nan, 0], (5000, 1))
    assert np.isfinite(net.activate_many(rows)).all()


def test_many_rows_are_consecutive_ticks():
    net = network(neuron([[0, 1], [1, -2], [2, 0.5]], "tanh"), inputs=2)
    rows = np.random.default_rng(0).normal(size=(20, 2))
    singly = [net.activate(row) for row in rows]
    net.reset()
    assert net.activate_many(rows).tolist() == singly


def test_a_slot_may_be_larger_than_its_network():
    flat = network(neuron([[0, 2]]), neuron([[1, 3]], bias=1)).flat
    roomy = FlatNetwork(inputs=1, neuron_count=2, neurons=Neuron.table(9), links=Link.table(9), outputs=flat.outputs)
    as_array(roomy.neurons)[:2] = as_array(flat.neurons)
    as_array(roomy.links)[:2] = as_array(flat.links)
    slot = Slot(net=roomy, values=np.full(10, -5.0))
    assert think(slot, 1) == 7
    assert list(slot.values)[3:] == [-5] * 7


def test_wiring_can_be_read():
    net = network(neuron([[1, 0.5]], "relu", 2), neuron([]), neuron([[0, -1], [2, 4]]), inputs=2)
    assert (net.inputs, net.outputs, net.size, net.output_indices) == (2, 1, 5, [4])
    assert net.links() == [(1, 2, 0.5), (0, 4, -1), (2, 4, 4)]
    assert net.neurons() == [(2, "relu", 2), (3, "identity", 0), (4, "identity", 0)]


def test_data_round_trips_exactly_and_reads_well():
    rng = np.random.default_rng(1)
    weights = (rng.normal(size=2000) * 10.0 ** rng.integers(-44, 29, 2000)).astype(np.float32)
    net = network(neuron([[0, 0.1], [0, -0.0], *([0, weight] for weight in weights.tolist())]))
    text = json.dumps(net.to_dict())
    assert '"links": [[0, 0.1], [0, 0.0], ' in text
    again = Network.from_dict(json.loads(text))
    assert again.links() == net.links()
    assert json.dumps(again.to_dict()) == text


def test_a_used_network_can_be_sent_to_another_process():
    net = network(neuron([[0, 1], [1, 1]]))
    first = net.activate([3])
    assert pickle.loads(pickle.dumps(net)).activate([3]) == first


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"outputs": [2]}, "an output reads value 2"),
        ({"outputs": []}, "outputs"),
        ({"outputs": [-1]}, "outputs"),
        ({"inputs": 1 << 40}, "inputs"),
        ({"neurons": [neuron([[2, 1]])]}, r"neurons\[1\] reads value 2"),
        ({"neurons": [neuron([[-1, 1]])]}, r"neurons\[1\].links"),
        ({"neurons": [neuron([[0.5, 1]])]}, "integer"),
        ({"neurons": [neuron([[0]])]}, "missing"),
        ({"neurons": [neuron([[0, math.nan]])]}, "finite"),
        ({"neurons": [neuron([[0, 1e60]])]}, "less than"),
        ({"neurons": [neuron([], "cosine")]}, "cosine"),
        ({"nuerons": []}, "did you mean 'neurons'"),
    ],
)
def test_damaged_data_names_the_cause(change, message):
    with pytest.raises(UserError, match=f"^a.json: .*{message}"):
        Network.from_dict(network(neuron([[0, 1]])).to_dict() | change, "a.json")


@pytest.mark.parametrize("inputs", [[1], [1, 2, 3], 1, ["a", "b"], [[1, 2], [3, 4]]])
def test_wrong_inputs_are_refused(inputs):
    net = network(neuron([]), inputs=2)
    with pytest.raises(UserError, match="takes 2 numbers"):
        net.activate(inputs)
    with pytest.raises(UserError, match="rows of 2 numbers"):
        net.activate_many([inputs])
