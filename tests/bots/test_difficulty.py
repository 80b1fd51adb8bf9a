from itertools import pairwise

import pytest
from support import result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.play.match import Match


def test_difficulty_rises_in_even_steps():
    def share(level):
        bots = [load_bot(f"champion:{level}"), load_bot("expert")]
        scores = [Match(load_arena(name), bots, seed=7).play(90)[0] for name in ("duel", "citadel")]
        kills, deaths = (sum(score[key] for score in scores) for key in ("kills", "deaths"))
        return kills / (kills + deaths)

    steps = [higher - lower for lower, higher in pairwise(map(share, range(1, 6)))]
    assert all(0.07 < step < 0.23 for step in steps), steps


def test_a_difficulty_is_kept_in_a_file(tmp_path):
    result_of("convert", "champion:2", tmp_path / "easy.bot.json")
    easy, champion = load_bot(tmp_path / "easy.bot.json"), load_bot("champion")
    assert (easy.limits.reaction_ms, easy.limits.aim_noise) == (250, 1.4)
    assert easy.network.to_dict() == champion.network.to_dict()
    assert load_bot("champion:5").limits == champion.limits
    with pytest.raises(UserError, match="no difficulty 6"):
        load_bot("champion:6")
