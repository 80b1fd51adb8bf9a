"""Refining in several phases, starting from a bot, and recipes that were written for release 1."""

from dataclasses import replace

import numpy as np
import pytest
from support import SAMPLES, refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.play.match import Match
from neurofrag.train import train_bot
from neurofrag.train.deathmatch.growing import widened
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe

RELEASED = SAMPLES / "v1.champion.bot.json"
QUICK = {"maps": ["duel"], "phase.3.refine.size": 4, "phase.3.duel_seconds": 5}
SHORT = QUICK | {"phase.1.generations": 2, "phase.2.generations": 2, "phase.2.refine.size": 4}


def scores_of(bot):
    return list(Match(load_arena("duel"), [bot, load_bot("expert")], 1).play(1)[0].values())[1:]


@pytest.mark.parametrize("recipe", ["deathmatch", "raw"])
def test_a_run_resumes_to_the_same_bytes_from_every_phase(recipe, tmp_path):
    whole = train_bot(recipe, settings=SHORT, generations=6, seed=1, out=tmp_path / "whole", workers=2)
    train_bot(recipe, settings=SHORT, generations=0, seed=1, out=tmp_path / "parts", workers=1)
    for generations in (2, 3, 4, 6):
        parts = train_bot(generations=generations, out=tmp_path / "parts", resume=True, workers=1)
    assert parts.champion.file.read_bytes() == whole.champion.file.read_bytes()
    assert sorted(whole.champion.actions) == sorted(load_recipe(recipe).bot.actions)
    assert any(source == target for source, target, _ in whole.champion.network.links())


def test_a_widened_network_does_what_it_did():
    bot = load_bot(RELEASED)
    design = load_recipe("classic").bot
    design = design.model_copy(
        update={"sensors": ["self.noise", *design.sensors[::-1]], "actions": ["use.bfg", *design.actions]}
    )
    rows = np.random.default_rng(1).uniform(-1, 1, (5, len(design.sensors)))
    before = bot.network.activate_many(rows[:, [design.sensors.index(name) for name in bot.sensors]])
    after = widened(bot.network, bot.sensors, bot.actions, design).activate_many(rows)
    assert (
        np.array_equal(after[:, [design.actions.index(name) for name in bot.actions]], before) and not after[:, 0].any()
    )


@pytest.mark.parametrize(
    ("recipe", "name"), [("deathmatch", "champion:4"), ("raw", "raw"), ("classic", RELEASED), ("ut2", "ut2")]
)
def test_a_run_can_start_from_a_bot(recipe, name, tmp_path):
    settings = {"maps": ["duel"], "population.size": 6, "phase.1.encounters": 2} if recipe == "ut2" else QUICK
    start = load_bot(name)
    first = train_bot(recipe, settings=settings, start=start, generations=0, seed=1, out=tmp_path / "a").champion
    assert scores_of(first) == scores_of(start)
    onward = train_bot(generations=2, out=tmp_path / "a", resume=True).champion
    direct = train_bot(recipe, settings=settings, start=start, generations=2, seed=1, out=tmp_path / "b").champion
    assert onward.file.read_bytes() == direct.file.read_bytes()
    assert recipe == "ut2" or (onward.network.links() != start.network.links() and scores_of(onward)[0] > 0)


@pytest.mark.parametrize(
    ("recipe", "name", "cause"),
    [
        ("deathmatch", "expert", "it has no network"),
        ("deathmatch", "raw", "its controller is raw, and the recipe's is deathmatch"),
        ("deathmatch", RELEASED, "the recipe lacks its sensors self.sway, self.jink, self.armor and 1 more"),
        ("classic", "champion", "the recipe lacks its sensors"),
        ("neuralbot", "champion", "a neuralbot run starts only from its own kind of population"),
    ],
)
def test_a_bot_that_does_not_fit_is_refused_with_the_cause(recipe, name, cause, tmp_path):
    with pytest.raises(UserError, match=f"the recipe {recipe} cannot start from .*: {cause}"):
        train_bot(recipe, start=name, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_start_takes_the_built_in_recipe_that_fits(tmp_path):
    result_of("train", "--start", RELEASED, "--generations", 0, "--map", "duel", "--out", tmp_path / "run")
    assert replace(load_bot(tmp_path / "run"), network=None).actions == load_bot(RELEASED).actions
    assert "cannot go with --start" in refusal("train", "--start", "champion", "--resume", "--out", tmp_path / "run")


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("population.size = 8", "deathmatch"),
        ("bot.limits = 'none'", "deathmatch"),
        ("bot.sensors = ['enemy.yaw', 'self.jink', 'wall(0)']", "classic"),
        ("base = 'deathmatch'\n[[phase]]\nduels = 1\nactions = ['use.*', 'seek.*']", "classic"),
        ("[[PHASE]]\nduels = 1", "classic"),
        ("[[phase]]\nduels = 1\nactions = ['aim.*', 'place.*']", "deathmatch"),
        ("bot.sensors = ['enemy.yaw', 'Enemy.Stack']", "deathmatch"),
    ],
)
def test_a_recipe_for_the_bot_of_release_1_gets_that_bot(text, base, tmp_path):
    (tmp_path / "mine.toml").write_text(text)
    assert load_recipe(str(tmp_path / "mine.toml")).bot.actions == load_recipe(base).bot.actions


@pytest.mark.parametrize(
    ("settings", "base"),
    [
        (
            {"phase.3.duels": 1, "phase.3.refine.step": 0.3, "phase.2.racing": 0, "phase.3.fitness.kills": 1},
            "deathmatch",
        ),
        ({"bot.sensors": ["enemy.yaw"]}, "classic"),
        ({"phase.3.refine.links": {"seek.*": ["self.health"]}}, "classic"),
        ({"phase.2.actions": ["move.*"]}, "classic"),
        ({"phase.3.refine.links": {"place.*": ["self.health"]}}, "deathmatch"),
    ],
)
def test_settings_for_the_bot_of_release_1_get_that_bot(settings, base):
    assert overridden(load_recipe(), settings).bot.actions == load_recipe(base).bot.actions
