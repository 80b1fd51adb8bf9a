from playwright.sync_api import expect

from neurofrag.train.folders import load_checkpoint

RECIPE = 'base = "avoidance"\nname = "brief"\ntime = "8s"\n'


def test_a_run_is_started_once_paused_stopped_resumed_and_opened_again(start_studio, open_page, tmp_path):
    (tmp_path / "studio").mkdir()
    (tmp_path / "studio" / "brief.toml").write_text(RECIPE)
    page = open_page(start_studio()[0], draws=False)
    state, listed, status = (page.locator(each) for each in ("#run-state", "#run", "#status"))
    expect(page.locator("#recipe")).to_contain_text("roster")
    page.locator("#recipe").select_option("brief.toml")
    page.get_by_role("button", name="Evolve").dblclick()
    expect(state).to_have_text("training")
    page.get_by_role("button", name="Pause").click()
    expect(state).to_have_text("paused")
    page.wait_for_timeout(2500)
    paused_at = status.inner_text().partition(",")[0]
    page.get_by_label("Open the run").click()
    page.wait_for_timeout(2500)
    assert status.inner_text().partition(",")[0] == paused_at and state.inner_text().lower() == "paused"
    expect(listed).to_have_text("brief-1 (training)")

    page.get_by_role("button", name="Stop").click()
    expect(listed).to_have_text("brief-1 (stopped)")
    stopped_at = load_checkpoint(tmp_path / "runs" / "brief-1").scored
    page.get_by_role("button", name="Resume").click()
    expect(listed).to_have_text("brief-1 (finished)")
    assert load_checkpoint(tmp_path / "runs" / "brief-1").scored > stopped_at
    expect(page.locator("#verdict")).not_to_be_empty()
    verdict = page.locator("#verdict").inner_text()

    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#run-card")).to_be_hidden()
    page.get_by_label("Open the run").click()
    expect(state).to_be_visible()
    expect(page.locator("#verdict")).to_have_text(verdict)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open its report").click()
    expect(opened.value.locator("h1")).to_contain_text("brief")
