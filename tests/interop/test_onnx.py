import json
import sys

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator
from support import refusal, result_of

from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.interop.onnx_export import to_onnx
from neurofrag.nets import Activation, Network


def runtime_for(model):
    if sys.version_info >= (3, 15):  # onnxruntime has no build for it
        return ReferenceEvaluator(model)
    import onnxruntime

    return onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])


def largest_error(model, network, steps=1000):
    """Return the model's largest error over two streams at once, with the runtime carrying its own state."""
    onnx.checker.check_model(model, full_check=True)
    session = runtime_for(model)
    rows = np.random.default_rng(0).uniform(-1, 1, (steps, 2, network.inputs)).astype(np.float32)
    widths = {port.name: port.type.tensor_type.shape.dim[1].dim_value for port in model.graph.input[1:]}
    state = {name: np.zeros((2, width), np.float32) for name, width in widths.items()}
    theirs = []
    for row in rows:
        actions, *rest = session.run(None, {"sensors": row, **state})
        state = dict(zip(state, rest, strict=True))
        theirs.append(actions[1])
    network.reset()
    return np.abs(network.activate_many(rows[:, 1]) - theirs).max()


@pytest.mark.parametrize("recurrent", [False, True])
@pytest.mark.parametrize("algorithm", ["neat", "ga"])
def test_onnxruntime_reproduces_evolved_networks(algorithm, recurrent):
    population = ALGORITHMS[algorithm](4, 2, 30, seed=1, recurrent=recurrent)
    rows = np.random.default_rng(1).uniform(-1, 1, (20, 4))
    for _ in range(40):
        for id, network, _ in population.ask():
            network.reset()
            population.tell(id, -np.abs(network.activate_many(rows)[1:] - 0.5 - 0.4 * rows[:-1, :2]).sum())
    network = population.best.candidate.network
    model = to_onnx(network)
    assert [port.name for port in model.graph.output] == ["actions", "next_state"][: 1 + recurrent]
    assert network.size > 6 and largest_error(model, network) < 1e-5


@pytest.mark.parametrize("activation", [each.name.lower() for each in Activation])
def test_every_activation_with_loops_repeated_links_and_a_neuron_without_inputs(activation):
    links = [[], [[0, 2.0], [0, -0.5], [1, 1.0], [2, 0.1], [3, -0.2]], [[2, 0.7]]]
    neurons = [{"activation": activation, "bias": 0.2, "links": each} for each in links]
    network = Network.from_dict({"inputs": 1, "outputs": [3, 0, 2], "neurons": neurons})
    assert largest_error(to_onnx(network), network, 50) < 1e-5


def test_convert_writes_an_old_opset_and_names_the_sensors(tmp_path):
    bot = load_bot("champion")
    path = tmp_path / "champion.onnx"
    assert result_of("convert", "champion", path)["inputs"] == len(bot.sensors)
    model = onnx.load(path)
    assert {p.key: json.loads(p.value) for p in model.metadata_props} == {
        "sensors": bot.sensors,
        "actions": bot.actions,
    }
    assert model.opset_import[0].version <= 15 and largest_error(model, bot.network) < 1e-5
    assert "no network" in refusal("convert", "scripted", path)


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(UserError, match=r"pip install 'neurofrag\[onnx\]'"):
        to_onnx(load_bot("champion").network)
