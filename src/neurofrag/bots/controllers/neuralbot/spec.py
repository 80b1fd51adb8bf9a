"""The kernels and spec of the `neuralbot` controller."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from neurofrag.bots.controllers.neuralbot.inputs import read_inputs
from neurofrag.bots.controllers.neuralbot.layout import RULE_TERMS, WIDTH, layer_sizes
from neurofrag.bots.controllers.neuralbot.network import propagate
from neurofrag.bots.controllers.neuralbot.outputs import apply_outputs
from neurofrag.bots.controllers.neuralbot.settings import NeuralbotSettings
from neurofrag.bots.controllers.neuralbot.state import NeuralbotParams, NeuralbotState
from neurofrag.bots.core.controller import BotParts, Controller, ControllerSpec, Kernels
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Array, Table, clear, floats, kernel
from neurofrag.compiled.rng import below, reseed
from neurofrag.errors import UserError
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.rules import Game
from neurofrag.game.view import View
from neurofrag.nets import Network
from neurofrag.schemas import validated


@kernel
def _reset(params: NeuralbotParams, state: NeuralbotState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reseed(state.rng, seed, stream)
    below(state.rng, 2)  # unused, but a seed's match depends on it


@kernel
def _respawn(params: NeuralbotParams, state: NeuralbotState, view: View) -> None:
    state.enemy = -1
    state.item = -1
    state.hits = view.me.hits
    state.score = view.me.score
    state.weapon = view.me.weapon
    state.weapon_locked_until = 0
    for index in range(len(state.learned)):
        state.learned[index] = params.weights[index]


@kernel
def _observe(params: NeuralbotParams, state: NeuralbotState, level: Level, graph: Graph, view: View) -> None:
    read_inputs(level, view, state)


@kernel
def _act(
    params: NeuralbotParams, state: NeuralbotState, level: Level, graph: Graph, view: View, command: Command
) -> None:
    first_output = propagate(params, state)
    apply_outputs(level, view, params, state, first_output, command)


def _dense_weights(network: Network, sizes: list[int]) -> Array:
    """Return a network's weights layer by layer. Refuse one that is not made of such layers."""
    edges = np.cumsum([0, *sizes])
    plain = all((activation, bias) == ("logistic", 0) for _, activation, bias in network.neurons())
    shape = (network.inputs, network.size, network.output_indices)
    if plain and shape == (WIDTH, edges[-1], list(range(edges[-2], edges[-1]))):
        matrix = np.zeros((network.size, network.size), np.float32)
        for source, target, weight in network.links():
            matrix[source, target] += weight
        layers = list(itertools.starmap(slice, itertools.pairwise(edges)))
        weights = np.concatenate([matrix[pair].ravel() for pair in itertools.pairwise(layers)])
        if np.count_nonzero(weights) == np.count_nonzero(matrix):
            return weights
    raise UserError(f"the network is not one of logistic layers of {sizes} neurons without biases")


def _params(settings: NeuralbotSettings, weights: Array, rules: Array | Sequence[float]) -> NeuralbotParams:
    sizes = layer_sizes(settings.layers, settings.hidden)
    synapses = sum(a * b for a, b in itertools.pairwise(sizes))
    if len(weights) != synapses or len(rules) not in (0, RULE_TERMS * sizes[1]):
        raise ValueError(f"the weights or rules do not fit layers of {sizes} neurons")
    return NeuralbotParams(**settings.model_dump(exclude={"freeweapon", "rules"}), weights=weights, rules=rules)


def _room_to_learn(params: NeuralbotParams) -> Table[float]:
    first_layer = len(params.rules) // RULE_TERMS
    return floats(WIDTH * first_layer)


class NeuralbotSpec(ControllerSpec[NeuralbotParams, NeuralbotState]):
    name = "neuralbot"
    params_type = NeuralbotParams
    state_type = NeuralbotState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act)
    needs_network = True
    brings_rules = True

    def build(self, parts: BotParts) -> NeuralbotParams:
        assert parts.network
        settings = validated(NeuralbotSettings, parts.settings, "settings")
        weights = _dense_weights(parts.network, layer_sizes(settings.layers, settings.hidden))
        return _params(settings, weights, settings.rules)

    def new_state(self, params: NeuralbotParams) -> NeuralbotState:
        return NeuralbotState(learned=_room_to_learn(params))

    def adapt_game(self, game: Game, settings: dict[str, Any]) -> Game:
        return validated(NeuralbotSettings, settings, "settings").game(game)

    def network_values(self, state: NeuralbotState) -> Table[float]:
        return state.values


def replace_genes(controller: Controller, settings: NeuralbotSettings, weights: Array, rules: Array) -> None:
    """Give a Neuralbot other weights and Hebbian rules in mid-match. It forgets what it learned with the old ones."""
    controller.params = params = _params(settings, weights, rules)
    controller.state.learned = _room_to_learn(params)
    controller.lives = -1


def targets_of(controller: Controller) -> tuple[int, int]:
    """Return the player and the item that a Neuralbot's inputs describe, each -1 if there is none."""
    return controller.state.enemy, controller.state.item
