import numpy as np
import pytest
from scipy import stats
from support import refusal, result_of

from neurofrag.recordings.humanness import auc_against_people, recorded_people
from neurofrag.recordings.motion import COLUMNS
from neurofrag.recordings.windows import FEATURES, window_features
from neurofrag.stats.classifier import held_out_auc


@pytest.mark.parametrize("gap", [0, 0.5, 1, 3])
def test_the_area_is_that_of_the_best_classifier(gap):
    rng = np.random.default_rng(1)
    scales = np.array([1000, 1, 0.001, 0])
    ones, others = ((rng.normal(size=(3, 600, 4)) + np.array([0, 0, shift, 0])) * scales for shift in (gap, 0))
    assert held_out_auc(list(ones), list(others)) == pytest.approx(stats.norm.cdf(gap / np.sqrt(2)), abs=0.025)


def test_what_holds_in_only_one_recording_earns_nothing():
    rng = np.random.default_rng(1)
    ones = [rng.normal(size=(300, 2)) + shift for shift in ([5, 0], [0, 5])]
    assert held_out_auc(ones, list(rng.normal(size=(2, 300, 2)))) < 0.75


def test_features_of_a_steady_circle_strafe():
    yaws = np.arange(250) * 3.0
    table = dict.fromkeys(COLUMNS, np.zeros(250)) | {"yaw": (yaws + 180) % 360 - 180, "pitch": np.full(250, 8)}
    table |= {"vx": 320 * np.sin(np.radians(yaws)), "vy": -320 * np.cos(np.radians(yaws)), "on_ground": np.ones(250)}
    first, second = window_features([np.column_stack(list(table.values()))])
    wanted = {"pitch_rest": 1, "turn_median": np.log(4), "turn_90": np.log(4), "turn_persistence": 98 / 99}
    wanted |= {"pitch_mean": 8, "speed_median": 320, "speed_90": 320, "sideways": 1, "swerve": 320 * np.radians(3)}
    assert first == pytest.approx(second)
    assert list(first) == pytest.approx([wanted.get(name, 0) for name in FEATURES], abs=0.01)


def test_the_shipped_windows_are_those_of_the_recordings(shared):
    for windows, name in zip(recorded_people(), "ab", strict=True):
        rows = np.loadtxt(shared / "humans" / f"duel_{name}.csv.gz", delimiter=",", skiprows=1)
        segments = [rows[rows[:, 0] == number, 1:] for number in np.unique(rows[:, 0])]
        assert windows == pytest.approx(window_features(segments), rel=0.006)


def test_people_are_not_told_from_themselves():
    people = recorded_people()
    mixed = np.random.default_rng(1).permutation(np.concatenate([windows[::2] for windows in people]))
    assert auc_against_people(mixed, [windows[1::2] for windows in people]) < 0.6
    assert auc_against_people(mixed[:19], people) is None


def test_motion_tells_a_script_from_people_and_takes_more_of_them(game_data):
    result = result_of("motion", "expert", "--seed", 1, "--person", "demo088-test1.dm_71")
    assert result["auc"]["expert"] > 0.95
    assert "0 five-second windows" in refusal("motion", "expert", "--person", "flyby_oa_dm3.dm_70")
