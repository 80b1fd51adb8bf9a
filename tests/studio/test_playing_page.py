import csv
import math
import time

from playwright.sync_api import expect

NAMES = ["<b>one</b>", "=two"]
READ = "import('./js/connection.js').then(({ now }) => ({ ...now.own.me, players: now.frame?.players }))"
# What the mouse would do, without its imprecision.
TURN = "yaw => import('./js/play/controls.js').then(({ viewAngles }) => Object.assign(viewAngles, { yaw, pitch: 0 }))"
JUDGING_GUN = "judge"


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
    first.get_by_label("Map to play on").select_option("field")
    for _ in range(2):
        first.locator("#play-bots").get_by_label("Remove ut2").first.click()
    first.get_by_label("Judging game").check()
    first.get_by_role("button", name="Open the lobby").click()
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
    hunt(second, one, "f", lambda me: me["tags"] == {str(one): False})
    assert math.dist(start, place_of(second, two)) > 50
    first.keyboard.press("0")
    expect(first.locator("#arsenal .held")).to_contain_text(JUDGING_GUN)
    hunt(first, two, "h", lambda me: me["tags"] == {str(two): True})
    first.keyboard.press("2")
    hunt(first, two, "f", lambda me: me["players"][one]["score"] == 1)

    second.close()
    first.get_by_role("button", name="Leave the match").click()
    rows = first.locator("#scores table").first.locator("tr")
    expect(rows).to_have_count(3)
    cells = [[text.split(" (")[0] for text in rows.nth(n).locator("td").all_inner_texts()[1:]] for n in (1, 2)]
    assert cells == [[NAMES[0], "1", "0", "person", "0%", "100%"], [NAMES[1], "0", "1", "person", "100%", "0%"]]
    exported = first.request.get(f"{address}api/judging.csv").body().decode("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(exported.splitlines())] == ["'=two", NAMES[0]]
