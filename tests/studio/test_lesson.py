"""The first lesson without a page or a clock, so that a seed fixes its outcome."""

from types import SimpleNamespace

from scipy.stats import binomtest

from neurofrag.arena import load_arena
from neurofrag.matches.nero.battle import Battle
from neurofrag.studio.lesson import STEPS, Lesson, Progress
from neurofrag.studio.library import RECRUITS, Library
from neurofrag.train.nero.exercise import Enemy, Exercise, Sliders
from neurofrag.train.nero.trainer import NeroTrainer
from neurofrag.train.recipe_loader import nero_recipe

SEEDS = range(16)
SLIDERS_IN_STEP = {"Watch them evolve": Sliders(hit_target=1), "Run and gun": Sliders(hit_target=1, approach_enemy=1)}


def finishes(trainer, step, minutes):
    """Train for up to so many game minutes, and return whether the step ended."""
    for _ in range(6 * minutes):
        trainer.train(trainer.ticks_in(1 / 6))
        if step.done(Progress(trainer, saved=False, won=False)) >= 1:
            return True
    return False


def first_attempt(arena, library, seed):
    """Follow the lesson, and return "won", "not won", or "stalled" if it would have needed the enemy dragged closer."""
    trainer = NeroTrainer(arena, nero_recipe().recruits(seed), Exercise(), seed, library.team)
    for title, sliders in SLIDERS_IN_STEP.items():
        [step] = [step for step in STEPS if step.title == title]
        trainer.set_exercise(Exercise(sliders=sliders, enemies=[Enemy(kind="static", at=(0, 500))]))  # as on the page
        if not finishes(trainer, step, minutes=20):
            return "stalled"
    battle = Battle(arena, [trainer.team("first"), library.team(RECRUITS)], seed)
    return "won" if battle.finish()["winner"] == 0 else "not won"


def test_a_first_team_usually_beats_the_recruits_at_its_first_attempt(tmp_path):
    outcomes = [first_attempt(load_arena("field"), Library(tmp_path), seed) for seed in SEEDS]
    wins = outcomes.count("won")
    assert binomtest(wins, len(SEEDS)).proportion_ci(method="wilson").low > 0.5, outcomes


def test_a_step_stays_to_be_read_and_a_win_counts_after_a_restart(tmp_path):
    library = Library(tmp_path)
    trainer = NeroTrainer(load_arena("field"), nero_recipe().recruits(1), Exercise(), 1, library.team)
    trainer.stats = lambda: SimpleNamespace(reached=1, hits_dealt=99)
    titles = [step.title for step in STEPS]
    assert not Lesson(titles.index("Run and gun")).update(trainer)

    restarted = Lesson(titles.index("Into battle"))
    restarted.note_winner(RECRUITS)
    assert not restarted.update(trainer)
    restarted.note_winner("saved before.team.json")
    assert restarted.update(trainer) and titles[restarted.step] == "You won"
