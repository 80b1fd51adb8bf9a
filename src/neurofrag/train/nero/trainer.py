"""A team in training: everyone plays, and rtNEAT replaces one brain at a time."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from neurofrag.arena import Arena
from neurofrag.bots.controllers.nero.agent import MAX_VALUES, Agent, AgentKind, Drone
from neurofrag.bots.controllers.nero.team import Team, agent_with
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.evolve import RtNeat
from neurofrag.game.nero import NERO
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.matches.nero.field import Field, Member
from neurofrag.matches.nero.loop import FitnessRecord, Slider, SpawnSpec
from neurofrag.nets import Network
from neurofrag.train.nero.exercise import Enemy, Exercise

_TRAINEES = 1  # the numbers of the two teams
_ENEMIES = 2
_SCATTER = 48.0
_ROVER_PATROL = 500.0


def z_scored(components: Array, eligible: Array, sliders: Sequence[float]) -> Array:
    """Return each eligible brain's weighted sum of z-scores, raised to be at least 0, and NaN for the others."""
    fitness = np.full(len(components), np.nan)
    if eligible.any():
        own = components[eligible].astype(float)
        spread = own.std(axis=0)
        z_scores = (own - own.mean(axis=0)) / np.where(spread > 1e-9, spread, np.inf)
        scores = (z_scores * sliders).sum(axis=1)
        fitness[eligible] = scores - min(scores.min(), 0)
    return fitness


class ExerciseStats(NamedTuple):
    """How a team does in an exercise, as means over each trainee's last whole life."""

    reached: float  # the share that came near an enemy or the flag
    hits_on_the_way: float
    hits_taken: float
    hits_dealt: float
    enemy_distance: float


class ExerciseRunner(Field):
    """Brains that go through an exercise, life after life. Nobody dies, so all are judged on a whole lifetime."""

    def __init__(
        self, arena: Arena, brains: Sequence[Network], exercise: Exercise, seed: int, teams: Callable[[str], Team]
    ) -> None:
        super().__init__(arena, NERO, seed)
        self.size = len(brains)  # the trainees come first among the members
        self._teams = teams
        self.exercise = Exercise()
        self.state.records = FitnessRecord.table(self.size)
        self.state.forgetting = 2
        self.records = as_array(self.state.records)
        self.set_members(0, [self._trainee(slot, brain) for slot, brain in enumerate(brains)])
        self.set_exercise(exercise)
        self.advance(0)

    def _spawn_spec(self) -> SpawnSpec:
        return SpawnSpec(origin=self.standing_at(self.exercise.spawn), scatter=_SCATTER, team=_TRAINEES)

    def _trainee(self, slot: int, brain: Network) -> Member:
        if brain.size > MAX_VALUES:
            raise UserError(f"a brain has outgrown the limit of {MAX_VALUES} inputs and neurons")
        return Member(f"agent {slot + 1}", agent_with(brain, "nero"), self._spawn_spec())

    def _members_of(self, enemy: Enemy) -> list[Member]:
        """Return the players that one of an exercise's enemies stands for."""
        origin = self.standing_at(enemy.at)
        if enemy.kind == "team":
            team = self._teams(enemy.team)
            spawn_spec = SpawnSpec(origin=origin, scatter=2 * _SCATTER, team=_ENEMIES)
            return [Member(team.name, agent, spawn_spec) for agent in team.agents(enemy.count)]
        armed = enemy.kind == "turret"
        usual_patrol = _ROVER_PATROL if enemy.kind == "rover" else 0.0
        patrol = usual_patrol if enemy.patrol is None else enemy.patrol
        drone = Drone(
            home=origin, yaw=enemy.yaw, arc=enemy.arc * armed, patrol=patrol, armed=armed, tracks=enemy.tracks
        )
        agent = Agent(kind=AgentKind.DRONE, drone=drone)
        return [Member(enemy.kind, agent, SpawnSpec(origin=origin, yaw=enemy.yaw, team=_ENEMIES))]

    def set_exercise(self, exercise: Exercise) -> None:
        """Set the field up for an exercise at once. If it is refused, nothing changes."""
        self.check_inside(exercise.spawn, "the spawn point")
        for enemy in exercise.enemies:
            self.check_inside(enemy.at, "an enemy")
        changed = exercise.enemies != self.exercise.enemies
        enemies = [member for enemy in exercise.enemies if changed for member in self._members_of(enemy)]
        if self.size + len(enemies) > MAX_PLAYERS:
            raise UserError(f"a field holds at most {MAX_PLAYERS} agents and enemies")
        self.set_walls(exercise.walls)
        self.set_flag(exercise.flag)
        if changed:
            self.set_members(self.size, enemies)
        self.exercise = exercise
        self.level.rules.friendly_fire = exercise.friendly_fire
        self.state.lifetime_ticks = self.ticks_in(exercise.lifetime / 60)
        as_array(self.state.spawn_specs)["origin"][: self.size] = tuple(self._spawn_spec().origin)

    def stats(self) -> ExerciseStats:
        """Return the means over each trainee's last whole life."""
        last = self.records["last"]
        components = last["components"].mean(axis=0).tolist()
        ticks = max(last["ticks"].mean(), 1)
        return ExerciseStats(
            reached=float(last["reached"].mean()),
            hits_on_the_way=float(last["hits_on_the_way"].mean()),
            hits_taken=abs(components[Slider.AVOID_FIRE]),
            hits_dealt=components[Slider.HIT_TARGET],
            enemy_distance=float(abs(components[Slider.APPROACH_ENEMY]) / ticks),
        )


