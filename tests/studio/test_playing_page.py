import csv
import math
import re
import time

import numpy as np
from playwright.sync_api import expect
from slow_proxy import slow_proxy

NAMES = ["<b>one</b>", "=two"]
READ = "import('./js/connection.js').then(({ now }) => ({ ...now.own.me, players: now.frame?.players }))"
# What the mouse would do, without its imprecision.
TURN = "yaw => import('./js/play/controls.js').then(({ viewAngles }) => Object.assign(viewAngles, { yaw, pitch: 0 }))"
JUDGING_GUN = "judge"
# Gives the camera's place in each picture of a walk, and what the picture after a movement of the mouse shows.
WALK = """async () => {
  const files = ["render/graphics", "connection"].map((name) => import(`./js/${name}.js`));
  const [{ camera, root }, { now, on }] = await Promise.all(files), view = document.getElementById("viewport");
  const picture = () => new Promise((done) => (root.onAfterRender = () => done(camera.position.toArray())));
  const key = (type, code) => view.dispatchEvent(new KeyboardEvent(type, { code }));
  const heading = () => camera.getWorldDirection(camera.position.clone());
  const places = [await picture()], began = performance.now();
  key("keydown", "KeyW");
  places.push(await picture());
  while (performance.now() - began < 2000) places.push(await picture());
  key("keyup", "KeyW");
  Object.defineProperty(document, "pointerLockElement", { value: view });
  const before = heading();
  view.dispatchEvent(new MouseEvent("mousemove", { movementX: 100 }));
  await picture();
  let shot_at_once = false;
  on("shot", () => (shot_at_once = true));
  key("keydown", "KeyF");
  return { places, shot_at_once, turned: (before.angleTo(heading()) * 180) / Math.PI };
}"""


def host(page, map_name, bots=2, minutes=5):
    page.get_by_role("tab", name="Play").click()
    page.get_by_label("Map to play on").select_option(map_name)
    page.get_by_label("Minutes").fill(str(minutes))
    for _ in range(2 - bots):
        page.locator("#play-bots").get_by_label("Remove ut2").first.click()
    page.get_by_role("button", name="Open the lobby").click()


def place_of(page, slot):
    player = page.evaluate(READ)["players"][slot]
    return player["x"], player["y"]


def hunt(page, prey, key, is_done):
    """Run at the prey with this key held, and sidestep now and then."""
    deadline = time.monotonic() + 120
    for held in ("w", key):
        page.keyboard.down(held)
    while not is_done(me := page.evaluate(READ)):
        assert time.monotonic() < deadline
        own, other = me["players"][me["slot"]], me["players"][prey]
        page.evaluate(TURN, math.degrees(math.atan2(other["y"] - own["y"], other["x"] - own["x"])))
        (page.keyboard.up if prey in me["sees"] else page.keyboard.down)("d")
        time.sleep(0.1)
    for held in ("w", "d", key):
        page.keyboard.up(held)


