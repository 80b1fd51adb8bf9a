import json
import os
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support import HALL, SAMPLES, arena_from, refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.compiled import Vec3
from neurofrag.game.movement import stand_at
from neurofrag.play.match import Match
from neurofrag.recordings.replay import record
from neurofrag.sim.world import EventKind
from neurofrag.video.film import Film, busiest_start


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    match = Match(load_arena("duel"), [load_bot("expert"), load_bot("scripted")], 1)
    replay = record(match, match.ticks_in(1))
    replay.save(path := tmp_path_factory.mktemp("video") / "a duel.replay")
    return path, replay


def green_columns(feet, extra=""):
    """Where the second player, who is green, shows when the first faces east from the middle."""
    arena = arena_from(HALL + extra)
    match = Match(arena, [load_bot("random")] * 2, 1)
    for player, (x, y) in zip(match.world.scene.players, [(0, 0), feet], strict=False):
        stand_at(match.level, player, Vec3(x, y, 24.125), 0)
    replay = record(match, 1)
    replay.players["yaw"] = replay.players["pitch"] = 0
    [frame] = Film(replay, arena, 0, 320, 180).frames(range(1))
    red, green, blue = np.asarray(frame, int)[40:].T
    return np.flatnonzero(((green > 1.4 * red) & (green > 1.4 * blue)).any(axis=1))


def test_a_player_is_drawn_where_it_is_and_not_through_a_wall():
    assert green_columns((205, -22)).mean() == pytest.approx(160, abs=3)
    assert green_columns((205, -182)).mean() == pytest.approx(240, abs=4)
    assert not len(green_columns((-300, 0)))
    assert not len(green_columns((205, -22), "box = [{ min = [100, -300, 0], max = [120, 300, 300] }]"))


def test_a_gif_shows_a_stretch_with_a_kill(duel, tmp_path):
    path, replay = duel
    first = busiest_start(replay, 0, 40)
    shown = replay.between(replay.events, replay.time_of(first), replay.time_of(first + 39))
    assert ((shown["kind"] == EventKind.KILL) & (shown["actor"] == 0)).any()
    assert result_of("convert", path, tmp_path / "a.GIF", "--seconds", 2, "--width", 160)["frames"] == 40
    with Image.open(tmp_path / "a.GIF") as gif:
        frames = [(frame.info["duration"], frame.convert("RGB").tobytes()) for frame in ImageSequence.Iterator(gif)]
        assert gif.size == (160, 90) and sum(ms for ms, _ in frames) == 2000 and len(set(frames)) > 30


def test_an_mp4_of_a_flag_game_has_every_frame(ffmpeg, tmp_path):
    video = tmp_path / "-a.mp4"
    result_of("convert", SAMPLES / "v2.replay", video, "--from", 1, "--seconds", 1.5, "--width", 161, "--player", 2)
    probe = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", video]
    [stream] = json.loads(subprocess.check_output(probe))["streams"]
    assert (stream["width"], stream["height"], stream["nb_read_frames"], stream["r_frame_rate"]) == (
        160,
        90,
        "30",
        "20/1",
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.mp4"], "apt-get install ffmpeg"),
        (["a.gif", "--player", "nobody"], "there are expert, scripted"),
        (["a.gif", "--from", 61], "only 60 seconds long"),
        (["a.gif", "--seconds", 60, "--width", 3840], "make it shorter"),
        (["a.gif", "--map", "citadel"], "another version of the map"),
        (["a.csv", "--width", 100], "only for a video"),
    ],
)
def test_what_cannot_be_filmed_is_refused(arguments, message, duel, tmp_path):
    assert message in refusal("convert", duel[0], *arguments, cwd=tmp_path, env=os.environ | {"PATH": ""})
    assert not list(tmp_path.iterdir())
