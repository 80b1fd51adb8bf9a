import pytest
from support import HALL, arena_from

from neurofrag.arena import load_arena
from neurofrag.arena.casting import contents_at
from neurofrag.arena.geometry import SOLID
from neurofrag.arena.library import built_in_arenas
from neurofrag.compiled import Vec3, as_array
from neurofrag.errors import UserError


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"# café\n{text}".encode("cp1252"),
        lambda text: text.upper().encode(),
    ],
)
@pytest.mark.parametrize("name", built_in_arenas())
def test_an_arena_loads_however_it_was_saved(name, save, tmp_path):
    (tmp_path / "My Arena.TOML").write_bytes(save(built_in_arenas()[name].read_text()))
    ours = load_arena(str(tmp_path / "My Arena.TOML"))
    original = load_arena(name)
    assert (as_array(ours.geometry.brushes) == as_array(original.geometry.brushes)).all()
    assert ours.items == original.items


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("room = [{ min = [0, 0, 0], max = [99, 99, 99] }]", "no spawn point"),
        ("spawn = [{ at = [0, 0, 0] }]", "nothing solid"),
        (HALL + "boxx = []", "unknown key 'boxx' .did you mean 'box'"),
        (HALL + "box = [{ min = [0, 0, 0], max = [9, 0, 9] }]", r"box\[1\]: max must be greater"),
        (HALL + "box = [{ min = [0, 0, nan], max = [9, 9, 9] }]", r"box\[1\].min\[3\]"),
        (HALL + "box = [{ min = [1800, 1800, 0], max = [2000, 2000, 64] }]", r"spawn\[2\] .* no room"),
        (HALL + "item = [{ at = [0, 0, 0], kind = 'weapon_rail' }]", "did you mean 'weapon_railgun'"),
        (HALL + "maze = [{ plan = '#x#' }]", "the plan has 'x'"),
        (HALL + "box = [", "not valid TOML"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested deeper"),
    ],
)
def test_a_mistake_is_named(text, message, tmp_path):
    (tmp_path / "arena.toml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_arena(str(tmp_path / "arena.toml"))


def test_a_maze_is_built_as_drawn_with_north_up():
    geometry = arena_from(HALL + '[[maze]]\ncell = 100\nplan = """\n  ##.\n  . #\n"""').geometry
    rows = [[contents_at(geometry, Vec3(x, y, 50), SOLID) for x in (50, 150, 250)] for y in (150, 50)]
    assert rows == [[1, 1, 0], [0, 0, 1]]
