import pytest
from support import HALL, SAMPLES

from neurofrag.durations import parse_duration
from neurofrag.errors import UserError
from neurofrag.train.nero.exercise import read_exercise
from neurofrag.train.overrides import overridden, parse_settings
from neurofrag.train.recipe_loader import load_recipe


def test_a_file_changes_only_what_it_names(tmp_path):
    (tmp_path / "my hall.toml").write_text(HALL)
    text = 'Maps = "my hall.toml"\r\nTIME = "1m30s"\r\n[Population.Settings]\r\n'
    text += 'add-link-rate = 3\r\n[bot]\r\nlimits = "None"'
    (tmp_path / "mine.toml").write_bytes(text.encode("utf-8-sig"))
    mine, base = load_recipe(str(tmp_path / "mine.toml")), load_recipe()
    assert (mine.name, mine.time, mine.maps, mine.bot.limits.reaction_ms) == (
        "mine",
        90,
        [str(tmp_path / "my hall.toml")],
        0,
    )
    assert mine.population.settings == base.population.settings.model_copy(update={"add_link_rate": 3})
    assert (mine.phase, mine.bot.sensors) == (base.phase, base.bot.sensors)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[population]\nsise = 3", "unknown key 'population.sise' .did you mean 'size'"),
        (
            "[[phase]]\nduels = 1\nfitness = { kils = 1 }",
            r"unknown key 'phase\[1\].fitness.kils' .did you mean 'kills'",
        ),
        ("[population]\nsize = 0", "population.size: input should be greater than or equal to 1, not 0"),
        ("[bot]\nsensors = ['enemy.yew']", "no sensor called 'enemy.yew'"),
        ("[[phase]]\nduels = 1\nactions = ['aum.*']", "no action matches 'aum"),
        ("[[phase]]\nduels = 1\n[[phase]]\nduels = 1", "every phase but the last needs `generations`"),
        ("[[phase]]\nracing = 1", "at least one encounter or duel"),
        ("time = 'soon'", "'soon' is not a length of time"),
        ("base = 'other'", "base must be one of"),
        ("system = 'rooster'", "system must be one of .*roster.*, not 'rooster'"),
    ],
)
def test_a_mistake_is_named_with_its_section(text, message, tmp_path):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(UserError, match=f"bad.toml: .*{message}"):
        load_recipe(str(tmp_path / "bad.toml"))


def test_each_phase_only_adds_to_the_wiring():
    recipe = load_recipe()
    designs = [recipe.design_at(phase) for phase in range(len(recipe.phase))]
    assert designs[0].actions == ["aim.turn", "aim.look", "aim.fire"]
    assert all(designs[-1].sensors[: len(design.sensors)] == design.sensors for design in designs)
    assert sorted(designs[-1].sensors) == sorted(recipe.bot.sensors)


def test_durations():
    texts = ["90s", "10m", "1h30m", " 1.5 H ", "45", "2 minutes", "3 secs", "1m30", "30s 1m", "1d"]
    assert [parse_duration(text) for text in texts] == [90, 600, 5400, 5400, 45, 120, 3, 90, 90, 86400]
    for text in ["", "-1s", "10 parsecs", "1.2.3s", "nan", "1 2"]:
        with pytest.raises(UserError, match="not a length of time"):
            parse_duration(text)


def test_settings_change_a_recipe_by_dotted_keys():
    texts = ["Population.Size=8", "phase.2.opponents=expert", "bot.limits.reaction-ms=300", "maps=['maze']"]
    recipe = overridden(load_recipe(), {key: value for key, (value,) in parse_settings(texts).items()})
    assert (recipe.population.size, recipe.bot.limits.reaction_ms, recipe.maps) == (8, 300, ["maze"])
    assert [phase.opponents for phase in recipe.phase[:2]] == [["random", "scripted"], ["expert"]]
    with pytest.raises(UserError, match=r"no setting 'phase\.9\.duels'"):
        overridden(recipe, {"phase.9.duels": 1})


def test_an_exercise_from_the_studio_is_a_recipe():
    recipe = load_recipe(str(SAMPLES / "v1.exercise.json"))
    assert recipe.exercise[0].walls == read_exercise(SAMPLES / "v1.exercise.json").walls != []


def test_each_algorithm_of_a_sweep_can_have_its_own_settings():
    base = load_recipe()
    tables = parse_settings(["population={algorithm='neat'},{algorithm='cma',settings.step=0.3}"])["population"]
    neat, cma = (overridden(base, {"population": table}).population for table in tables)
    assert neat == base.population and (cma.size, cma.settings.step) == (base.population.size, 0.3)
    assert overridden(base, {"population.settings": {"step": 0.3}, "population.algorithm": "CMA"}).population == cma
