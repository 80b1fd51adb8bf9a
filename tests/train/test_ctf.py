from support import result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.recordings.replay import record
from neurofrag.train.ctf.roles import DEAD, Role, red_roles

SHORT = [
    *(f"phase.{number}.generations=1" for number in range(1, 7)),
    *(f"phase.{number}.refine.size=4" for number in range(2, 8)),
    *(f"phase.{number}.duel_seconds=10" for number in range(5, 8)),
    *("population.size=8", "maps=['bases-1']", "practice_maps=['duel']"),
]


def test_a_run_resumes_to_the_same_bytes_and_reports_roles(tmp_path):
    settings = [word for setting in SHORT for word in ("--set", setting)]
    result = result_of("train", "ctf", *settings, "--seed", 1, "--generations", 8, "--out", tmp_path / "whole")
    result_of("train", "ctf", *settings, "--seed", 1, "--generations", 7, "--workers", 1, "--out", tmp_path / "cut")
    result_of("train", "--resume", "--generations", 8, "--out", tmp_path / "cut")
    assert (tmp_path / "whole/champion.bot.json").read_bytes() == (tmp_path / "cut/champion.bot.json").read_bytes()
    assert result["baselines"]["expert"].keys() == {"captures", "conceded", "capture_share", "interval"}
    assert "Roles on bases-1" in (tmp_path / "whole/report.html").read_text()


def test_roles_tell_experts_defender_from_its_attackers():
    match = Match(load_arena("bases-1", "ctf"), [load_bot("expert")] * 3 + [load_bot("random")] * 3, seed=1)
    roles = red_roles(match.nav_level, record(match, match.ticks_in(3)))
    defending, carrying = (
        (roles == role).sum(axis=0) / (roles != DEAD).sum(axis=0) for role in (Role.DEFENDING, Role.CARRYING)
    )
    assert defending[2] > 0.7 > 0.4 > defending[:2].max() and carrying[:2].sum() > 0.2 > carrying[2]


def test_captain_is_lost_without_knowing_about_the_flags():
    result = result_of(
        "ablate", "captain", "--opponent", "stock:3", "--map", "bases-101", "--matches", 4, "--minutes", 2, "--seed", 1
    )
    [against] = result["opponents"]
    [blind] = [row for row in against["groups"] if row["group"] == "flags"]
    assert result["mode"] == "ctf" and against["captures"] > 2 * blind["captures"]
