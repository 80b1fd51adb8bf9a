from playwright.sync_api import expect

READ = "import('./js/connection.js').then(({ now }) => ({ slot: now.own.me?.slot, teams: now.session.teams }))"
BLUE = 1


def test_a_flag_game_is_watched_with_its_scores_and_carriers(start_studio, open_page):
    page = open_page(start_studio()[0])
    page.locator("#watch-mode").select_option("ctf")
    expect(page.locator("#watch-map")).to_have_value("bases-1")
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#teams")).to_contain_text("Blue 0")
    page.locator("#speed").select_option(index=page.locator("#speed option").count() - 2)
    expect(page.locator("#teams")).to_contain_text("flag taken by")
    expect(page.locator("#teams")).not_to_contain_text("Red 0")
    page.locator("#watch-map").select_option("duel")
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#notices")).to_contain_text("has no flags")


def test_a_person_plays_on_the_team_that_they_choose(start_studio, open_page):
    page = open_page(start_studio()[0])
    page.get_by_role("tab", name="Play").click()
    page.get_by_label("Mode to play").select_option("ctf")
    page.get_by_role("button", name="Open the lobby").click()
    page.get_by_label("Your team").select_option("blue")
    page.get_by_role("button", name="Join").click()
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#hud")).to_be_visible()
    state = page.evaluate(READ)
    assert state["teams"][state["slot"]] == BLUE and state["teams"].count(BLUE) == 1
    page.get_by_role("button", name="Leave the match").click()
    expect(page.locator("#scores tr", has_text="blue")).to_contain_text("Player")
