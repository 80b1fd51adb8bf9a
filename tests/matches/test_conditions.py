import pytest
from support import neurofrag

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.game.openarena import RAILGUN
from neurofrag.interop.nb_ini import NbIni
from neurofrag.matches.contest import contest_kind
from neurofrag.matches.match import Match
from neurofrag.studio.sessions.play import PlaySession
from neurofrag.train.neuralbot.population import NeuralbotPopulation


def neuralbot(freeweapon, rules="quake2"):
    return NeuralbotPopulation(NbIni(), 1).bot(0, f"free{freeweapon}", rules, {"freeweapon": freeweapon})


@pytest.mark.parametrize("seat", [0, 1])
def test_everyone_gets_a_neuralbots_conditions_whichever_seat_it_has(seat, caplog):
    bots = [load_bot("scripted")]
    bots.insert(seat, neuralbot(9))
    match = Match(load_arena("duel"), bots)
    assert match.game.name == "quake2" and not caplog.text
    assert [match.world.scene.players[index].weapon for index in range(2)] == [RAILGUN] * 2


def test_a_neuralbot_of_other_conditions_is_named_once(caplog):
    Match(load_arena("duel"), [neuralbot(9), neuralbot(-1), neuralbot(-1)])
    assert caplog.messages == [
        "free-1 trained under the quake2 rules, but this match has the quake2 rules with a free railgun, "
        "so it may play badly"
    ]


@pytest.mark.parametrize("judging", [False, True])
def test_people_play_a_neuralbot_under_its_conditions(judging, tmp_path):
    session = PlaySession(load_arena("duel"), [load_bot("ut2"), neuralbot(9)], 1, judging, tmp_path)
    assert session.game.name == "quake2" and session.match.level.rules.first_weapon == RAILGUN


def test_a_match_with_people_warns_of_other_conditions(tmp_path, caplog):
    PlaySession(load_arena("duel"), [neuralbot(9), neuralbot(-1)], 1, False, tmp_path)
    assert "free-1 trained under the quake2 rules, but this match has" in caplog.text


def test_a_tournament_gives_the_free_weapon_of_a_later_entrant():
    entrants = [load_bot("scripted"), load_bot("random"), neuralbot(9)]
    level_set = contest_kind(entrants).level_set([load_arena("duel")], entrants)
    assert level_set.game.name == "quake2" and level_set.game.rules.first_weapon == RAILGUN


def test_spar_warns_that_a_server_has_no_free_weapon(openarena, tmp_path):
    neuralbot(9, "openarena").save(tmp_path / "nb.bot.json")
    done = neurofrag("spar", tmp_path / "nb.bot.json", "--minutes", 0.05)
    assert done.returncode == 0 and "free railgun, but a server has the openarena rules" in done.stderr