class NeroTrainer(ExerciseRunner):
    """A field on which rtNEAT replaces the trainees' brains while they play."""

    def __init__(
        self, arena: Arena, population: RtNeat, exercise: Exercise, seed: int, teams: Callable[[str], Team]
    ) -> None:
        super().__init__(arena, [candidate.network for candidate in population.candidates], exercise, seed, teams)
        self.population = population
        self.state.forgetting = population.settings.forgetting
        self._until_birth = 0.0

    def fitness(self) -> Array:
        """Return each trainee's fitness by the sliders as they are now, or NaN if it is too young."""
        eligible = self.records["lifetimes"] >= self.population.settings.maturity
        return z_scored(self.records["remembered"], eligible, self.exercise.sliders.weights())

    def train(self, ticks: int) -> None:
        """Play so many ticks, replacing a brain at each of rtNEAT's intervals."""
        while ticks > 0:
            if self._until_birth <= 0:
                self._until_birth += self.population.interval(self.state.lifetime_ticks)
                if any(self.exercise.sliders.weights()):  # with nothing rewarded, nothing is replaced
                    self._restart_trainee(self.population.replace(self.fitness()))
            run = min(ticks, int(np.ceil(self._until_birth)))
            self.advance(run)
            ticks -= run
            self._until_birth -= run

    def _restart_trainee(self, slot: int | None) -> None:
        """Give a slot the population's present brain for it, and a clean record."""
        if slot is not None:
            self.replace_member(slot, self._trainee(slot, self.population.candidate(slot).network))
            self.records["lifetimes"][slot] = 0
            self.records["present"][slot] = 0

    def smite(self, slot: int) -> None:
        """Replace one trainee's brain now."""
        self._restart_trainee(self.population.replace(self.fitness(), slot))

    def converge(self, slot: int) -> None:
        """Make every brain a variation of one trainee's."""
        self.population.converge(slot)
        self._restart_all()

    def adopt(self, team: Team) -> None:
        """Replace the population's brains with a saved team's."""
        if team.controller != "nero":
            raise UserError(f"{team.name} is an OpenNERO team, which can fight here but cannot be trained")
        self.population.adopt(team.brains)
        self._restart_all()

    def _restart_all(self) -> None:
        for each in range(self.size):
            self._restart_trainee(each)

    def team(self, name: str, origin: dict[str, Any] | None = None) -> Team:
        """Return the trainees as a team, best first and the unproven last."""
        order = np.argsort(-np.nan_to_num(self.fitness(), nan=-1), kind="stable").tolist()
        return Team(name, [self.population.candidate(slot).network for slot in order], origin=origin or {})
