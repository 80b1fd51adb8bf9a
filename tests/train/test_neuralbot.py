import shutil
from fractions import Fraction

import numpy as np
import pytest
from support import neurofrag, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.interop.dna import read_dna
from neurofrag.interop.entrants import load_bot_or_brain
from neurofrag.interop.nb_ini import NbIni
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.neuralbot.commands import Console
from neurofrag.train.neuralbot.game import HALL_PERIOD
from neurofrag.train.neuralbot.scores import fitness_of
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers


def console_in(folder, ini="", seed=1):
    (folder / "nb.ini").write_text(f"[Game Parameters]\n{ini}\nnum_bots=6\nfreeweapon=9\nevolve_period_ceiling=10")
    console = Console(load_arena("duel"), folder, seed, lambda text: None)
    console.run("addbot")
    return console


def weights(console):
    return console.game.population.dna().weights.copy()


def test_the_original_procedure(shared, tmp_path):
    shutil.copy(shared / "neuralbot" / "nb.ini", tmp_path)
    script = "sv addbot\r\nSV CRUISE\r\nwait 2000\r\nsv savenn x\r\nzap\r\nLoadNN x\r\nsavenn y\r\nquit\r\nsavenn z"
    done = neurofrag("console", "--map", shared / "neuralbot" / "nb01.bsp", input=script, cwd=tmp_path)
    assert done.returncode == 0 and "generation 20 after 2000 s" in done.stdout, done.stderr
    assert (tmp_path / "x.dna").stat().st_size == 234_088 and not (tmp_path / "z.dna").exists()
    assert (tmp_path / "x.dna").read_bytes() == (tmp_path / "y.dna").read_bytes()
    assert read_dna(tmp_path / "autosave.dna").generation == 20
    assert result_of("show", tmp_path / "x.dna")["brains"] == 13
    result_of("convert", tmp_path / "x.dna:2", tmp_path / "second.bot.json")
    links = load_bot(tmp_path / "second.bot.json").network.links()
    assert sorted(link[2] for link in links) == pytest.approx(sorted(read_dna(tmp_path / "x.dna").weights[1]))


def test_a_script_reports_a_bad_line_and_goes_on(tmp_path):
    done = neurofrag("console", input="evolve\naddbot\nfrobnicate\nsavenn x", cwd=tmp_path)
    assert done.returncode == 1 and (tmp_path / "x.dna").exists()
    assert "line 1: there is no bot game" in done.stderr and "line 3: unknown command 'frobnicate'" in done.stderr


@pytest.mark.parametrize(("saved", "remark"), [(4, "2 bots left unchanged"), (9, "3 brains left unused")])
def test_loading_more_or_fewer_brains_than_bots(saved, remark, tmp_path):
    other = console_in(tmp_path, f"num_bots={saved}", seed=2)
    other.run("evolve")
    other.run("savenn other")
    console = console_in(tmp_path)
    before, filled = weights(console), min(saved, 6)
    assert remark in console.run("loadnn OTHER") and console.game.population.ga.generation == 1
    assert (weights(console) == np.concatenate([weights(other)[:filled], before[filled:]])).all()


def test_loading_takes_over_the_shape(tmp_path):
    other = console_in(tmp_path, "synapse_layers=3\nhidden_neurons=7")
    other.run("savenn deep")
    console = console_in(tmp_path)
    console.run("loadnn deep")
    assert (weights(console) == weights(other)).all() and "generation 2" in console.run("wait 20")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("loadnn cut", "cut short"),
        ("addrefbot cut", "cut short"),
        ("loadnn gone", "cannot read"),
        ("addbot", "already"),
        ("freeweapon 11", "-1 to 10"),
        ("wait soon", "takes a number"),
        ("savenn", "usage: savenn F"),
        ("evolv", "did you mean 'evolve'"),
    ],
)
def test_a_failed_command_leaves_the_population_untouched(line, message, tmp_path):
    console = console_in(tmp_path)
    console.run("savenn whole")
    (tmp_path / "cut.dna").write_bytes((tmp_path / "whole.dna").read_bytes()[:-1])
    before, match = weights(console), console.game.match
    with pytest.raises(UserError, match=message):
        console.run(line)
    assert (weights(console) == before).all() and console.game.match is match


def test_speed_steps(tmp_path):
    console, speeds = console_in(tmp_path), []
    for line in ["slower", "slower", "faster", "normal", "faster", "lotsfaster", "lotsslower", "cruise"]:
        console.run(line)
        speeds.append(console.speed)
    assert speeds == [Fraction(1, 2), Fraction(1, 3), Fraction(1, 2), 1, 2, 20, 2, 150]


@pytest.mark.parametrize(
    ("ini", "commands", "generations"),
    [
        ("", [], range(6, 7)),
        ("", ["evolution"], range(1)),
        ("", ["longer"], range(4, 5)),  # from the next period on: 10, 25, 40, 55
        ("evolve_period_ceiling=999\nsumfitness_target=10", [], range(1, 120)),
        ("evolve_period_ceiling=999\nfrag_score=0\ndamagescore=1", ["quickevolve"], range(1, 120)),
        ("evolve_period_ceiling=999\nfrag_score=0", ["quickevolve"], range(1)),
    ],
)
def test_triggers(ini, commands, generations, tmp_path):
    console = console_in(tmp_path, f"{ini}\nnum_bots=40")
    for line in [*commands, "wait 60"]:
        console.run(line)
    assert console.game.population.ga.generation in generations


