import numpy as np
import pytest
from support import SAMPLES, result_of

from neurofrag.arena import load_arena
from neurofrag.bench.nero import at_the_boundary, seek_seconds
from neurofrag.bench.nero_teams import trained
from neurofrag.bots.controllers.nero.team import assembled, read_team
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.matches.walls import Wall
from neurofrag.recordings.replay import load_replay
from neurofrag.train.assets import RunAssets
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.exercise import Enemy, Exercise, Sliders
from neurofrag.train.nero.recipe import ScheduledExercise
from neurofrag.train.nero.trainer import NeroTrainer, z_scored
from neurofrag.train.recipe_loader import nero_recipe

SEEK = Exercise(sliders=Sliders(approach_enemy=1), enemies=[Enemy(kind="static", at=(0, 500))])


def trainer_after(seconds, exercise=SEEK):
    trainer = NeroTrainer(load_arena("field"), nero_recipe().recruits(1), exercise, 1, RunAssets().team)
    trainer.train(10 * seconds)
    return trainer


def change(trainer, **changes):
    trainer.set_exercise(trainer.exercise.model_copy(update=changes))


def brains(trainer):
    return [candidate.id for candidate in trainer.population.candidates]


def test_z_scores_ignore_units_and_the_ineligible():
    components, eligible = np.array([[1, 300, 7], [3, 100, 7], [99, 99, 99]]), np.array([True, True, False])
    np.testing.assert_allclose(z_scored(components, eligible, [1, 0.5, 1]), [0, 1, np.nan])
    np.testing.assert_allclose(z_scored(components, eligible, [-1, 0.5, 1]), [3, 0, np.nan])


def test_a_new_team_learns_to_seek():
    assert 20 < np.median([seek_seconds(seed) for seed in range(5)]) <= 100


def test_reversing_a_slider_reranks_at_once_and_reverses_the_behaviour():
    trainer = trainer_after(200)
    ranks, near = trainer.fitness(), trainer.stats()
    change(trainer, sliders=Sliders(approach_enemy=-1))
    assert np.nanargmax(trainer.fitness()) == np.nanargmin(ranks)
    trainer.train(3000)
    assert near.reached > 0.8 and trainer.stats().enemy_distance > 2.5 * near.enemy_distance


def test_the_flag_draws_them():
    trainer = trainer_after(300, Exercise(sliders=Sliders(approach_flag=1), flag=(-700, 300)))
    assert trainer.stats().reached > 0.7


def test_a_wall_placed_during_training_stops_them():
    trainer = trainer_after(200)
    change(trainer, walls=[Wall(at=(0, 100), length=10_000)])
    trainer.train(250)
    assert trainer.stats().reached == 0 and as_array(trainer.world.scene.players)["origin"][:50, 1].max() < 100


def test_a_refused_edit_changes_nothing():
    trainer = trainer_after(1)
    with pytest.raises(UserError, match="outside field"):
        change(trainer, walls=[Wall(at=(0, 0))], flag=(0, 0), spawn=(30_000, 0))
    assert trainer.exercise == SEEK and not trainer.walls and not trainer.world.scene.has_flag


def test_smite_and_converge():
    trainer = trainer_after(30)
    before = brains(trainer)
    trainer.smite(7)
    assert [slot for slot, brain in enumerate(brains(trainer)) if brain != before[slot]] == [7]
    trainer.converge(3)
    answers = [candidate.network.activate(np.full(25, 0.1)) for candidate in trainer.population.candidates]
    fresh = [candidate.network.activate(np.full(25, 0.1)) for candidate in nero_recipe().recruits(1).candidates]
    assert np.std(answers, axis=0).mean() < np.std(fresh, axis=0).mean() / 2


def test_nothing_is_replaced_until_something_is_rewarded():
    assert brains(trainer_after(60, Exercise())) == brains(trainer_after(0)) != brains(trainer_after(60))


CURRICULUM = [ScheduledExercise(**dict(SEEK), rounds=2), ScheduledExercise(flag=(0, 0), milestone=True)]


def test_a_curriculum_gives_the_same_team_in_small_steps_as_in_whole_rounds():
    whole = trainer_after(0)
    ticks = sum(Curriculum(CURRICULUM, number).train_round(whole) for number in range(3))
    stepped = trainer_after(0)
    curriculum = Curriculum(CURRICULUM)
    for _ in range(ticks // 30):  # which does not divide a round
        curriculum.train(stepped, 30)
    assert stepped.team("a").to_dict() == whole.team("a").to_dict() != trainer_after(0).team("a").to_dict()
    assert (curriculum.index, curriculum.remaining) == (1, 0)


def test_a_new_exercise_forgets_the_last_ones_scores():
    trainer = trainer_after(0)
    curriculum = Curriculum(CURRICULUM, 1)
    curriculum.train_round(trainer)
    assert trainer.exercise == SEEK and not np.isnan(trainer.fitness()).all()
    curriculum.train(trainer, 1)
    assert trainer.exercise.flag == (0, 0) and np.isnan(trainer.fitness()).all()


def team_file(curriculum, folder):
    result_of("train", curriculum, "--seed", 1, "--out", folder)
    return folder / "trained.team.json"


@pytest.fixture(scope="module")
def seekers_file(tmp_path_factory):
    return team_file("nero-seek", tmp_path_factory.mktemp("seek"))


def test_the_battle_curriculum_beats_seekers(seekers_file, tmp_path):
    teams = [seekers_file, team_file("nero-battle", tmp_path / "battle")]
    result = result_of("match", *teams, "--seed", 1, "--record", tmp_path / "battle.replay")
    assert result["winner"] == 1 and result["players"][1]["survivors"] > result["players"][0]["survivors"]
    assert len(load_replay(tmp_path / "battle.replay").header.names) == 100
    assert result_of("tournament", *teams, "--seed", 1)["wins"][1][0] >= 9


def test_avoiders_back_up_to_the_boundary_and_seekers_do_not(seekers_file):
    avoiders = trained(nero_recipe("nero-avoid"), 1)
    seekers = read_team(seekers_file)
    assert at_the_boundary([avoiders, seekers], 1) > 0.5 > at_the_boundary([seekers, seekers], 1)


def test_the_wall_curriculum_continues_the_attackers():
    assert nero_recipe("nero-wall").exercise[:-1] == nero_recipe("nero-attack").exercise


def test_a_run_resumes_exactly(seekers_file, tmp_path):
    result_of("train", "nero-seek", "--seed", 1, "--generations", 1, "--out", tmp_path)
    result_of("train", "--resume", "--generations", 4, "--out", tmp_path)
    assert (tmp_path / "trained.team.json").read_bytes() == seekers_file.read_bytes()


def test_a_team_is_assembled_and_serves_as_the_enemy(seekers_file, tmp_path):
    seekers, fighters = map(read_team, [seekers_file, SAMPLES / "v1.team.json"])
    assembled("mixed", [(seekers, 3), (fighters, 2)]).save(path := tmp_path / "mixed.team.json")
    wanted = [*seekers.brains[:3], *fighters.brains[:2]]
    assert [brain.links() for brain in read_team(path).brains] == [brain.links() for brain in wanted]
    trainer = trainer_after(30, Exercise(enemies=[Enemy(kind="team", at=(0, 500), team=str(path), count=5)]))
    assert len(trainer.members) == 55 and trainer.stats().hits_taken > 0
