"""Files as people save and type them, and the limits on them."""

import json

import pytest
from support import SAMPLES

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.files import MAX_JSON_BYTES, MAX_NESTING, MAX_TOML_BYTES, parse_json, parse_toml
from neurofrag.interop.dna import read_dna
from neurofrag.interop.nb_ini import read_ini
from neurofrag.interop.opennero import load_team
from neurofrag.train.recipe_loader import load_recipe

TEXTS = {
    "My Bot.BOT.JSON": ((SAMPLES / "v1.bot.json").read_text(), lambda path: load_bot(path).to_dict()),
    "My Team.Team.Json": ((SAMPLES / "v1.team.json").read_text(), lambda path: load_team(path).to_dict()),
    "My Recipe.TOML": ('name = "Café"\nmaps = "maze"\n[population]\nsize = 7\n', lambda path: load_recipe(str(path))),
    "NB.INI": ("; café\n[Game Parameters]\nnum_bots = 7\n", read_ini),
}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(name, encoding, tmp_path):
    (text, read), path = TEXTS[name], tmp_path / name
    path.write_bytes(text.encode())
    plain = read(path)
    for changed in (text.replace("\n", "\r\n"), text.replace("\n", " \r"), f"\n\n{text}\n\x1a".replace(" ", "\xa0")):
        path.write_bytes(changed.encode(encoding))
        assert read(path) == plain


@pytest.mark.parametrize("name", ["My Bot.BOT.JSON", "My Team.Team.Json"])
def test_keys_and_names_match_in_any_letter_case(name, tmp_path):
    (text, read), path = TEXTS[name], tmp_path / name
    text = json.dumps(json.loads(text) | {"origin": {}})
    path.write_text(text)
    plain = read(path)
    path.write_text(text.upper())
    assert read(path) == plain


@pytest.mark.parametrize(
    ("parse", "text", "advice"),
    [
        (parse_toml, "name = \u201cx\u201d".encode(), "straight quotes"),
        (parse_toml, rb'maps = "C:\maps\x.bsp"', "write paths with /"),
        (parse_toml, b"consensus = False", "lower case"),
        (parse_toml, b"time = 2m", "put text in quotes"),
        (parse_toml, b"size = 1,000", "numbers like 1000"),
        (parse_toml, b"step = .5", "0.5 for .5"),
        (parse_toml, b"```toml\nsize = 1\n```", "remove that line"),
        (parse_json, '{\n"a": 1 // mine\n}', "no comments"),
        (parse_json, '{\n"a": 1,\n}', "comma"),
        (parse_json, '{"a": 1, "a": 2}', "'a' is given twice"),
    ],
)
def test_a_slip_is_named(parse, text, advice):
    with pytest.raises(UserError, match=advice):
        parse(text, "x")


@pytest.mark.parametrize(
    ("parse", "nested"),
    [
        (parse_json, lambda depth: '{"a":' * depth + "1" + "}" * depth),
        (parse_toml, lambda depth: b"a = " + b"[" * (depth - 1) + b"]" * (depth - 1)),
        (parse_toml, lambda depth: b".".join([b"a"] * depth) + b" = 1"),
    ],
)
def test_nesting_is_limited(parse, nested):
    assert "a" in parse(nested(MAX_NESTING), "x")
    for depth in (MAX_NESTING + 1, 500_000):
        with pytest.raises(UserError, match="nested deeper than the limit of 32"):
            parse(nested(depth), "x")


@pytest.mark.parametrize(
    ("name", "read", "limit"),
    [
        ("a.toml", lambda path: load_recipe(str(path)), MAX_TOML_BYTES),
        ("a.toml", lambda path: load_arena(str(path)), 256 << 20),
        ("nb.ini", read_ini, MAX_TOML_BYTES),
        ("a.bot.json", load_bot, MAX_JSON_BYTES),
        ("a.team.json", load_team, MAX_JSON_BYTES),
        ("a.dna", read_dna, 64 << 20),
        ("a.bsp", lambda path: load_arena(str(path)), 256 << 20),
    ],
)
def test_size_is_limited(name, read, limit, tmp_path):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limit + 1)
    with pytest.raises(UserError, match="larger than the limit"):
        read(tmp_path / name)
