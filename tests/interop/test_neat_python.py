"""Tests against networks that the real neat-python evolves and exports."""

import json

import neat
import numpy as np
import pytest
from neat.export import export_network_json
from support import result_of

from neurofrag.bench.peer import peer_population
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.interop.neat_python import bot_from_neat_python, from_neat_python

ROWS = np.random.default_rng(0).uniform(-1, 1, (1000, 3)).astype(np.float32)
VARIED = {
    "activation_options": "sigmoid tanh relu identity clamped abs lelu hat",
    "activation_mutate_rate": 0.3,
    "aggregation_options": "sum mean",
    "aggregation_mutate_rate": 0.3,
    "response_init_stdev": 0.3,
}


def evolved(kind, generations=12, **genome):
    """Evolve a population with neat-python, and return its last generation, best first."""
    feed_forward = kind is neat.nn.FeedForwardNetwork
    population = peer_population(3, 2, 30, 1, feed_forward=feed_forward, node_add_prob=0.5, **genome)
    ranked = []

    def score(genomes, config):
        for _, each in genomes:
            network = kind.create(each, config)
            each.fitness = -sum(abs(network.activate(row)[0] - abs(row[0])) for row in ROWS[:8].tolist())
        ranked[:] = sorted((each for _, each in genomes), key=lambda each: -each.fitness)

    population.run(score, generations)
    return [kind.create(each, population.config) for each in ranked]


def exported(network):
    return json.loads(export_network_json(network))


@pytest.mark.parametrize("genome", [{}, VARIED])
@pytest.mark.parametrize(("kind", "steps"), [(neat.nn.FeedForwardNetwork, 100), (neat.nn.RecurrentNetwork, 6)])
def test_a_whole_generation_gives_the_same_outputs(kind, steps, genome):
    networks = evolved(kind, **genome)
    assert max(len(network.node_evals) for network in networks) > 3
    for network in networks:
        expected = np.array([network.activate(row) for row in ROWS[:steps].tolist()])
        ours = from_neat_python(exported(network)).activate_many(ROWS[:steps])
        assert ours == pytest.approx(expected, abs=2e-5, rel=1e-4)


def test_a_recurrent_champion_agrees_over_a_thousand_steps():
    champion = evolved(neat.nn.RecurrentNetwork, 25)[0]
    assert any(link["from"] >= 0 for link in exported(champion)["connections"])
    expected = np.array([champion.activate(row) for row in ROWS.tolist()])
    assert from_neat_python(exported(champion)).activate_many(ROWS) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data["nodes"][0]["activation"].update(name="gauss"), "activation 'gauss'"),
        (lambda data: data["nodes"][0]["activation"].update(custom=True), "only the built-in"),
        (lambda data: data["nodes"][0]["aggregation"].update(name="max"), "aggregation 'max'"),
        (lambda data: data.update(network_type="ctrnn"), "'ctrnn' networks"),
        (lambda data: data.update(format_version="2.0"), "version '2.0'"),
        (lambda data: data["connections"].append({"from": 0, "to": 0, "weight": 1}), "cycle"),
        (lambda data: data["nodes"].append(data["nodes"][0]), "used twice"),
        (lambda data: data.pop("topology"), "'topology' is missing"),
        (lambda data: None, "lists its `sensors` and `actions`"),
    ],
)
def test_what_cannot_be_represented_is_refused_by_name(damage, message):
    data = exported(evolved(neat.nn.FeedForwardNetwork, 1)[0])
    damage(data)
    with pytest.raises(UserError, match=f"^net.json.*{message}"):
        bot_from_neat_python(data, "net.json")


def test_an_export_that_names_its_sensors_and_actions_becomes_a_bot(tmp_path):
    network = evolved(neat.nn.FeedForwardNetwork, 1)[0]
    names = {"sensors": ["enemy.yaw", "enemy.pitch", "enemy.visible"], "actions": ["aim.turn", "aim.fire"]}
    export_network_json(network, str(tmp_path / "net.json"), metadata=names)
    result_of("convert", tmp_path / "net.json", tmp_path / "net.bot.json")
    bot = load_bot(tmp_path / "net.bot.json")
    assert bot.sensors == names["sensors"]
    assert bot.network.activate([0.1, 0.2, 1]) == pytest.approx(network.activate([0.1, 0.2, 1]), abs=1e-5)
