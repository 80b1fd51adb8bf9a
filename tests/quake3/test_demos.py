import csv
import gzip
import itertools
import random
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SAMPLES, neurofrag, refusal, result_of

from neurofrag.arena.library import installed_files
from neurofrag.errors import UserError
from neurofrag.quake3.demo import SUFFIXES, Demo
from neurofrag.recordings.demo_traces import traces_in
from neurofrag.recordings.motion import demo_motion
from neurofrag.recordings.replay import load_replay


@pytest.fixture(scope="module")
def demos(game_data):
    return {file.stem: file for file in installed_files(*SUFFIXES)}


def records(data):
    offset = 0
    while (length := struct.unpack_from("<i", data, offset + 4)[0]) >= 0:
        yield data[offset : offset + 8 + length]
        offset += 8 + length


def saved(data, folder, name="Some Demo.DM_68"):
    (folder / name).write_bytes(data)
    return Demo(str(folder / name))


def test_openarenas_ten_demos_parse(demos):
    counts = {}
    for stem, file in demos.items():
        demo = Demo(f"{file.path}:{file.member}")
        counts[stem] = sum(1 for _ in demo)
        assert demo.damage is None and counts[stem] > 100
    assert len(counts) == 10
    assert [counts[stem] for stem in ("demo088-test1", "stress_schism", "flyby_oa_dm3")] == [3388, 1258, 1140]


def test_a_cut_demo_gives_its_good_part(demos, tmp_path):
    demo = saved(b"".join(itertools.islice(records(demos["demo088-test1"].read()), 101))[:-3], tmp_path)
    assert sum(1 for _ in demo) == 99 and "cut short" in demo.damage


def test_a_demo_may_span_maps_and_start_mid_match(demos, tmp_path):
    first, second = (
        [*itertools.islice(records(demos[stem].read()), 51)] for stem in ("demo088-test1", "stress_schism")
    )
    demo = saved(b"".join([first[0], *first[20:], *second]), tmp_path)  # the first map's deltas have lost their base
    assert [gamestate.server_info["mapname"] for gamestate, _ in demo] == ["schism-b2"] * 50
    saved(b"".join(first + second), tmp_path)
    shown = result_of("show", tmp_path / "Some Demo.DM_68")
    assert (shown["maps"], shown["snapshots"]) == (["oa_shouse", "schism-b2"], 100)


def test_what_is_not_a_readable_demo_is_named(tmp_path):
    assert "protocol 91" in refusal("show", "duel.dm_91")
    assert "a Quake II demo" in refusal("show", "duel.dm2")
    with pytest.raises(UserError, match="it is empty"):
        list(saved(b"", tmp_path))


@pytest.mark.parametrize("protocol", [66, 67])
def test_older_protocols_are_read(protocol, demos, tmp_path):
    assert sum(1 for _ in saved(demos["stress_schism"].read(), tmp_path, f"old.dm_{protocol}")) == 1258


def test_a_followed_player_leaves_the_same_trace_as_one_in_first_person(reported, game_data):
    first, followed = (next(traces_in(Demo(str(reported / f"{name}.dm_68")))) for name in ("first_person", "followed"))
    assert len(first.traces) == 1 and followed.traces == first.traces


def test_a_demo_that_cannot_be_imported_is_named_and_costs_no_other(reported, game_data):
    done = neurofrag("traces", reported / "first_person.dm_68", reported / "no_map.dm_68")
    assert done.returncode == 1 and "no_map.dm_68: there is no map" in done.stderr
    assert [each["source"] for each in result_of("traces")["recordings"]] == ["first_person.dm_68"]


@settings(max_examples=40)
@given(seed=st.integers(0, 1 << 32))
def test_a_damaged_demo_never_crashes_the_reader(demos, tmp_path_factory, seed):
    data = bytearray(demos["stress_schism"].read()[:30_000])
    rng = random.Random(seed)
    for _ in range(rng.randrange(1, 6)):
        data[rng.randrange(len(data))] = rng.randrange(256)
    try:
        assert all(np.isfinite(rows).all() for rows in demo_motion(saved(data, tmp_path_factory.getbasetemp())))
    except UserError as error:
        assert "not a readable demo" in str(error)


def converted(source, folder):
    result_of("convert", source, folder / "out.csv")
    with (folder / "out.csv").open() as file:
        header, *rows = csv.reader(file)
    rows = np.array([row[:-1] for row in rows], float)
    segments = np.split(rows, np.flatnonzero(np.diff(rows[:, 0])) + 1)
    for number, segment in enumerate(segments):
        assert segment[0, 0] == number and segment[:, 1].tolist() == list(range(0, 50 * len(segment), 50))
    return header, segments


def test_a_demo_converts_to_the_columns_of_the_human_traces(demos, shared, tmp_path):
    header, segments = converted("demo088-test1.dm_71", tmp_path)
    with gzip.open(shared / "humans" / "duel_a.csv.gz", "rt") as file:
        assert header == [*next(csv.reader(file)), "player"]
    assert sum(map(len, segments)) > 3 * 3388  # more than the viewed player
    errors = np.concatenate([np.diff(rows[:, 2:4], axis=0) * 20 - rows[1:, 5:7] for rows in segments])
    assert np.median(np.abs(errors)) < 20  # positions agree with velocities


def test_a_replay_converts_with_every_player(tmp_path):
    _, segments = converted(SAMPLES / "v1.replay", tmp_path)
    players = load_replay(SAMPLES / "v1.replay").players
    assert sum(map(len, segments)) == players["alive"].sum()
    assert len(segments) == players["lives"][-1].sum()
    assert segments[0][0, 2:5] == pytest.approx(players["origin"][0, 0], abs=0.05)
