import pytest

from neurofrag.display.pages import Card, Section, render_page
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.lifecycle import Ending, Hooks, complete_run
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers


class Recorder(Hooks):
    def __init__(self, stop_at=None):
        self.calls = []
        self.stop_at = stop_at

    def on_start(self, run):
        self.calls.append("start")

    def on_progress(self, run, leader):
        assert leader().network
        self.calls.append(run.scored)

    def should_stop(self):
        return self.calls[-1] == self.stop_at

    def on_end(self, run):
        self.calls.append("end")


@pytest.fixture
def run(tmp_path):
    recipe = overridden(load_recipe("avoidance"), {"population.size": 4, "trial.starts": 1, "trial.seconds": 1})
    return open_run(Checkpoint(recipe=recipe, seed=1, generations=2), tmp_path)


@pytest.mark.parametrize("ending", [Ending.EVALUATION, Ending.REPORT])
def test_hooks_follow_a_run_to_its_ending(run, tmp_path, ending):
    hooks = Recorder()
    with Workers(1) as workers:
        result = complete_run(run, workers, hooks, new_folder_in=tmp_path, ending=ending)
    assert hooks.calls == ["start", 0, 1, "end"] and "fitness" in result.evaluation.measures
    assert (tmp_path / "avoidance-1" / "report.html").exists() == (ending is Ending.REPORT)


def test_a_stopped_run_is_saved_but_not_evaluated(run, tmp_path):
    hooks = Recorder(stop_at=1)
    with Workers(1) as workers:
        assert complete_run(run, workers, hooks).evaluation is None
    assert hooks.calls[-1] == "end" and load_checkpoint(tmp_path).scored == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["champion.bot.json", "checkpoint.json"]


def test_all_text_in_a_page_stays_text():
    text = '"><i>'
    section = Section(text, text, [Card(text, text, text)], [[text], [text, text]], text, picture=text)
    page = render_page(text, text, [section])
    assert "<i>" not in page and page.count("&#34;&gt;&lt;i&gt;") == 13
