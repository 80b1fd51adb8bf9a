"""Files as people save and type them, and the limits on them."""

import json

import pytest
from support import SAMPLES

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.files import MAX_JSON_BYTES, MAX_NESTING, MAX_TOML_BYTES, decode_text, parse_json, parse_toml
from neurofrag.interop.dna import read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini
from neurofrag.interop.opennero import load_team
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.user_code import Script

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


WESTERN = ["Café", "é", "Größe", "€5", "±5°", "\u201cbest\u201d \u2013 v2…", "naïve señor"]
WORLDWIDE = ["Привет", "日本語", "竜", "😀", "Łódź", "→ ≥", "שלום"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_short_texts_are_decoded_exactly(encoding):
    words = WESTERN if encoding == "cp1252" else WESTERN + WORLDWIDE
    forms = ['name = "{}"', "# {}\nsize = 7\n", 'values = ["{}"]', "[Game Parameters]\nnum_bots=8 ; {}"]
    for text in ["", "a=1", "quit", '{"a":[1,2]}', *(form.format(word) for form in forms for word in words)]:
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ['name="€5"', "# ÀÉ\n{}", "# → ≥\nvalues = [1,2]", '{"a":[1,2]}\n; €5'])
def test_utf_8_wins_where_another_encoding_would_look_more_natural(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("encoding", ["cp850", "cp1251", "shift_jis"])
def test_a_comment_in_another_encoding_does_no_harm(encoding):
    comment = {"cp850": "für Anfänger", "cp1251": "для новичков", "shift_jis": "初心者、向け"}[encoding]
    assert parse_toml(f"[population]\nsize = 7 # {comment}\n".encode(encoding), "x") == {"population": {"size": 7}}


@pytest.mark.parametrize(
    "text",
    [
        "num_bots=8\n[]\nNum_Bots=9",
        "ga_type=1\n    num_bots: 8;few",
        "[ Game_Parameters\n=5\nNum-Bots = '8' // few",
        "[DEFAULT]\nnum_bots=5\n[game parameters]\n;num_bots=6\nnum_bots\nnum bots=8.0\n[Game Parameters]\nnum_bots=9",
        "messages=ON;loud\nnum_bots=8%",
    ],
)
def test_nb_ini_is_read_as_loosely_as_the_original_read_it(text, tmp_path):
    (tmp_path / "nb.ini").write_text(text)
    assert read_ini(tmp_path / "nb.ini")[0].model_dump() == NbIni(num_bots=8).model_dump()


@pytest.mark.parametrize("value", ["", "0.5", "1,000", "1.000", "1 000", "1e3", "0x10", "1:30"])
def test_an_ambiguous_number_in_nb_ini_is_refused(value, tmp_path):
    (tmp_path / "nb.ini").write_text(f"\nfrag_score={value}")
    with pytest.raises(UserError, match="line 2: frag_score must be a whole number"):
        read_ini(tmp_path / "nb.ini")


def test_what_is_not_text_is_named():
    with pytest.raises(UserError, match=r"x\.toml is not text in UTF-8"):
        parse_toml(b"\xff" + bytes(100), "x.toml")


@pytest.mark.parametrize("data", ['x = "é"\r\n'.encode("utf-8-sig"), '# coding: cp1252\nx = "é"'.encode("cp1252")])
def test_a_python_file_is_decoded_as_python_would(data, tmp_path):
    (tmp_path / "a.py").write_bytes(data)
    assert Script.read(str(tmp_path / "a.py")).run()["x"] == "é"


@pytest.mark.parametrize("data", ["x = 1".encode("utf-16"), b'\n\nx = "\xe9"', b"# coding: hex\n"])
def test_a_python_file_that_python_would_refuse_is_named(data, tmp_path):
    (tmp_path / "a.py").write_bytes(data)
    with pytest.raises(UserError, match=r"a\.py is not in an encoding .* save it as UTF-8"):
        Script.read(str(tmp_path / "a.py"))


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_toml, b"size = 1\nconsensus = False\n", "line 2, .* in 'consensus = False'$"),
        (parse_toml, b"size = [1,", "end of document.$"),
        (parse_json, '{\n"a": 1 // mine\n}', "line 2 .* in '\"a\": 1 // mine'$"),
        (parse_json, '{"line 9 column 1": 1, "line 9 column 1": 2}', "'line 9 column 1' is given twice$"),
    ],
)
def test_a_syntax_error_shows_its_line(parse, text, message):
    with pytest.raises(UserError, match=message):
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
