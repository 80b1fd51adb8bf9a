from neurofrag.game.kills import count_kills
from neurofrag.quake3.entities import WORLD
from neurofrag.sim.world import NOBODY


def test_only_another_player_earns_a_kill():
    counts = count_kills([(0, 1), (0, 1), (1, 0), (1, 1), (NOBODY, 1), (WORLD, 0)])
    assert counts.of(0) == {"kills": 2, "deaths": 2, "suicides": 1}
    assert counts.of(1) == {"kills": 1, "deaths": 4, "suicides": 2}
    assert sum(counts.kills.values()) == 3
