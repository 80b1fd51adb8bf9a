import pickle

import numpy as np
import pytest
from scipy.stats import binomtest

from neurofrag.stats.shares import Share


def test_a_share_is_still_a_pair_of_kills_and_deaths():
    share = Share.of_matches([(3, 1), (2, 2), (0, 0)])
    assert tuple(share) == (5, 3) == (share.kills, share.deaths) and share.share == 5 / 8
    assert pickle.loads(pickle.dumps(share)).interval == share.interval != (0, 1)


@pytest.mark.parametrize("share", [Share(0, 0), Share(50, 10), Share.of_matches([(50, 10)]), Share.of_one_match([], 0)])
def test_without_two_parts_nothing_is_claimed(share):
    assert share.interval == (0, 1)


def test_fights_that_really_are_independent_get_wilsons_interval():
    share = Share.of_matches([(1, 0)] * 1400 + [(0, 1)] * 600)
    assert share.interval == pytest.approx(binomtest(1400, 2000).proportion_ci(method="wilson"), abs=1e-4)


@pytest.mark.parametrize("matches", [4, 12, 40])
@pytest.mark.parametrize("true_share", [0.5, 0.85, 0.98])
def test_the_interval_holds_the_true_share_though_each_match_has_a_luck_of_its_own(matches, true_share):
    rng = np.random.default_rng(5)
    held = 0
    for _ in range(500):
        fights = rng.poisson(20, matches)
        kills = rng.binomial(fights, rng.beta(4 * true_share, 4 * (1 - true_share), matches))  # 4.8 times the variance
        low, high = Share.of_matches(zip(kills, fights - kills, strict=True)).interval
        held += low <= true_share <= high
    assert held >= 450


def test_one_match_is_cut_into_four_blocks_or_blocks_of_ten_minutes():
    assert Share.of_one_match([(1, 0)] * 60 + [(0, 1)] * 60, 10).parts == [(30, 0), (30, 0), (0, 30), (0, 30)]
    assert Share.of_one_match([(2, 1)] * 720, 60).parts == [(240, 120)] * 6
