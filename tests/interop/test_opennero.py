import gzip
import math

import pytest
from support import result_of

from neurofrag.arena import load_arena
from neurofrag.errors import UserError
from neurofrag.game.nero import OPENNERO_UNIT
from neurofrag.interop.opennero import load_team
from neurofrag.sim.opennero import hit_chance
from neurofrag.train.nero.exercise import Enemy, Exercise
from neurofrag.train.nero.trainer import ExerciseRunner
from neurofrag.train.recipe_loader import nero_recipe

TEAMS = ["Myxa-Zappa.txt.gz", "SampleTeam.pop", "me_-_Rambo.txt.gz", "synth.pop.txt.gz"]
GENOME = "\n".join(
    [
        "/* a comment */ genomestart 1",
        *(f"node {n} 0 1 {1 if n < 19 else 3}" for n in range(1, 20)),
        *(f"node {n} 0 0 {2 if n < 22 else 0}" for n in range(20, 23)),
        "gene 0 1 22 2.0 0 1 0 1",
        "gene 0 22 20 3.0 0 2 0 1",
        "gene 0 2 21 9.0 0 3 0 0",
        "genomeend 1",
    ]
)


@pytest.mark.parametrize("name", TEAMS)
def test_a_real_team_imports_whole(name, shared):
    data = (shared / "opennero" / name).read_bytes()
    lines = [
        line.split() for line in (gzip.decompress(data) if name.endswith(".gz") else data).splitlines() if line.strip()
    ]
    brains = load_team(shared / "opennero" / name).brains
    copies = sum((brain.size - brain.inputs) // 2 for brain in brains)  # each neuron has a link to its copy
    assert len(brains) == sum(words[0] == b"genomestart" for words in lines)
    assert sum(len(brain.links()) for brain in brains) - copies == sum(w[0] == b"gene" and w[8] == b"1" for w in lines)


def test_real_teams_fight_under_the_rules_of_2011(shared):
    result = result_of("match", *(shared / "opennero" / name for name in (TEAMS[1], TEAMS[3])), "--seed", 1)
    assert (result["rules"], result["winner"]) == ("opennero", 1) and result["players"][1]["hits"] > 100


def test_hits_get_likelier_with_distance():
    assert [hit_chance(units * OPENNERO_UNIT) for units in (0, 300, 600, 900)] == [0.25, 0.5625, 1, 1]


def test_a_signal_crosses_one_link_a_step(tmp_path):
    (tmp_path / "one.pop").write_bytes(GENOME.replace("\n", "\r\n").encode("utf-8-sig"))
    network = load_team(tmp_path / "one.pop").brains[0]
    hidden, outputs = 1 / (1 + math.exp(-2)), [list(network.activate([1] * 19)) for _ in range(2)]
    assert outputs == [[0.5, 0.5], [pytest.approx(1 / (1 + math.exp(-3 * hidden))), 0.5]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no genome"),
        (GENOME[:-12].encode(), "cut short"),
        (gzip.compress(GENOME.encode(), mtime=0)[:-20], "cut short"),
        (GENOME.replace("22 20", "22 99").encode(), "lacks one"),
        (GENOME.replace("2.0", "two").encode(), "row of numbers"),
        (GENOME.replace("node 5 0 1 1\n", "").encode(), "19 inputs"),
    ],
    ids=range(6),
)
def test_a_damaged_team_is_refused(data, message, tmp_path):
    (tmp_path / "bad.txt").write_bytes(data)
    with pytest.raises(UserError, match=message):
        load_team(tmp_path / "bad.txt")


def test_a_team_shoots_as_an_exercises_enemy(tmp_path):
    (tmp_path / "team.pop").write_text(GENOME)
    exercise = Exercise(enemies=[Enemy(kind="team", at=(0, 500), team="team.pop", count=10)])
    recruits = [candidate.network for candidate in nero_recipe().recruits(1).candidates]
    field = ExerciseRunner(load_arena("field"), recruits, exercise, 1, lambda name: load_team(tmp_path / name))
    field.advance(600)
    assert sum(field.world.tallies[field.size + index].hits for index in range(10)) > 10
