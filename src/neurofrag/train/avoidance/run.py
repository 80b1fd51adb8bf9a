"""Breeding, choosing and evaluating bots that avoid walls."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from neurofrag.arena.assembly import Spawn
from neurofrag.bots import Bot
from neurofrag.bots.controllers import new_controller
from neurofrag.bots.controllers.avoidance.spec import AvoidanceSpec
from neurofrag.bots.navigation.graph import ALL_DIRECTIONS
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.game.games import GAMES
from neurofrag.game.scene import Scene
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.outputs import FileKind
from neurofrag.recordings.replay import REPLAY_FILE
from neurofrag.schemas import Schema, validated
from neurofrag.train.assets import RunAssets
from neurofrag.train.avoidance.coverage import MOSTLY, ends_circling, squares
from neurofrag.train.avoidance.recipe import AvoidanceRecipe
from neurofrag.train.avoidance.trials import Costs, Course, is_fair_start, run_course
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.run import EVALUATING, FINAL, TRAINING, Evaluation, Run
from neurofrag.workers.stopping import stop_flag
from neurofrag.workers.threads import Workers

_FINALISTS = 8
_TRIES_PER_START = 200
_TEST_STARTS = 20
_FEWEST_TEST_STARTS = 3
_LARGE_LINKS = 5000
_TEST_SECONDS = 120


class _Extras(Schema):
    milestones: list[tuple[int, dict[str, Any]]] = []  # the best of generations 1, 2, 4, 8 ...


class _PortableCourse(NamedTuple):
    """A Course as plain data, which can be sent to a worker."""

    starts: Array
    ticks: int
    clearance: float


def _drive(level_set: LevelSet, job: tuple[list[Bot], list[_PortableCourse]]) -> Array:
    """Return each bot's Costs, summed over a course on each map."""
    bots, plans = job
    costs = Costs.table(len(bots))
    controller = new_controller("avoidance", bots[0].params.copy())
    for nav_level, plan in zip(level_set.nav_levels, plans, strict=True):
        course = Course(**plan._asdict(), stop=stop_flag())
        for bot, own in zip(bots, costs, strict=True):
            AvoidanceSpec().replace_network(controller, bot.network)
            run_course(nav_level.level, course, controller, own)
    return as_array(costs).copy()


