import pytest

from neurofrag.arena.library import installed_files
from neurofrag.arena.md3 import UNITS_TO_A_STEP, read_animations, read_md3
from neurofrag.errors import UserError


@pytest.fixture(scope="module")
def files(game_data):
    return {file.name: file for file in installed_files(".md3", "animation.cfg")}


def test_a_players_legs_stand_on_the_floor_and_have_every_animations_frames(files):
    legs = read_md3(files["models/players/sarge/lower.md3"].read(), "legs")
    animations = read_animations(files["models/players/sarge/animation.cfg"].read().decode(), "list")
    idle = animations["idle"].first
    assert legs.surfaces[0].frames[idle, :, 2].min() * UNITS_TO_A_STEP == pytest.approx(-24, abs=2)
    assert 0 < legs.tags["tag_torso"][idle, 0, 2] < 20
    assert max(each.first + each.count for each in animations.values()) <= legs.frame_count


def test_a_model_that_is_cut_short_is_refused(files):
    data = files["models/weapons2/railgun/railgun.md3"].read()
    for length in (0, 50, 200, len(data) - 1):
        with pytest.raises(UserError, match="gun is cut short"):
            read_md3(data[:length], "gun")
