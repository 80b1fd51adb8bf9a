from playwright.sync_api import expect


def test_refusals_are_plain_and_undo_restores_everything(start_studio, open_page):
    page = open_page(start_studio()[0], draws=False)
    notices = page.locator("#notices")
    page.get_by_role("tab", name="Train").click()
    page.get_by_role("button", name="New team").click()
    page.get_by_label("Save the exercise").click()
    page.get_by_label("Add a wall").click()
    page.keyboard.press("q")
    expect(page.get_by_label("Angle")).to_have_value("15")
    for label, typed, told, kept in [
        ("Length", "3", "The length must be at least 16.", "400"),
        ("X", "5000", "a wall", "0"),
    ]:
        box = page.get_by_label(label, exact=True)
        box.fill(typed)
        box.press("Enter")
        expect(notices).to_contain_text(told)
        expect(box).to_have_value(kept)

    page.get_by_label("Hit target").press("End")
    page.get_by_label("Exercise name").press_sequentially("typed")
    page.wait_for_timeout(600)
    page.get_by_label("Load the exercise").click()
    expect(page.get_by_label("Hit target")).to_have_value("0")
    page.locator("#viewport").press("Control+z")
    expect(page.get_by_label("Hit target")).to_have_value("1")
    expect(page.get_by_label("Selected")).to_contain_text("wall 1")
    assert "typed" in page.get_by_label("Exercise name").input_value()

    page.get_by_role("tab", name="Battle").click()
    page.locator("#parts").get_by_label("Agents").last.fill("10")
    page.get_by_role("button", name="Assemble").click()
    expect(notices).to_contain_text("at most 50 agents, and these parts add up to 60")
