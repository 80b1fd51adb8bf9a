import unicodedata
import zipfile

from playwright.sync_api import expect
from support import HALL, SAMPLES

BOT = (SAMPLES / "v1.bot.json").read_bytes()


def add(page, name, data):
    page.locator("#upload").set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    return expect(page.locator("#notices"))


def test_files_are_checked_take_ordinary_names_and_can_be_removed(start_studio, open_page, tmp_path):
    page = open_page(start_studio()[0], draws=False)
    for name, stored in [
        ("champion.bot (1).json", "champion (1).bot.json"),
        ("Jo's.bot.json", "Jo's.bot.json"),
        (unicodedata.normalize("NFD", "é.bot.json"), "é.bot.json"),
        ("खिलाड़ी.bot.json", "खिलाड़ी.bot.json"),
    ]:
        add(page, name, BOT).to_contain_text(f"Added {stored}")
    add(page, "hall.toml", HALL.encode()).to_contain_text("Added hall.toml")
    expect(page.locator("#watch-map")).to_contain_text("hall.toml")

    with zipfile.ZipFile(tmp_path / "a.pk3", "w") as archive:
        archive.writestr("readme.txt", "no map")
    add(page, "a.pk3", (tmp_path / "a.pk3").read_bytes()).to_contain_text("a.pk3 holds no .bsp map")
    add(page, "junk.bot.json", b"junk").to_contain_text("junk.bot.json was not added")
    add(page, "😀" * 70 + ".bot.json", BOT).to_contain_text("too long")

    page.locator("#file").select_option("Jo's.bot.json")
    page.get_by_label("Remove the file").click()
    expect(page.locator("#file option")).to_have_count(4)
    assert (tmp_path / "studio" / "removed" / "Jo's.bot.json").read_bytes() == BOT


def test_a_map_of_the_same_name_breaks_no_replay(start_studio, open_page):
    page = open_page(start_studio()[0])
    add(page, "duel.toml", HALL.encode()).to_contain_text("Added duel.toml")
    add(page, "old.replay", (SAMPLES / "v1.replay").read_bytes()).to_contain_text("Added old.replay")
    page.locator("#replay").select_option("old.replay")
    page.get_by_label("Open the replay").click()
    expect(page.locator("#title")).to_have_text("old.replay")
