"""What holds for every controller."""

import json
from dataclasses import replace

import numpy as np
import pytest
from support import SAMPLES

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers import CONTROLLERS, MEASURED, new_controller
from neurofrag.bots.core.controller import MAX_VALUES, NoParams
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.play.match import Match
from neurofrag.train.deathmatch.recipe import BotDesign, Phase
from neurofrag.train.deathmatch.scoring import COMPONENTS, Scorer
from neurofrag.workers.threads import Workers

EXAMPLES = {
    "random": "random",
    "scripted": "scripted",
    "expert": "expert",
    "deathmatch": "champion",
    "neuralbot": SAMPLES / "v1.neuralbot.bot.json",
    "avoidance": SAMPLES / "v1.avoidance.bot.json",
    "ut2": "ut2",
    "stock": "stock",
    "raw": "raw",
}


def written(tmp_path, controller, **changes):
    path = tmp_path / "odd.bot.json"
    path.write_text(json.dumps(load_bot(EXAMPLES[controller]).to_dict() | changes))
    return path


def test_every_controller_that_a_file_may_name_has_an_example():
    assert list(EXAMPLES) == [name for name, spec in CONTROLLERS.items() if spec.in_files]


@pytest.mark.parametrize("controller", EXAMPLES)
@pytest.mark.parametrize("key", ["sensors", "actions"])
def test_too_many_sensors_or_actions_are_refused_at_load(controller, key, tmp_path):
    name = [*getattr(load_bot(EXAMPLES[controller]), key), "enemy.yaw" if key == "sensors" else "aim.turn"][0]
    with pytest.raises(UserError, match=rf"odd\.bot\.json: it lists 3000 {key}, more than the limit of {MAX_VALUES}"):
        load_bot(written(tmp_path, controller, **{key: [name] * 3000}))


@pytest.mark.parametrize("controller", EXAMPLES)
def test_a_network_of_another_shape_is_refused_at_load(controller, tmp_path):
    neuron = {"activation": "logistic", "bias": 0.0, "links": [[999, 1.0]]}
    network = {"inputs": 1000, "outputs": [1000], "neurons": [neuron]}
    with pytest.raises(UserError, match=r"odd\.bot\.json: .*(network|one output)"):
        load_bot(written(tmp_path, controller, network=network))


@pytest.mark.parametrize("controller", ["deathmatch", "avoidance", "ut2", "raw"])
def test_a_network_may_grow_to_the_limit_and_no_further(controller):
    def grown(size):
        data = bot.network.to_dict()
        padding = [{"activation": "clamped", "bias": 1.0, "links": []}] * (size - bot.network.size)
        return replace(bot, network=Network.from_dict(data | {"neurons": data["neurons"] + padding}))

    bot = load_bot(EXAMPLES[controller])
    matches = [Match(load_arena("duel"), [each, load_bot("scripted")]) for each in (bot, grown(MAX_VALUES))]
    assert matches[0].play(0.5) == matches[1].play(0.5) and bytes(matches[0].world) == bytes(matches[1].world)
    with pytest.raises(UserError, match=f"limit of {MAX_VALUES} inputs and neurons"):
        Match(load_arena("duel"), [grown(MAX_VALUES + 1)])


@pytest.mark.parametrize("controller", [*EXAMPLES, "external"])
def test_a_restored_match_plays_on_the_same(controller):
    policy = Bot.from_policy(lambda seen: {"aim.turn": seen[1] + seen[14], "aim.fire": seen[0] - 0.5})
    bot = policy if controller == "external" else load_bot(EXAMPLES[controller])
    first, second = (Match(load_arena("duel"), [bot, bot, load_bot("expert")], seed) for seed in (1, 2))
    first.advance(300)
    second.restore(first.save())
    first.advance(300), second.advance(300)
    assert bytes(first.world) == bytes(second.world) and first.save() == second.save()


def test_a_controller_takes_only_its_own_parameters():
    with pytest.raises(TypeError, match="takes a Ut2Params"):
        new_controller("ut2", NoParams())


@pytest.mark.parametrize("name", ["champion", "ut2", "raw"])
def test_a_controller_measures_each_component_that_it_lists_and_no_other(name):
    bot = load_bot(name)
    design = BotDesign(controller=bot.controller, sensors=bot.sensors, actions=bot.actions)
    network = bot.network.to_dict()
    for action, index in zip(bot.actions, network["outputs"], strict=True):
        if action.endswith(".fire"):  # hold the trigger down, so that some shots are blind
            network["neurons"][index - network["inputs"]]["bias"] = 99.0
    with Workers(1) as workers:
        scorer = Scorer(LevelSet([load_arena("maze")], OPENARENA), {"scripted": load_bot("scripted")}, workers)
        episodes = scorer.schedule(Phase(duels=10, duel_seconds=60), np.random.default_rng(1))
        totals = dict(zip(COMPONENTS, scorer.play(design, [Network.from_dict(network)], episodes)[0], strict=True))
    never_blind = {"blind_shots"} if name == "ut2" else set()  # it fires only at what it sees
    assert {key for key in MEASURED if totals[key] > 0} == set(bot.spec.components) - never_blind
    assert 10 < totals["aim"] < 600 and 1 < totals["inattention"] < 600  # seconds, of 600
