import re
import zipfile

import pytest
from playwright.sync_api import expect
from support import SAMPLES, result_of

CHARACTERS = "import('./js/render/players.js').then(({ characterCount }) => characterCount())"
# Gives the height of each of the game's characters, with its gun.
HEIGHTS = """async () => {
  const files = ["js/render/models", "js/render/character", "api/protocol", "vendor/three"];
  const modules = await Promise.all(files.map((name) => import(`./${name}.js`)));
  const [{ gameModel }, { Character }, { CHARACTERS }, { Box3 }] = modules;
  return Promise.all(CHARACTERS.map(async (name) => {
    while (!gameModel("player", `${name}-red`)) await new Promise((done) => setTimeout(done, 100));
    const character = new Character(gameModel("player", `${name}-red`));
    character.update({ alive: true, yaw: 0, pitch: 0, weapon: 2 }, 0);
    character.updateMatrixWorld(true);
    const { min, max } = new Box3().setFromObject(character, true);
    return max.z - min.z;
  }));
}"""
A_BULLET = """Promise.all([import("./js/connection.js"), import("./api/protocol.js")]).then(([{ on }, { EventKind }]) =>
  new Promise((done) => on("frame", ({ events }) => events.forEach(({ kind, x, y, end_x, end_y }) =>
    kind === EventKind.SHOT && Math.hypot(end_x - x, end_y - y) > 50 && done()))))"""
TIME = "import('./js/connection.js').then(({ now }) => now.frame.time)"


def watch(page, map_name, bots):
    while page.locator("#watch-bots .chips button").count():
        page.locator("#watch-bots .chips button").first.click()
    for bot in bots:
        page.locator("#watch-bots select").select_option(bot)
        page.locator("#watch-bots").get_by_label("Add the bot").click()
    page.locator("#watch-map").select_option(map_name)
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#title")).to_contain_text(map_name)


def test_the_inspector_follows_the_timeline_and_a_reload_keeps_the_view(start_studio, open_page):
    page = open_page(start_studio()[0])
    watch(page, "duel", ["champion", "champion"])
    page.locator("#speed").select_option("5")
    expect(page.locator("#feed")).to_contain_text(re.compile(r"champion( #2)? fragged champion( #2)? with the \w+"))
    page.get_by_label("Timeline").press("Home")
    expect(page.locator("#clock")).to_have_text("0:00")
    page.locator("#inspected").select_option(label="champion #2")
    expect(page.locator("#facts")).to_contain_text(re.compile(r"health\s*12\d"))  # as it spawned
    began = page.evaluate(TIME)
    page.get_by_role("button", name="Step").click()
    page.wait_for_timeout(500)
    assert began < page.evaluate(TIME) < began + 1500

    expect(page.locator("#legend")).to_contain_text("negative")
    small = page.locator("#network").bounding_box()["width"]
    page.get_by_role("button", name="Enlarge").click()
    assert page.locator("#network").bounding_box()["width"] > 1.5 * small
    page.locator("#network").hover()
    expect(page.locator("#network")).to_have_attribute("title", re.compile(r": .?\d"))
    page.get_by_role("button", name="Shrink").click()

    page.locator("#camera").select_option("first")
    page.reload()
    expect(page.locator("#crosshair")).to_be_visible()
    expect(page.locator("#hint")).to_contain_text("Through a bot's eyes")
    expect(page.locator("#watch-bots .chips button")).to_have_count(2)
    page.set_viewport_size({"width": 768, "height": 1024})
    view = page.locator("#viewport").bounding_box()
    assert view["width"] > 700 and view["height"] > 400


def test_a_bot_that_brings_other_rules_is_named(start_studio, open_page, tmp_path):
    (tmp_path / "studio").mkdir()
    (tmp_path / "studio" / "old.bot.json").write_bytes((SAMPLES / "v1.neuralbot.bot.json").read_bytes())
    page = open_page(start_studio()[0], draws=False)
    watch(page, "duel", ["old.bot.json", "expert"])
    expect(page.locator("#notes")).to_contain_text(re.compile("rules, which .* brings.*expert may play badly"))


def test_a_demo_shows_the_scores_of_the_servers_log(openarena, start_studio, open_page, tmp_path):
    demo = tmp_path / "studio" / "a.dm_71"
    demo.parent.mkdir()
    players = result_of("spar", "expert", "--opponents", 3, "--minutes", 2, "--record", demo)["players"]
    page = open_page(start_studio()[0])
    page.locator("#replay").select_option(demo.name)
    page.get_by_label("Open the replay").click()
    expect(page.locator("#title")).to_have_text(demo.name)
    page.evaluate(A_BULLET)
    page.get_by_label("Timeline").press("End")
    assert any(player["kills"] for player in players[1:])
    for player, name in zip(players, ["[BOT]expert", "Sarge", "Sarge #2", "Sarge #3"], strict=True):
        row = page.locator("#standings tr", has=page.get_by_text(name, exact=True))
        # A suicide at a score of 0 is free. test_demo_scores.py checks that rule.
        possible = "|".join(map(str, range(max(player["kills"] - player["suicides"], 0), player["kills"] + 1)))
        expect(row.locator("td").last).to_have_text(re.compile(f"^({possible})$"), timeout=20_000)
    page.locator("#inspected").select_option(label="Sarge")
    expect(page.locator("#facts")).to_contain_text("not recorded")


def test_every_character_is_about_as_tall_as_a_player(game_data, start_studio, open_page):
    heights = open_page(start_studio()[0]).evaluate(HEIGHTS)
    assert min(heights) > 45 and max(heights) < 85, heights


@pytest.mark.parametrize("damaged", ["models/players/sarge/lower.md3", "models/players/grism/enkiskin.tga"])
def test_a_damaged_model_or_texture_gives_our_own_figure(damaged, game_data, start_studio, open_page, tmp_path):
    with zipfile.ZipFile(tmp_path / "zz.pk3", "w") as archive:
        archive.writestr(damaged, b"IDP3\x0f\0\0\0")
    page = open_page(start_studio(NEUROFRAG_MAPS=str(tmp_path))[0])
    expect(page.locator("#notices")).to_contain_text(re.compile(f"{damaged} is .*A plain figure stands in"))
    expect(page.locator("#title")).to_have_text("Match on aggressor")
    page.locator("#camera").select_option("free")
    for _ in range(100):
        page.wait_for_timeout(200 * (page.evaluate(CHARACTERS) < 3))
    assert page.evaluate(CHARACTERS) == 3  # of the four players
