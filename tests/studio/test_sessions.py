"""Sessions without a server, a page or a clock."""

from dataclasses import replace

import pytest

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.evolve import RtNeat
from neurofrag.matches.match import Match
from neurofrag.matches.nero.battle import Battle
from neurofrag.recordings.replay import record
from neurofrag.studio.library import RECRUITS, Library
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.sessions.replay import ReplaySession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.lifecycle import Ending, complete_run
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.exercise import Exercise
from neurofrag.train.nero.trainer import NeroTrainer
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

SEED = 1
ROUNDS = 4
# The first exercise's lives are so long that they lengthen its rounds.
CURRICULUM = """
base = "nero-seek"

[[exercise]]
rounds = 2
lifetime = 60
sliders = { approach_enemy = 1 }
enemies = [{ kind = "static", at = [0, 500] }]

[[exercise]]
milestone = true
sliders = { approach_flag = 1 }
flag = [300, 300]
"""


def open_recipe(root, text):
    """Return the recipe, and the studio's session of it."""
    path = root / "studio" / "mine.toml"
    path.parent.mkdir()
    path.write_text(text)
    manager = SessionManager(Library(root), lambda text: None, SEED)
    manager.on_recipe(Viewer("a"), path.name)
    return load_recipe(str(path)), manager.session


def advance_unevenly(session, ticks):
    """Advance in steps that do not divide a round, as the engine does."""
    for done in range(0, ticks, 37):
        session.advance(min(37, ticks - done))


def test_the_studio_breeds_the_same_team_as_a_curriculum_played_round_by_round(tmp_path):
    recipe, session = open_recipe(tmp_path, CURRICULUM)
    trainer = NeroTrainer(session.arena, recipe.recruits(SEED), Exercise(), SEED, Library(tmp_path).team)
    ticks = sum(Curriculum(recipe.exercise, number).train_round(trainer) for number in range(ROUNDS))
    advance_unevenly(session, ticks)
    assert trainer.population.generation > 0
    assert session.trainer.population.state() == trainer.population.state()


def test_the_studio_keeps_the_schedule_of_a_headless_run(tmp_path, monkeypatch):
    """Their teams differ, because a headless run seeds its field afresh for each round."""
    ticks = []  # the exercise of each
    milestones = []
    fresh_starts = set()
    train = NeroTrainer.train
    set_milestone = RtNeat.set_milestone

    def noting_train(trainer, count):
        if not trainer.records["lifetimes"].any() and ticks[-1:] != [trainer.exercise]:
            fresh_starts.add(len(ticks))
        ticks.extend([trainer.exercise] * count)
        train(trainer, count)

    def noting_milestone(population):
        milestones.append(len(ticks))
        set_milestone(population)

    monkeypatch.setattr(NeroTrainer, "train", noting_train)
    monkeypatch.setattr(RtNeat, "set_milestone", noting_milestone)
    recipe, session = open_recipe(tmp_path, CURRICULUM)
    with Workers(1) as workers:
        complete_run(
            open_run(Checkpoint(recipe=recipe, seed=SEED, generations=ROUNDS), tmp_path / "run"),
            workers,
            ending=Ending.BASELINES,
        )
    headless = (ticks.copy(), milestones.copy(), fresh_starts.copy())
    for notes in (ticks, milestones, fresh_starts):
        notes.clear()

    advance_unevenly(session, len(headless[0]))
    assert (ticks, milestones, fresh_starts) == headless
    second_exercise = session.trainer.ticks_in(2 * 120 / 60)
    assert milestones == [second_exercise] and fresh_starts == {0, second_exercise}


def test_a_run_that_is_left_is_saved_in_a_new_folder(tmp_path):
    _, session = open_recipe(tmp_path, 'base = "avoidance"')
    assert session.names == ["champion"] and "generation" in session.charts()["status"]
    session.leave()
    assert load_bot(tmp_path / "runs" / "mine-1").origin["generations"] > 0


def test_a_run_that_cannot_begin_says_why(tmp_path):
    (tmp_path / "runs").write_text("in the way")
    with pytest.raises(UserError, match="runs is not a folder"):
        open_recipe(tmp_path, 'base = "avoidance"')


def test_a_replay_with_teams_is_not_taken_for_a_nero_battle(tmp_path):
    def layout(match, teams):
        replay = record(match, 5)
        replay = replace(replay, header=replay.header.model_copy(update={"teams": teams}))
        info = ReplaySession(replay, match.arena, "replay").describe()
        return info["scoreboard"], info["camera"]

    assert layout(Match(load_arena("duel"), [load_bot("scripted")] * 2, SEED), [1, 2]) == ("scores", "automatic")
    recruits = Library(tmp_path).team(RECRUITS)
    assert layout(Battle(load_arena("field"), [recruits] * 2, SEED), [1, 2] * 50) == ("survivors", "free")
