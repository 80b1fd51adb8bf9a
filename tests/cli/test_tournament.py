import csv
import json
import re
import shutil

from support import SAMPLES, refusal, result_of

from neurofrag.bots import load_bot


def test_a_round_robin_is_rated_and_published(tmp_path):
    shutil.copy(SAMPLES / "v1.bot.json", odd := tmp_path / "=<i>x.bot.json")
    options = "random", "expert", odd, "--games", 4, "--minutes", 2, "--seed", 1
    result, site = result_of("tournament", *options, "--out", tmp_path / "site"), tmp_path / "site"
    assert result == result_of("tournament", *options, "--workers", 1)
    assert result["standings"][-1]["name"] == "random" and result["wins"][1][0] == 4 and not any(result["wins"][0])
    assert all(
        row["wins"] + row["draws"] + row["losses"] == 8 and row["uncertainty"] > 0 for row in result["standings"]
    )
    assert json.loads((site / "results.json").read_text())["standings"] == result["standings"]
    with (site / "wins.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.reader(file))[1:] == ["random", "expert", "'=<i>x"]
    page = (site / "index.html").read_text()
    downloads = [load_bot(site / name) for name in re.findall(r'href="([^"]+)" download', page)]
    assert "<i>x" not in page and page.count("<svg") == 1
    assert sorted(bot.controller for bot in downloads) == ["deathmatch", "expert", "random"]
    assert "already holds" in refusal("tournament", *options, "--out", site)
    assert "at least two" in refusal("tournament", "expert")
