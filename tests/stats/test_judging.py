import numpy as np
import pytest

from neurofrag.recordings.humanness import PEOPLE, motion_measures
from neurofrag.recordings.motion import COLUMNS
from neurofrag.stats.judging import Judgements, Participant, standings


def test_only_peoples_tags_count_toward_humanness_and_matches_add_up(tmp_path):
    players = [Participant(name=name, alias=name[0], human=name != "ut2") for name in ("first", "second", "ut2")]
    for tags in ([(0, 2, True), (1, 2, False), (2, 0, False), (0, 1, True)], [(0, 2, True)]):
        Judgements(map="duel", players=players, tags=tags).save(tmp_path)
    keys = "matches", "tagged_human", "tagged", "humanness", "correct_tags", "tags_made"
    rows = {row["name"]: row for row in standings(tmp_path)}
    assert [[rows[player.name][key] for key in keys] for player in players] == [
        [2, 0, 0, None, 1, 3],
        [2, 1, 1, 1, 1, 1],
        [2, 2, 3, 0.667, 0, 1],
    ]
    assert rows["ut2"]["humanness_high"] - rows["ut2"]["humanness_low"] > 0.9  # two matches say little


@pytest.mark.parametrize(("name", "figures"), list(zip(("duel_a", "duel_b"), PEOPLE.values(), strict=True)))
def test_the_figures_for_people_come_from_the_recordings(name, figures, shared):
    table = np.genfromtxt(shared / "humans" / f"{name}.csv.gz", delimiter=",", names=True)
    rows = np.column_stack([table[key] for key in COLUMNS])
    segments = np.split(rows, np.flatnonzero(np.diff(table["segment"])) + 1)
    assert motion_measures(segments) == pytest.approx(figures, rel=0.04, abs=0.006)
