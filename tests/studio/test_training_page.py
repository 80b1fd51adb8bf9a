import time

from playwright.sync_api import expect
from support import SAMPLES

from neurofrag.bots.controllers.nero.agent import ACTIONS
from neurofrag.bots.controllers.nero.sensors import SENSORS
from neurofrag.bots.controllers.nero.team import Team, read_team
from neurofrag.evolve import RtNeat
from neurofrag.train.nero.exercise import read_exercise


def test_the_first_lesson_leads_to_a_won_battle(start_studio, open_page, tmp_path):
    """Training here follows the clock, so the enemy never fires. test_lesson.py measures teams against recruits."""
    idle = RtNeat(len(SENSORS), len(ACTIONS), size=4, initial_density=0, bias_spread=0, output_activation="tanh")
    Team("dummies", [idle.candidates[0].network]).save(tmp_path / "studio" / "dummies.team.json")
    page = open_page(start_studio()[0])
    step = page.locator("#lesson-title")
    page.get_by_role("button", name="Start the first lesson").click()
    page.get_by_label("Add a standing enemy").wait_for()  # unlike a click, a key press does not wait for it to show
    page.get_by_label("Add a standing enemy").press("Enter")
    expect(step).to_have_text("Say what you want")
    page.get_by_label("Hit target").press("End")
    page.get_by_label("Speed").select_option(label="Flat out")
    expect(step).to_have_text("Teach them to charge")
    page.get_by_label("Approach enemy").press("End")
    expect(step).to_have_text("Save your team")
    page.get_by_label("Speed").select_option(label="1×")  # noqa: RUF001

    page.reload()
    expect(step).to_have_text("Save your team")
    expect(page.get_by_label("Hit target")).to_have_value("1")
    page.locator("#inspected").select_option(label="agent 3")
    expect(page.get_by_role("img", name="network")).to_be_visible()
    page.get_by_role("button", name="Save team").click()
    expect(step).to_have_text("Into battle")
    assert len(read_team(tmp_path / "studio" / "My team.team.json").brains) == 50
    page.get_by_role("tab", name="Battle").click()
    expect(page.locator("#blue")).to_have_value("My team.team.json")
    page.locator("#red").select_option("dummies.team.json")
    page.get_by_role("button", name="Fight", exact=True).click()
    expect(page.locator("#title")).to_have_text("My team against dummies")
    assert page.locator("#battle-result").is_hidden() and step.text_content() == "Into battle"
    page.get_by_role("button", name="Skip to the result").click()
    expect(page.locator("#battle-result")).to_contain_text("My team wins")
    expect(step).to_have_text("You won")

    page.get_by_label("Watch the battle again").click()
    page.get_by_role("button", name="Skip to the result").click()
    expect(page.locator("#title")).to_contain_text(".battle.replay")
    expect(page.locator("#battle-result")).to_contain_text("My team wins")


def test_walls_are_edited_during_training_and_a_killed_studio_offers_them(start_studio, open_page, tmp_path):
    address, process = start_studio()
    page = open_page(address)
    page.get_by_role("tab", name="Train").click()
    page.get_by_role("button", name="New team").click()
    page.get_by_label("Approach flag").wait_for()
    page.get_by_label("Approach flag").press("End")
    for label in ("Add the flag", "Add a wall", "Add a wall"):
        page.get_by_label(label).click()
    page.get_by_role("button", name="Remove", exact=True).click()
    page.get_by_label("Selected").select_option("wall 1")
    for key, label, value in [("q", "Angle", "15"), ("+", "Length", "480"), ("ArrowUp", "Y", "32")]:
        page.locator("#viewport").press(key)
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Y", exact=True)).to_have_value("0")

    view = page.locator("#viewport").bounding_box()  # the camera looks at the middle of the field, where the wall is
    x, y = view["x"] + view["width"] / 2, view["y"] + view["height"] / 2
    page.mouse.move(x, y - 5)
    page.mouse.down()
    page.mouse.move(x + 80, y - 5, steps=3)
    page.mouse.up()
    page.get_by_label("Save the exercise").click()
    expect(page.locator("#notices")).to_contain_text("Saved My exercise")
    (wall,) = read_exercise(tmp_path / "studio" / "My exercise.exercise.json").walls
    assert (wall.yaw, wall.length) == (15, 480) and wall.at[0] > 100

    autosave, deadline = tmp_path / "studio" / "autosave.json", time.monotonic() + 60
    while not (autosave.exists() and f'"at":[{wall.at[0]}' in autosave.read_text()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    page.close()
    process.kill()
    page = open_page(start_studio()[0])
    page.get_by_role("button", name="Restore it").click()
    page.get_by_label("Selected").select_option("wall 1")
    expect(page.get_by_label("Length")).to_have_value("480")


def test_recipes_replays_and_the_console_open(start_studio, open_page, tmp_path):
    page, title = open_page(start_studio()[0]), "#title"
    page.locator("#upload").set_input_files(SAMPLES / "v1.replay")
    page.get_by_label("Replay or demo", exact=False).first.select_option("v1.replay")
    page.get_by_label("Open the replay").click()
    expect(page.locator(title)).to_have_text("v1.replay")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Timeline").press("Home")
    expect(page.locator("#clock")).to_contain_text("0:00 /")
    for camera in ("Free", "Chase", "First person", "Automatic"):
        page.locator("#camera").select_option(label=camera)

    page.locator("#recipe").select_option("avoidance")
    page.get_by_role("button", name="Evolve").click()
    expect(page.locator("#status")).to_contain_text("generation")
    expect(page.locator("#charts")).to_contain_text("Fitness")

    page.on("dialog", lambda dialog: dialog.accept())  # it asks before it stops the run
    page.get_by_role("tab", name="Neuralbot").click()
    page.get_by_role("button", name="New game").click()
    for line, answer in [
        ("SV cam follow", "cam follow"),
        ("savenn ../out", "not a usable file name"),
        ("<b>x", "'<b>x'"),
    ]:
        page.locator("#command").fill(line)
        page.locator("#command").press("Enter")
        expect(page.locator("#lines")).to_contain_text(answer)
    expect(page.locator("#camera")).to_have_value("chase")
    assert (tmp_path / "runs" / "avoidance-1" / "checkpoint.json").exists() and not (tmp_path / "out.dna").exists()


def test_the_opening_match_does_not_undo_an_early_click(start_studio, open_page):
    page, held = open_page(start_studio()[0], draws=False), []

    def hold(socket):
        socket.connect_to_server().on_message(lambda message: held.append((socket, message)))

    page.route_web_socket("**", hold)
    page.reload()
    page.get_by_role("tab", name="Train").click()
    page.wait_for_timeout(1000)
    for socket, message in held[:]:
        socket.send(message)
    expect(page.locator("#title")).not_to_be_empty()
    expect(page.get_by_role("tab", name="Train")).to_have_attribute("aria-selected", "true", timeout=1000)
