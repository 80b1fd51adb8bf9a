"""The model of the game's own bots. `tools/stock_model.py` sets it beside them."""

import pytest
from support import arena_from

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.stock.state import Mode
from neurofrag.compiled import Vec3
from neurofrag.game.openarena import LIGHTNING
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share

ROOM = """
room = [{ min = [-512, -512, 0], max = [512, 512, 256] }]
spawn = [{ at = [-400, 0, 0] }, { at = [400, 0, 0] }]
"""


def test_each_skill_is_stronger_than_the_last():
    arena = load_arena("citadel")
    shares = []
    for skill in range(1, 6):
        matches = [Match(arena, [load_bot(f"stock:{skill}"), load_bot("scripted")], seed) for seed in range(8)]
        shares.append(Share.of_matches((s["kills"], s["deaths"]) for s in (match.play(20)[0] for match in matches)))
    assert [each.share for each in shares] == sorted(each.share for each in shares)
    assert shares[0].interval[1] < shares[2].interval[0] and shares[2].interval[1] < shares[4].interval[0]


@pytest.mark.parametrize(("name", "health"), [("stock:1", 75), ("stock:2", 95), ("stock:3", 115), ("stock", 125)])
def test_the_lower_skills_have_the_games_handicaps(name, health):
    assert Match(arena_from(ROOM), [load_bot(name)]).world.scene.players[0].health == health


@pytest.mark.parametrize(
    ("health", "rounds", "mode"), [(100, 100, Mode.FIGHT), (50, 100, Mode.RETREAT), (100, 20, Mode.RETREAT)]
)
def test_it_fights_only_when_it_is_fit_and_well_armed(health, rounds, mode):
    match = Match(arena_from(ROOM), [load_bot("stock"), load_bot("random")])
    stock, other = match.world.scene.players[:2]
    stock.origin, stock.yaw, other.origin, other.yaw = Vec3(0, 0, 25), 0, Vec3(90, 0, 25), 180
    stock.health = health
    stock.weapons |= 1 << LIGHTNING
    stock.ammo[LIGHTNING] = rounds
    match.advance(2)
    assert match.slots[0].controller.state.mode == mode


def test_it_can_be_kept_in_a_file(tmp_path):
    load_bot("stock:2").save(tmp_path / "easy.bot.json")
    assert load_bot(tmp_path / "easy.bot.json").params.handicap == 30