class AvoidanceRun(Run[AvoidanceRecipe, Workers, Bot]):
    """A run that scores each generation from fresh starts, with no opponent."""

    shown_components = ("fitness", "near_wall", "reversals")

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        recipe = self.recipe
        self._finalists = [Network.from_dict(data, self._checkpoint_path) for data in checkpoint.finalists]
        self._milestones = list(validated(_Extras, self._own_extras, self._checkpoint_path).milestones)
        self._level_set = LevelSet(self.arenas, GAMES[recipe.bot.rules])
        recipe.population.check_fits(recipe.bot.rays + 1, 1)
        self._population = recipe.population.start(recipe.bot.rays + 1, 1, self.seed)
        self._untrained = self._population.ask()[0].network
        if checkpoint.population:
            self._population = ALGORITHMS[recipe.population.algorithm].from_state(
                checkpoint.population, self._checkpoint_path
            )
        milestones = [Network.from_dict(data, self._checkpoint_path) for _, data in self._milestones]
        self._check_shapes([self._population, *self._finalists, *milestones], recipe.bot.rays + 1, 1)
        self._check_size(self._population, recipe.population.size)

    @classmethod
    def files(cls, recipe: AvoidanceRecipe) -> dict[str, FileKind]:
        return super().files(recipe) | {f"{stage}.replay": REPLAY_FILE for stage in ("early", "middle", "late")}

    def prepare(self, workers: Workers) -> Workers:
        self._costs(workers, [self._untrained] * workers.count, self._courses(TRAINING, 1, 0.1))
        return workers

    def _checkpoint_fields(self) -> dict[str, Any]:
        finalists = [network.to_dict() for network in self._finalists]
        return {
            "population": self._population.state(),
            "finalists": finalists,
            "extras": {"milestones": self._milestones},
        }

    def status(self) -> str:
        return "best fitness {fitness:.3f} a tick, {near_wall:.1%} near a wall".format(**self.history[-1].components)

    @property
    def _test_starts(self) -> int:
        """The starts for the final and for evaluation. Large networks get fewer, or testing would outlast training."""
        links = len(self._untrained.flat.links)
        return min(_TEST_STARTS, max(_FEWEST_TEST_STARTS, _TEST_STARTS * _LARGE_LINKS // max(links, 1)))

    def _courses(self, stream: int, starts: int, seconds: float) -> list[_PortableCourse]:
        """Return a course of random fair starts for each map."""
        rng = self._rng(stream)
        courses = []
        scene = Scene()
        clearance = self.recipe.trial.clearance
        for arena, nav_level in zip(self.arenas, self._level_set.nav_levels, strict=True):
            waypoints = as_array(nav_level.graph.waypoints)
            origins = waypoints["origin"][(waypoints["walkable"] == ALL_DIRECTIONS) & (waypoints["risky"] == 0)]
            fair: list[Spawn] = []
            tries = _TRIES_PER_START * starts if len(origins) else 0
            for _ in range(tries):
                start = Spawn(origin=origins[rng.integers(len(origins))], yaw=rng.uniform(0, 360))
                if is_fair_start(nav_level.level, scene, start, clearance):
                    fair.append(start)
                if len(fair) == starts:
                    break
            else:
                raise UserError(f"{arena.name} has no open floor to start on, with a clearance of {clearance:g}")
            ticks = round(1000 * seconds / nav_level.level.rules.tick_ms)
            courses.append(_PortableCourse(as_array(Spawn.table_of(fair)).copy(), ticks, clearance))
        return courses

    def _costs(self, pool: Workers, networks: Sequence[Network], courses: list[_PortableCourse]) -> dict[str, Array]:
        """Return each network's `fitness`, and each of its Costs per tick."""
        jobs = [([self.recipe.bot.bot(each) for each in networks[rows]], courses) for rows in pool.cuts(len(networks))]
        costs = np.concatenate(list(pool.map(_drive, self._level_set, jobs)))
        means = {key: costs[key].astype(float) / _ticks(courses) for key in Costs.dtype.names or ()}
        weights = self.recipe.fitness
        penalty = weights.oscillation * means["reversals"] + weights.effort * means["effort"]
        return {"fitness": -penalty - weights.wall * means["near_wall"], **means}

    def _step(self, pool: Workers) -> int:
        candidates = self._population.ask()
        trial = self.recipe.trial
        courses = self._courses(TRAINING, trial.starts, trial.seconds)
        costs = self._costs(pool, [candidate.network for candidate in candidates], courses)
        for candidate, score in zip(candidates, costs["fitness"].tolist(), strict=True):
            self._population.tell(candidate.id, score)
        order = np.argsort(-costs["fitness"], kind="stable")
        self._finalists = [candidates[index].network for index in order[:_FINALISTS]]
        self.scored += 1
        if self.scored.bit_count() == 1:  # a power of two
            self._milestones.append((self.scored, self._finalists[0].to_dict()))
        components = {key: round(row[order[0]], 4) for key, row in costs.items()}
        self._record_generation(self._finalists[0], costs["fitness"], components)
        return len(candidates) * _ticks(courses)

    def champion(self, pool: Workers, final: bool) -> Bot:
        """Return the best bot so far. For the final choice, the leaders meet on more and longer runs."""
        networks = self._finalists or [self._untrained]
        best = 0
        if final:
            courses = self._courses(FINAL, self._test_starts, _TEST_SECONDS / 2)
            best = int(self._costs(pool, networks, courses)["fitness"].argmax())
        return self.recipe.bot.bot(networks[best])

    def stages_of_learning(self, champion: Bot) -> dict[str, tuple[int, Bot]]:
        """Return a generation and its best bot for each of `early`, `middle` and `late` in the run."""
        if not self._milestones:
            return {"late": (self.scored, champion)}
        stages = {}
        for name, wanted in [("early", 1), ("middle", self.scored / 8)]:
            generation, data = min(self._milestones, key=lambda milestone: abs(milestone[0] - wanted))
            stages[name] = generation, self.recipe.bot.bot(Network.from_dict(data, self._checkpoint_path))
        return stages | {"late": (self.scored, champion)}

    def evaluate(self, pool: Workers, champion: Bot) -> Evaluation:
        assert champion.network
        courses = self._courses(EVALUATING, self._test_starts, _TEST_SECONDS)
        covered = []
        visited = []
        circling = []
        means = {key: float(row[0]) for key, row in self._costs(pool, [champion.network], courses).items()}
        for nav_level, plan in zip(self._level_set.nav_levels, courses, strict=True):
            course = Course(**plan._asdict(), path=np.zeros((_ticks([plan]), 3)))
            run_course(nav_level.level, course, champion.new_controller(), Costs())
            floor = squares(as_array(nav_level.graph.waypoints)["origin"])
            for path in np.split(as_array(course.path), len(plan.starts)):
                visited.append(len(squares(path) & floor))
                covered.append(visited[-1] / len(floor))
                circling.append(ends_circling(path, len(floor)))
        contacts = means.pop("contacts") * 60 * courses[0].ticks / _TEST_SECONDS
        means |= {"contacts_per_minute": contacts, "area_covered": float(np.mean(covered))}
        means |= {"circling": float(np.mean(circling)), "squares_visited": float(np.mean(visited))}
        text = (
            "On unseen starts, the champion has a fitness of {fitness:.3f} a tick, is near a wall for {near_wall:.2%} "
            "of ticks, and covers {area_covered:.0%} of the floor in two minutes."
        )
        if means["circling"] > MOSTLY:
            text += " From {circling:.0%} of starts it ends up circling or stuck."
        return Evaluation(means, {"unseen_starts": means}, text.format(**means))


def _ticks(courses: list[_PortableCourse]) -> int:
    return sum(len(course.starts) * course.ticks for course in courses)
