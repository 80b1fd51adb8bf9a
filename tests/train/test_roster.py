import json
import sys

import numpy as np
import pytest
from support import result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.play.match import Match
from neurofrag.train import train_bot
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.deathmatch.scoring import COLUMNS
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.roster.search import Elite, survivors

SMALL = {"maps": ["duel", "citadel"], "roster.after": 1, "roster.size": 8, "roster.most": 3, "roster.trial.duels": 2}


def test_a_run_saves_a_cast_of_winners_with_different_styles(tmp_path):
    changes = [f"--set={key}={json.dumps(value)}" for key, value in SMALL.items()]
    result = result_of(
        "train", "roster", *changes, "--start", "champion", "--generations", 5, "--seed", 1, "--out", tmp_path
    )
    cast = result["roster"]
    assert sorted(str(path.relative_to(tmp_path)) for path in tmp_path.glob("roster/*")) == sorted(
        row["file"] for row in cast
    )
    assert len({row["description"] for row in cast}) == len(cast) == 3 and result["distinct_winners"] >= 2
    bot = load_bot(tmp_path / cast[0]["file"])
    assert bot.origin["description"] == cast[0]["description"] in (tmp_path / "report.html").read_text()
    score, _ = Match(load_arena("citadel"), [bot, load_bot("scripted")], seed=99).play(20)
    assert score["kills"] > score["deaths"]


def test_it_resumes_exactly(tmp_path, monkeypatch):
    monkeypatch.setattr(DeathmatchRun, "play_baselines", lambda *arguments: {})
    monkeypatch.setattr(DeathmatchRun, "champion", lambda run, *_, **__: run._design.bot(run._finalists[0]))
    options = {"settings": SMALL, "start": "champion", "seed": 1}
    train_bot("roster", generations=4, out=tmp_path / "whole", **options)
    train_bot("roster", generations=2, out=tmp_path / "parts", **options)
    train_bot(generations=4, out=tmp_path / "parts", resume=True)
    whole, parts = (load_checkpoint(tmp_path / name).extras["archive"] for name in ("whole", "parts"))
    assert whole == parts and len(whole["elites"]) > 3 and max(each["trials"] for each in whole["elites"]) > 1


def test_a_lucky_newcomer_does_not_displace_a_proven_elite():
    rates = np.ones(COLUMNS)
    proven = Elite(solution=[0])
    for _ in range(16):
        proven = proven.after(100, rates)
    lucky, better = (Elite(solution=[1]).after(fitness, rates) for fitness in (130, 150))
    assert survivors([proven, lucky], noise=50) == [proven]
    assert survivors([proven, better], noise=50) == [better]


def test_without_pyribs_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ribs.archives", None)
    with pytest.raises(UserError, match=r"pip install 'neurofrag\[roster\]'"):
        train_bot("roster", settings=SMALL, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
