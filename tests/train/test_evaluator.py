import numpy as np
import pytest

from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.nets import Network
from neurofrag.train import Evaluator

SMALL = {"maps": ["duel", "citadel"]}


@pytest.fixture(scope="module")
def evaluator():
    with Evaluator(start="champion", settings=SMALL, seed=1) as opened:
        yield opened


def test_a_vector_and_its_network_score_alike_on_any_number_of_workers(evaluator):
    vectors = [evaluator.weights, evaluator.weights + 3 * evaluator.steps, 0 * evaluator.weights]
    scores = evaluator.evaluate(vectors, episodes=7)
    with Evaluator(start="champion", settings=SMALL, seed=1, workers=1) as other:
        again = other.evaluate([other.network(vector) for vector in vectors], episodes=7)
    assert scores.fitness.tolist() == again.fitness.tolist() and scores.fitness.argmax() == 0
    assert scores.measures["kills"][0] > scores.measures["kills"][2] == 0
    assert evaluator.evaluate(vectors[:1]).fitness != evaluator.evaluate(vectors[:1]).fitness


def test_its_first_weights_are_the_bot_that_it_starts_from(evaluator, tmp_path):
    evaluator.bot(evaluator.weights).save(tmp_path / "same.bot.json")
    same, champion = load_bot(tmp_path / "same.bot.json"), load_bot("champion")
    assert (same.sensors, same.actions) == (champion.sensors, champion.actions)
    assert same.network.links() == champion.network.links()


def test_the_measures_tell_styles_apart(evaluator):
    def with_biases(biases):
        data = evaluator.network(evaluator.weights).to_dict()
        for action, bias in biases.items():
            data["neurons"][data["outputs"][evaluator.actions.index(action)] - data["inputs"]]["bias"] = bias
        return Network.from_dict(data)

    bold = with_biases({"move.advance": 9, "use.shotgun": 9})
    wary = with_biases({"move.advance": -9, "use.shotgun": -9})
    measures = evaluator.evaluate([bold, wary]).measures
    assert measures["aggression"][0] > 0 > measures["aggression"][1]
    assert 100 < measures["range"][0] < measures["range"][1] < 1500
    assert measures["weapon.shotgun"][0] > measures["weapon.shotgun"][1]
    assert sum(values for name, values in measures.items() if name.startswith("weapon.")) == pytest.approx([1, 1])


def test_what_cannot_be_scored_is_refused(evaluator):
    for candidates, message in [
        ([], "at least one"),
        ([[1, 2]], r"needs \d+ weights"),
        ([evaluator.weights * np.nan], "finite"),
        (["text"], "a Network or a vector"),
        ([Network.from_weights([[1.0]])], r"needs \d+ inputs"),
    ]:
        with pytest.raises(UserError, match=message):
            evaluator.evaluate(candidates)
    for options, message in [
        ({"recipe": "neuralbot"}, "takes a deathmatch"),
        ({"phase": 4}, "has 3 phases"),
        ({"phase": 1, "start": "champion"}, "cannot start from champion"),
    ]:
        with pytest.raises(UserError, match=message):
            Evaluator(**options)
