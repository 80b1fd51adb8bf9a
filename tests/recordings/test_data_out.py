import csv
from collections import Counter
from dataclasses import replace

import pytest
from support import SAMPLES, refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.recordings.analysis import analyse
from neurofrag.recordings.events import DEATHS, event_rows
from neurofrag.recordings.replay import load_replay, record
from neurofrag.recordings.report import match_report
from neurofrag.recordings.setting import labels_of
from neurofrag.train.folders import load_checkpoint

ODD_NAME = '=SUM(1,"2")%d <b>$x^$'


def rows_in(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("name", "mode"), [("citadel", "ffa"), ("wells", "ffa"), ("duel", "tdm"), ("bases-1", "ctf")])
def test_the_events_and_the_analysis_add_up_to_the_scoreboard(name, mode):
    match = Match(load_arena(name, mode), [load_bot(bot) for bot in ("expert", "expert", "random", "scripted")], 1)
    replay = record(match, match.ticks_in(5))
    rows = list(event_rows(replay))
    assert len(rows) > 50 and [row.ms for row in rows] == sorted(row.ms for row in rows)
    for label, score, player in zip(labels_of(match.names), match.scores(), analyse(replay), strict=True):
        did = Counter(row.event for row in rows if row.player == label)
        counted = {"kills": did["kill"], "suicides": did["suicide"], "pickups": did["pickup"]}
        counted |= {"deaths": sum(row.event in DEATHS and row.target == label for row in rows)}
        counted |= {"shots": player.shots.total(), "hits": player.hits.total()}
        if mode == "ctf":
            counted |= {"captures": did["capture"], "takings": did["flag_taken"], "returns": did["flag_returned"]}
        assert counted == {key: score[key] for key in counted}
        assert player.causes.total() == player.held_at_death.total() == score["deaths"]


def test_names_stay_text_in_tables_and_in_the_report(tmp_path):
    match = Match(load_arena("duel"), [replace(load_bot("expert"), name=ODD_NAME), load_bot("scripted")], 1)
    replay = record(match, match.ticks_in(2))
    replay.save(tmp_path / "a.replay")
    for name in ("a.events.csv", "motion.CSV"):
        written = result_of("convert", tmp_path / "a.replay", tmp_path / name)["rows"]
        rows = rows_in(tmp_path / name)
        assert len(rows) == written and {row["player"] for row in rows} == {f"'{ODD_NAME}", "scripted"}
    assert list(rows_in(tmp_path / "a.events.csv")[0])[:5] == ["ms", "event", "player", "target", "weapon"]
    page = match_report(replay, match.nav_level)
    assert "<b>$x" not in page and page.count("&lt;b&gt;$x^$") > 6


def test_copies_of_a_bot_get_different_labels():
    assert labels_of(["a", "a", "a #2", "a", "b"]) == ["a", "a #3", "a #2", "a #4", "b"]


def test_the_report_says_why_a_bot_lost(tmp_path):
    paths = {suffix: tmp_path / f"duel.{suffix}" for suffix in ("html", "replay")}
    arguments = ["match", "expert", "random", "--map", "citadel", "--seed", 1, "--minutes", 5]
    scores = result_of(*arguments, "--report", paths["html"], "--record", paths["replay"])["players"]
    winner, loser = analyse(load_replay(paths["replay"]))
    assert winner.time_best_armored > 0.7 > 0.1 > loser.time_best_armored and winner.armor_taken > loser.armor_taken
    assert loser.ranges.total() == scores[0]["kills"] > 10 and loser.held_at_death["machinegun"] > 0
    page = paths["html"].read_text()
    assert f"<td>{scores[0]['hits'] / scores[0]['shots']:.0%}</td>" in page and page.count("<svg") == 2
    result_of("convert", paths["replay"], tmp_path / "again.html")
    assert (tmp_path / "again.html").read_text() == page
    (tmp_path / "mine.html").write_text("my own page")
    assert "is not a match's report" in refusal(*arguments, "--report", tmp_path / "mine.html")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_version_of_a_replay_gives_its_events(version):
    replay = load_replay(SAMPLES / f"v{version}.replay")
    deaths = Counter(row.target for row in event_rows(replay) if row.event in DEATHS)
    assert [deaths[label] for label in labels_of(replay.header.names)] == [each["deaths"] for each in replay.scores()]
    assert replay.header.has_hits == any(player.hits for player in analyse(replay)) == (version == 3)


def test_a_runs_history_is_a_table(tmp_path):
    (tmp_path / "checkpoint.json").write_bytes((SAMPLES / "v1.checkpoint.json").read_bytes())
    history = load_checkpoint(tmp_path).history
    assert result_of("convert", tmp_path, tmp_path / "history.csv")["rows"] == len(history) > 0
    last = rows_in(tmp_path / "history.csv")[-1]
    assert (float(last["best"]), float(last["kills"])) == (history[-1].best, history[-1].components["kills"])


def test_a_demos_events_agree_with_the_servers_log(openarena, tmp_path):
    demo = tmp_path / "a.dm_71"
    players = result_of("spar", "expert", "--opponents", 3, "--minutes", 3, "--record", demo)["players"]
    result_of("convert", demo, tmp_path / "a.events.csv")
    rows = rows_in(tmp_path / "a.events.csv")
    for player, name in zip(players, ["[BOT]expert", "Sarge", "Sarge #2", "Sarge #3"], strict=True):
        did = Counter(row["event"] for row in rows if row["player"] == name)
        causes = Counter(row["weapon"] for row in rows if row["event"] in DEATHS and row["target"] == name)
        assert (did["kill"], causes) == (player["kills"], player["deaths_by_cause"])
        assert (0.9 if player is players[0] else 0) * player["pickups"] < did["pickup"] <= player["pickups"]
    result_of("convert", demo, tmp_path / "a.csv")
    assert len({row["player"] for row in rows_in(tmp_path / "a.csv")}) == 4
