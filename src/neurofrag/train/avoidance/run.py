"""An avoidance run."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.arena.assembly import Spawn
from neurofrag.arena.solids import Array
from neurofrag.bots import Bot
from neurofrag.bots.bot import fitted
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.files import Schema, validated
from neurofrag.game.games import GAMES
from neurofrag.game.scene import Scene
from neurofrag.nets import Network
from neurofrag.play.stage import Stage, build_stage
from neurofrag.train.avoidance.recipe import AvoidanceRecipe
from neurofrag.train.avoidance.trials import Costs, Course, is_fair_start, run_course
from neurofrag.train.base_run import ASSESSING, FINAL, TRAINING, BaseRun, Verdict
from neurofrag.train.checkpoint import Checkpoint

_AREA_CELL = 128
_TEST_STARTS = 20
_TEST_SECONDS = 120


class _Extras(Schema):
    milestones: list[tuple[int, dict[str, Any]]] = []  # the best of generations 1, 2, 4, 8 ...


class AvoidanceRun(BaseRun[AvoidanceRecipe, ThreadPoolExecutor]):
    def __init__(self, checkpoint: Checkpoint, recipe: AvoidanceRecipe, folder: Path) -> None:
        super().__init__(checkpoint, recipe, folder)
        self._finalists = [Network.from_dict(data, self._source) for data in checkpoint.finalists]
        self._milestones = list(validated(_Extras, checkpoint.extras, self._source).milestones)
        self._stages: list[Stage] = []

    @contextmanager
    def prepare(self, workers: int) -> Iterator[ThreadPoolExecutor]:
        design, saved = self.recipe.population, self._start.population
        self._stages = [build_stage(arena, GAMES[self.recipe.bot.rules]) for arena in self.arenas]
        self._population = design.start(self.recipe.bot.rays + 1, 1, self.seed)
        self._untrained = self._population.ask()[0].network
        self._template = self.recipe.bot.bot(self._untrained).brain
        if saved:
            self._population = ALGORITHMS[design.algorithm].from_state(saved, self._source)
        with ThreadPoolExecutor(workers) as pool:
            self._costs(pool, [self._untrained], self._courses(TRAINING, 1, 0.1))
            yield pool

    def _state(self) -> dict[str, Any]:
        if not self._stages:
            return {}
        finalists = [network.to_dict() for network in self._finalists]
        return {
            "population": self._population.state(),
            "finalists": finalists,
            "extras": {"milestones": self._milestones},
        }

    def status(self) -> str:
        return f"best fitness {self.history[-1].best:.3f} a tick, {self.history[-1].components['near_wall']:.1%} near a wall"

    def _courses(self, stream: int, starts: int, seconds: float) -> list[Course]:
        """One for each map."""
        rng, courses, scene, clearance = self._rng(stream), [], Scene(), self.recipe.trial.clearance
        for arena, stage in zip(self.arenas, self._stages, strict=True):
            waypoints = as_array(stage.graph.waypoints)
            origins = waypoints["origin"][(waypoints["walkable"] == 255) & (waypoints["risky"] == 0)]
            fair: list[Spawn] = []
            for _ in range(200 * starts * bool(len(origins))):
                start = Spawn(origin=origins[rng.integers(len(origins))], yaw=rng.uniform(0, 360))
                fair += [start] * is_fair_start(stage.level, scene, start, clearance)
                if len(fair) == starts:
                    break
            else:
                raise UserError(f"{arena.name} has no open floor to start on, with a clearance of {clearance:g}")
            ticks = round(1000 * seconds / stage.level.rules.tick_ms)
            courses.append(Course(starts=Spawn.table_of(fair), ticks=ticks, clearance=clearance))
        return courses

    def _costs(self, pool: ThreadPoolExecutor, networks: Sequence[Network], courses: list[Course]) -> dict[str, Array]:
        """Each of Costs per tick, and `fitness`, for each network."""
        costs = Costs.table(len(networks))

        def run(network: Network, own: Costs) -> None:
            brain = self._template.copy()
            brain.network = fitted(network)
            for stage, course in zip(self._stages, courses, strict=True):
                run_course(stage.level, course, brain, own)

        list(pool.map(run, networks, costs))
        means = {key: as_array(costs)[key].astype(float) / _ticks(courses) for key in Costs.dtype.names or ()}
        weights = self.recipe.fitness
        penalty = weights.oscillation * means["reversals"] + weights.effort * means["effort"]
        return {"fitness": -penalty - weights.wall * means["near_wall"], **means}

    def _step(self, pool: ThreadPoolExecutor) -> int:
        candidates, trial = self._population.ask(), self.recipe.trial
        courses = self._courses(TRAINING, trial.starts, trial.seconds)
        costs = self._costs(pool, [candidate.network for candidate in candidates], courses)
        for candidate, score in zip(candidates, costs["fitness"].tolist(), strict=True):
            self._population.tell(candidate.id, score)
        order = np.argsort(-costs["fitness"], kind="stable")
        self._finalists = [candidates[index].network for index in order[:8]]
        self.scored += 1
        if self.scored.bit_count() == 1:
            self._milestones.append((self.scored, self._finalists[0].to_dict()))
        self._note(self._finalists[0], costs["fitness"], {key: round(row[order[0]], 4) for key, row in costs.items()})
        return len(candidates) * _ticks(courses)

    def _champion(self, pool: ThreadPoolExecutor, final: bool) -> Bot:
        """In the end, the leaders meet on more and longer runs."""
        networks, best = self._finalists or [self._untrained], 0
        if final:
            best = self._costs(pool, networks, self._courses(FINAL, _TEST_STARTS, _TEST_SECONDS / 2))[
                "fitness"
            ].argmax()
        return self.recipe.bot.bot(networks[best])

    def stages_of_learning(self, champion: Bot) -> dict[str, tuple[int, Bot]]:
        stages = {}
        for name, wanted in [("early", 1), ("middle", self.scored / 8)] if self._milestones else ():
            generation, data = min(self._milestones, key=lambda milestone: abs(milestone[0] - wanted))
            stages[name] = generation, self.recipe.bot.bot(Network.from_dict(data, self._source))
        return stages | {"late": (self.scored, champion)}

    def judge(self, pool: ThreadPoolExecutor, champion: Bot) -> Verdict:
        assert champion.network
        courses, covered = self._courses(ASSESSING, _TEST_STARTS, _TEST_SECONDS), []
        for course in courses:
            course.path = np.zeros((_ticks([course]), 3))
        means = {key: float(row[0]) for key, row in self._costs(pool, [champion.network], courses).items()}
        for stage, course in zip(self._stages, courses, strict=True):
            floor = _cells(as_array(stage.graph.waypoints)["origin"])
            covered += [
                len(_cells(path) & floor) / len(floor) for path in np.split(as_array(course.path), _TEST_STARTS)
            ]
        contacts = means.pop("contacts") * 60 * courses[0].ticks / _TEST_SECONDS
        means |= {"contacts_per_minute": contacts, "area_covered": float(np.mean(covered))}
        text = (
            "On unseen starts, the champion has a fitness of {fitness:.3f} a tick, is near a wall for {near_wall:.2%} "
            "of ticks, and covers {area_covered:.0%} of the floor in two minutes."
        )
        return Verdict(means, {"unseen_starts": means}, text.format(**means))


def _ticks(courses: list[Course]) -> int:
    return sum(len(course.starts) * course.ticks for course in courses)


def _cells(points: Array) -> set[tuple[int, ...]]:
    return set(map(tuple, (points[:, :2] // _AREA_CELL).astype(int).tolist()))
