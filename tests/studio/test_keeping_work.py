"""The studio keeps every team and population that it replaces, and asks before it ends a run."""

import json
import shutil
import time

import pytest
from playwright.sync_api import expect
from support import SAMPLES, refusal

from neurofrag.arena.library import built_in_arenas
from neurofrag.errors import UserError
from neurofrag.interop.dna import read_dna
from neurofrag.studio.autosave import MAX_EARLIER, Autosave, read_autosave
from neurofrag.studio.library import Library
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.viewer import Viewer
from neurofrag.train.nero.exercise import Sliders

PAGE = Viewer("a")


def open_studio(root):
    return SessionManager(Library(root), lambda text: None, 1)


def train(manager):
    """Train the present team until it has bred, and return its population."""
    manager.session.on_sliders(PAGE, Sliders(stick_together=1))
    manager.session.advance(1000)
    manager.session.leave()
    assert manager.session.trainer.population.generation > 0
    return population_of(manager)


def population_of(manager):
    return manager.session.trainer.population.state()


@pytest.fixture
def studio(tmp_path):
    manager = open_studio(tmp_path)
    manager.on_training(PAGE, "empty")
    return manager


def test_a_team_survives_any_number_of_new_ones(studio):
    trained = train(studio)
    for _ in range(MAX_EARLIER + 1):
        studio.on_training(PAGE, "empty")
    studio.on_training(PAGE, "autosave")
    assert population_of(studio) == trained


def test_a_team_survives_a_refused_load_and_a_convergence(studio, tmp_path):
    first = train(studio)
    studio.on_training(PAGE, "empty")
    second = train(studio)
    team = json.loads((SAMPLES / "v1.team.json").read_text())
    (tmp_path / "studio" / "broken.team.json").write_text(json.dumps(team | {"brains": []}))
    with pytest.raises(UserError):
        studio.session.on_load_team(PAGE, "broken.team.json")
    assert len(studio.describe()["autosaves"]) == 1
    studio.session.on_converge(PAGE, 0)
    for name, wanted in zip(list(studio.describe()["autosaves"]), [second, first], strict=True):
        studio.on_restore(PAGE, name)
        assert population_of(studio) == wanted


def test_a_team_survives_later_studios_and_their_lessons(studio, tmp_path):
    trained = train(studio)
    for _ in range(2):
        later = open_studio(tmp_path)
        later.on_training(PAGE, "lesson")
        train(later)
    last = open_studio(tmp_path)
    last.on_restore(PAGE, list(last.describe()["autosaves"])[-1])
    assert population_of(last) == trained


def test_only_the_oldest_autosaves_are_removed_and_both_of_release_1_are_kept(tmp_path):
    for name in ("autosave.json", "autosave.earlier.json"):
        shutil.copy(SAMPLES / "v1.school.json", tmp_path / name)
    autosave = Autosave(tmp_path)
    assert list(autosave.on_offer()) == ["2.json", "1.json"]
    for _ in range(MAX_EARLIER - 1):
        autosave.set_aside(read_autosave(SAMPLES / "v1.school.json"))
    assert list(autosave.on_offer()) == [f"{number}.json" for number in range(MAX_EARLIER + 1, 1, -1)]


@pytest.mark.parametrize("moved", [False, True])
def test_a_team_is_restored_on_a_map_in_the_studios_folder(moved, tmp_path):
    root = tmp_path / "class"
    (root / "studio").mkdir(parents=True)
    shutil.copy(built_in_arenas()["field"], root / "studio" / "yard.toml")
    (root / "studio" / "mine.toml").write_text('base = "nero-seek"\nmaps = ["yard.toml"]')
    first = open_studio(root)
    first.on_recipe(PAGE, "mine.toml")
    trained = train(first)
    root = root.rename(tmp_path / "moved") if moved else root

    away = (root / "studio" / "yard.toml").rename(tmp_path / "away")
    later = open_studio(root)
    for _ in range(2):
        with pytest.raises(UserError, match="yard"):
            later.on_training(PAGE, "autosave")
    away.rename(root / "studio" / "yard.toml")
    later.on_training(PAGE, "autosave")
    assert later.session.arena.name == "yard" and population_of(later) == trained


def test_evolved_neuralbots_are_asked_about_and_saved(tmp_path):
    studio = open_studio(tmp_path)
    studio.on_neuralbot(PAGE, "duel")
    assert studio.describe()["questions"] == {}
    while not studio.session.generation:
        studio.session.advance(100)
    assert list(studio.describe()["questions"]) == ["neuralbot"]
    studio.on_neuralbot(PAGE, "duel")
    assert read_dna(tmp_path / "studio" / "generation 1.dna").generation == 1


def test_a_second_studio_in_a_folder_is_refused(start_studio, tmp_path):
    start_studio()
    assert "another studio is using" in refusal("studio", "--port", 0, "--no-browser", "--folder", tmp_path)


def test_the_page_asks_before_a_match_ends_a_run(start_studio, open_page, tmp_path):
    (tmp_path / "studio").mkdir()
    (tmp_path / "studio" / "long.toml").write_text('base = "avoidance"\ntime = "1h"')
    page = open_page(start_studio()[0], draws=False)
    page.locator("#recipe").select_option("long.toml")
    page.locator("[data-opens=recipe]").click()
    expect(page.locator("#title")).to_contain_text("runs/long-1")
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.locator("#watch-start").click()
    time.sleep(1)
    assert "train --resume --out runs/long-1" in questions[0]
    expect(page.locator("#title")).to_contain_text("runs/long-1")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#watch-start").click()
    expect(page.locator("#title")).to_contain_text("Match on")
    assert (tmp_path / "runs" / "long-1" / "champion.bot.json").exists()