def test_the_structure_ga_runs_beside_the_main_one(tmp_path):
    console = console_in(tmp_path, "struct_evolve_on=1\nstructure_evolve_period=5\nstructure_mutate_chance=100")
    console.run("evolution")
    console.run("wait 60")
    dna = console.game.population.dna()
    assert (dna.generation, dna.structure_generation) == (0, 12) and not dna.present.all()
    console.run("purge")
    assert console.game.population.dna().present.all()


def test_reference_bots_fight_but_are_neither_bred_nor_saved(tmp_path):
    console = console_in(tmp_path)
    for line in ["savenn first", "addrefbot first", "wait 300", "savenn later"]:
        console.run(line)
    match = console.game.match
    assert match.names[6:] == ["refbot[first]"] and match.world.scene.players[6].lives > 0
    assert match.bots[6].network.links() == read_dna(tmp_path / "first.dna").bot(0, "").network.links()
    assert len(read_dna(tmp_path / "later.dna").weights) == 6 and "removed 1" in console.run("removerefbots")


def test_a_population_that_cannot_beat_its_ancestors_gets_them_back(tmp_path):
    console = console_in(tmp_path, "auto_refbots=1\nautosave_period=0")
    console.run(f"wait {10 * (3 * HALL_PERIOD - 1)}")
    assert not console.game.recalled
    console.run("zap")
    console.run("wait 10")
    assert console.game.match.names[6:] == [f"refbot[generation {HALL_PERIOD}]"]


def test_plasticity_changes_behaviour_within_a_life_but_not_the_genes(tmp_path):
    def path(rate):
        console = console_in(tmp_path, "plasticity_x1000000=1")
        console.game.ini = console.game.ini.model_copy(update={"plasticity_x1000000": rate})
        console.game.restart_match()
        before = weights(console)
        console.run("wait 5")
        assert (weights(console) == before).all()
        return tuple(console.game.match.world.scene.players[0].origin)

    assert path(0) == path(0) != path(100_000)


@pytest.mark.parametrize(("exponent", "fitness"), [(0, [42, 30, 5, 0]), (500, [22, 30, 5, 0])])
def test_frags_can_be_weighted_by_the_hit_rate(exponent, fitness):
    gains = np.array([[40, 30, 0, -10], [2, 0, 5, 0], [16, 3, 0, 1], [4, 6, 0, 1]])  # frags, others, shots, hits
    assert fitness_of(NbIni(accuracy_exponent_x1000=exponent), gains).tolist() == fitness


def test_the_population_learns_and_resumes_exactly(tmp_path):
    def train_to(generations, folder, resume=False):
        seeded = Checkpoint(recipe=load_recipe("neuralbot"), seed=1)
        start = load_checkpoint(folder) if resume else seeded
        with Workers(2) as workers:
            run = open_run(start.model_copy(update={"generations": generations}), folder)
            run.train(run.prepare(workers))

    train_to(60, tmp_path / "plain")
    train_to(40, tmp_path / "stopped")
    train_to(60, tmp_path / "stopped", resume=True)
    assert (tmp_path / "plain/population.dna").read_bytes() == (tmp_path / "stopped/population.dna").read_bytes()
    result = result_of("train", "--resume", "--generations", 700, "--out", tmp_path / "plain")
    assert result["baselines"]["generation 0"]["interval"][0] > 0.8


def test_a_runs_brains_keep_its_conditions(tmp_path):
    (tmp_path / "nb.ini").write_text("freeweapon=2")
    result_of("train", "neuralbot", "--out", tmp_path, "--generations", 20, "--seed", 1)
    settings = load_bot_or_brain(f"{tmp_path}/population.dna:2").settings
    assert settings == load_bot(tmp_path).settings and (settings["freeweapon"], settings["look_up_and_down"]) == (9, 0)
    assert (tmp_path / "nb.ini").read_text() == "freeweapon=2"


@pytest.mark.parametrize(
    ("changes", "layers", "small"),
    [
        ({"num_bots": 5}, 1, 0),
        ({"hidden_neurons": 9}, 2, 0),
        ({"synapse_layers": 1, "hidden_neurons": 9}, 1, 0),
        ({"synapse_layers": 3, "hidden_neurons": 9}, 3, 0),
        ({"small_mutate_amount_x1000": 100}, 1, 1),
        ({"smallmutate": 0, "small_mutate_amount_x1000": 100}, 1, 0),
    ],
)
def test_a_changed_key_switches_on_what_it_needs(changes, layers, small, tmp_path):
    dotted = {f"ini.{key}": value for key, value in changes.items()}
    (tmp_path / "mine.toml").write_text('base = "neuralbot"\n' + "\n".join(f"{k} = {v}" for k, v in dotted.items()))
    for recipe in (load_recipe(str(tmp_path / "mine.toml")), overridden(load_recipe("neuralbot"), dotted)):
        assert (recipe.ini.synapse_layers, recipe.ini.smallmutate) == (layers, small)


def test_bots_keep_a_level_view_once_looking_is_switched_off(tmp_path):
    def pitches():
        console.run("wait 3")
        return [console.game.match.world.scene.players[slot].pitch for slot in range(6)]

    console = console_in(tmp_path)
    assert any(pitches())
    assert console.run("lookupanddown") == "lookupanddown off" and not any(pitches())


def test_the_quake3_port_plays_on_a_real_server(openarena, tmp_path):
    (tmp_path / "port.toml").write_text('base = "neuralbot"\nbot.rules = "openarena"\nini.freeweapon = -1\nini.zap = 0')
    bot = result_of("train", tmp_path / "port.toml", "--generations", 20, "--seed", 1, cwd=tmp_path)["champion"]
    result = result_of("spar", bot, "--minutes", 2, cwd=tmp_path)
    assert result["commands"] > 2000 and result["players"][1]["kills"] > 1  # so it came back to life