def test_two_people_move_frag_and_tag_and_one_drops_out(start_studio, open_page):
    address = start_studio()[0]
    first, second = open_page(address), open_page(address)
    first.get_by_role("tab", name="Play").click()
    first.get_by_label("Judging game").check()
    host(first, "field", bots=0)
    for page, name in zip((first, second), NAMES, strict=True):
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
    expect(first.locator("#lobby-names")).to_contain_text(", ".join(NAMES))
    first.get_by_role("button", name="Begin").click()
    for page in (first, second):
        expect(page.locator("#hud")).to_be_visible()
    one, two = (page.evaluate(READ)["slot"] for page in (first, second))
    start = place_of(second, two)

    second.keyboard.press("0")
    expect(second.locator("#arsenal .held")).to_contain_text(JUDGING_GUN)
    hunt(second, one, "f", lambda me: me["tags"] == {str(one): False} and math.dist(start, place_of(second, two)) > 50)
    first.keyboard.press("0")
    expect(first.locator("#arsenal .held")).to_contain_text(JUDGING_GUN)
    hunt(first, two, "h", lambda me: me["tags"] == {str(two): True})
    first.keyboard.press("2")
    hunt(first, two, "f", lambda me: me["players"][one]["score"] == 1)

    second.get_by_role("button", name="Leave the match").click()
    expect(second.locator("#hud")).to_be_hidden()
    assert first.locator("#hud").is_visible() and second.locator("#scores").is_hidden()
    first.get_by_role("button", name="Leave the match").click()
    rows = first.locator("#scores table").first.locator("tr")
    expect(rows).to_have_count(3)
    cells = [[text.split(" (")[0] for text in rows.nth(n).locator("td").all_inner_texts()[1:]] for n in (1, 2)]
    verdicts = {name: rest for name, _, _, *rest in cells}  # the second's stand-in may have fought since
    assert verdicts == {NAMES[0]: ["person", "0%", "100%"], NAMES[1]: ["person", "100%", "0%"]}
    assert all(int(kills) + int(deaths) for _, kills, deaths, *_ in cells)
    expect(first.locator("#scores")).to_contain_text("does not count in the totals")
    assert first.request.get(f"{address}api/judging.json").json() == []


def test_a_match_survives_a_second_lobby_a_reload_and_a_closed_tab_and_then_counts(start_studio, open_page):
    address = start_studio()[0]
    first, second, third = (open_page(address, draws=False) for _ in range(3))
    first.on("dialog", lambda dialog: dialog.accept())
    host(first, "duel", minutes=5)
    for page, name in zip((first, second), NAMES, strict=True):
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
    expect(first.locator("#lobby-names")).to_contain_text(", ".join(NAMES))
    first.get_by_label("Judging game").check()
    host(first, "duel", minutes=0.5)
    expect(first.locator("#title")).to_contain_text("Judging game")
    expect(first.locator("#lobby-names")).to_contain_text(", ".join(NAMES))
    first.get_by_role("button", name="Begin").click()
    expect(first.locator("#countdown")).not_to_be_empty()
    expect(first.locator("#target")).to_contain_text("Press 0 for the judging gun")

    first.reload()
    expect(first.locator("#crosshair")).to_be_visible()
    second.close()
    third.get_by_role("button", name=f"Rejoin as {NAMES[1]}").click()
    expect(third.locator("#hud")).to_be_visible()
    expect(first.locator("#winner")).to_contain_text(re.compile("wins|A draw"))

    third.get_by_role("button", name="Totals of the judging games").click()
    expect(third.locator("#totals")).to_contain_text(NAMES[0])
    exported = first.request.get(f"{address}api/judging.csv").body().decode("utf-8-sig")
    assert {row["name"] for row in csv.DictReader(exported.splitlines())} == {"'=two", NAMES[0], "ut2"}


def test_a_slow_line_delays_neither_the_view_nor_the_shots_and_walking_never_jumps_back(start_studio, open_page):
    with slow_proxy(start_studio()[0], each_way=0.05) as address:
        page = open_page(address)
        host(page, "field", bots=0)
        page.get_by_role("button", name="Join").click()
        page.get_by_role("button", name="Begin").click()
        expect(page.locator("#hud")).to_be_visible()
        expect(page.locator("#countdown")).to_be_empty()
        page.wait_for_timeout(1500)
        me = page.evaluate(READ)
        x, y = place_of(page, me["slot"])
        page.evaluate(TURN, math.degrees(math.atan2(-y, -x)))
        seen = page.evaluate(WALK)
        page.close()
    start, first, *later = seen["places"]
    assert math.dist(start, first) > 0.1
    gone = [math.dist(start, place) for place in later]
    assert gone[-1] > 400 and min(np.diff(gone)) > -0.5
    assert abs(seen["turned"]) > 5 and seen["shot_at_once"]
