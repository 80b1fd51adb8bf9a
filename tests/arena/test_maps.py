import json
import struct
import zipfile

import numpy as np
import pytest
from fuzzing.mutations import packed
from hypothesis import given, settings
from hypothesis import strategies as st
from support import RECORDINGS

from neurofrag.arena import load_arena
from neurofrag.arena.archives import GameFile, members, read_all
from neurofrag.arena.assembly import PAD, assemble
from neurofrag.arena.bsp import read_bsp
from neurofrag.arena.library import find_map
from neurofrag.errors import UserError


@pytest.fixture(scope="module")
def nb01(shared):
    return (shared / "neuralbot" / "nb01.bsp").read_bytes()


@pytest.fixture(scope="module")
def curved(game_data):
    return game_data["oa_rpg3dm2"].read()


def with_entities(data, text):
    return data[:8] + struct.pack("<ii", len(data), len(text)) + data[16:] + text


def test_every_openarena_map_loads_as_surveyed(game_data):
    survey = json.loads((RECORDINGS / "maps.json").read_text())["maps"]
    assert len(survey) == 72
    for facts in survey:
        arena = load_arena(facts["map"])
        pads = sum(trigger.kind == PAD for trigger in arena.triggers)
        expected = facts["spawns"], facts["brushes"], facts["jump_pads"], facts["gravity"]
        assert (len(arena.spawns), arena.brush_count, pads, arena.gravity) == expected, arena.name


def test_a_quake2_map_loads(shared):
    arena = load_arena(str(shared / "neuralbot" / "nb01.bsp"))
    assert (len(arena.spawns), len(arena.items), arena.brush_count, arena.game) == (18, 68, 88, "quake2")


def test_names_match_in_any_letter_case_and_later_archives_win(nb01, tmp_path, monkeypatch):
    folder = tmp_path / "My Maps"
    (folder / "MAPS").mkdir(parents=True)
    (folder / "MAPS" / "Loose.BSP").write_bytes(nb01)
    (folder / "PAK0.PAK").write_bytes(packed({"MAPS\\Packed.Bsp": nb01, "maps/zipped.bsp": b"outdated"}))
    (folder / "broken.pk3").write_bytes(b"PK")
    with zipfile.ZipFile(folder / "Z.Pk3", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Maps/ZIPPED.BSP", nb01)
    monkeypatch.setenv("NEUROFRAG_MAPS", str(folder))
    for name in ["loose", "PACKED", "Zipped", "zipped.bsp", folder / "Z.Pk3", f"{folder / 'PAK0.PAK'}:packed"]:
        assert load_arena(str(name)).brush_count == 88
    with pytest.raises(UserError, match="holds the maps packed, zipped; choose one"):
        load_arena(str(folder / "PAK0.PAK"))
    with pytest.raises(UserError, match="cut short, damaged or not an archive"):
        load_arena(str(folder / "broken.pk3"))


def test_files_are_read_in_order_across_archives_and_folders(tmp_path):
    (tmp_path / "a.pak").write_bytes(packed({"one": b"1", "two": b"22"}))
    (tmp_path / "loose").write_bytes(b"333")
    with zipfile.ZipFile(tmp_path / "b.pk3", "w") as archive:
        archive.writestr("four", "4")
        archive.writestr("five", "55")
    pak, pk3 = members(tmp_path / "a.pak"), members(tmp_path / "b.pk3")
    assert list(read_all([*pak[::-1], GameFile(tmp_path / "loose"), *pk3, pak[0]])) == b"22 1 333 4 55 1".split()


def test_a_quake_live_map_loads_as_the_same_quake3_map_does(curved, tmp_path):
    (tmp_path / "live.bsp").write_bytes(b"IBSP\x2f\0\0\0" + curved[8:])
    assert load_arena(tmp_path / "live.bsp").brush_count == load_arena("oa_rpg3dm2").brush_count


def test_archives_and_unpacked_archives_override_in_the_games_order(tmp_path, monkeypatch):
    for name in ("z_new", "zz"):
        with zipfile.ZipFile(tmp_path / f"{name}.pk3", "w") as archive:
            archive.writestr("maps/mine.bsp", name)
            archive.writestr("maps/draft.bsp", name)
    (tmp_path / "~work.pk3dir" / "maps").mkdir(parents=True)
    (tmp_path / "~work.pk3dir" / "maps" / "draft.bsp").write_text("unpacked")
    monkeypatch.setenv("NEUROFRAG_MAPS", str(tmp_path))
    assert (find_map("mine").read(), find_map("draft").read()) == (b"z_new", b"unpacked")


def test_the_archives_beside_a_named_server_are_found(tmp_path, monkeypatch):
    (tmp_path / "baseoa").mkdir()
    (tmp_path / "baseoa" / "mine.bsp").write_text("beside")
    monkeypatch.setenv("NEUROFRAG_SERVER", str(tmp_path / "oa_ded.exe"))
    assert find_map("mine").read() == b"beside"


def test_entity_text_needs_no_final_zero(nb01):
    text = b'{\r\n"CLASSNAME" "info_player_deathmatch" // comment\r\n"origin" "1 2 3"\r\n}'
    assert [*assemble(read_bsp(with_entities(nb01, text), "x"), "x", "", "x").spawns[0].origin] == [1, 2, 3]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:100], "cut short inside its header"),
        (lambda data: data[: len(data) // 2], "cut short: its .* run past the end"),
        (lambda data: b"IBSP\x63\0\0\0" + data[8:], "unknown version 99"),
        (lambda data: b"QBSP" + data[4:], "extended Quake II"),
        (lambda data: b"<html>not found</html>", "not a BSP map"),
        (lambda data: with_entities(data, b'{ "classname" "worldspawn" }'), "no spawn point"),
    ],
)
def test_a_bad_map_is_refused_by_its_cause(nb01, tmp_path, damage, message):
    (tmp_path / "bad.bsp").write_bytes(damage(nb01))
    with pytest.raises(UserError, match=f"bad.bsp .*{message}"):
        load_arena(str(tmp_path / "bad.bsp"))


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(UserError, match="did you mean 'citadel'"):
        load_arena("citadle")


@settings(max_examples=60)
@given(seed=st.integers(0, 1 << 32), quake3=st.booleans())
def test_damaged_lumps_load_or_are_refused(nb01, curved, seed, quake3):
    data = bytearray(curved if quake3 else nb01)
    rng = np.random.default_rng(seed)
    for lump in rng.integers(17, size=2):
        offset, length = struct.unpack_from("<II", curved if quake3 else nb01, 8 + 8 * lump)
        at = 8 + 8 * lump if rng.random() < 0.2 or length < 4 else offset + 4 * rng.integers(length // 4)
        data[at : at + 4] = [b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", rng.bytes(4)][rng.integers(3)]
    try:
        assert assemble(read_bsp(bytes(data), "x.bsp"), "x", "", "x.bsp").spawns
    except UserError as error:
        assert str(error).startswith("x.bsp ")
