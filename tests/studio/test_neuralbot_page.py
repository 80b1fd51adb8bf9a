from playwright.sync_api import expect


def command(page, line):
    page.locator("#command").fill(line)
    page.locator("#command").press("Enter")
    return expect(page.locator("#lines"))


def test_the_manuals_commands_work_and_any_page_can_play(start_studio, open_page, tmp_path):
    address = start_studio()[0]
    page = open_page(address)
    page.get_by_role("tab", name="Neuralbot").click()
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#lines")).to_contain_text(f"no nb.ini in {tmp_path / 'studio'}")
    (tmp_path / "nb.ini").write_text("[Game Parameters]\nNUM_BOTS=4\n")
    command(page, "addbot").to_contain_text(f"read {tmp_path / 'nb.ini'}")
    expect(page.locator("#inspected option")).to_have_count(1 + 4)

    for line, camera in [("cam on", "automatic"), ("cam on", "automatic"), ("cam off", "free")]:
        page.locator("#camera").select_option("first")
        command(page, line)
        expect(page.locator("#camera")).to_have_value(camera)
    command(page, "savenn mine").to_contain_text("mine.dna")
    command(page, "savenn mine").to_contain_text("mine 2.dna")

    command(page, "spectator 0")
    expect(page.locator("#hud")).to_be_visible()
    second = open_page(address)
    command(second, "spectator 0")
    expect(second.locator("#arsenal kbd").first).to_be_visible()
    assert {len(key) for key in second.locator("#arsenal kbd").all_inner_texts()} == {1}
    expect(page.locator("#hud")).to_be_hidden()
