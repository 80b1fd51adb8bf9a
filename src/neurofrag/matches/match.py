"""A match between bots, in the simulator."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from neurofrag.arena import Arena
from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.bots import Bot
from neurofrag.bots.entrant import distinct_names
from neurofrag.compiled import Struct, Table, all_values, local, own_values, shared_kernel
from neurofrag.errors import UserError
from neurofrag.game.hearing import ShotClusters, forget_clusters
from neurofrag.game.limits import Limits, parse_limits
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.matches.conditions import game_for, warn_of_conditions
from neurofrag.matches.levels import NavLevel, build_nav_level, traces_for
from neurofrag.matches.policy_runner import PolicyRunner, fill_slot
from neurofrag.matches.slot import BotSlot, act, fill_view, reset_slot, show_view
from neurofrag.matches.team_scores import FLAG_COLUMNS, team_rows
from neurofrag.seeds import check_seed
from neurofrag.sim.spawning import spawn_health, start
from neurofrag.sim.step import step
from neurofrag.sim.world import Tally, World
from neurofrag.workers.stopping import raise_if_stopped

_AGENT_STEPS_IN_A_CALL = 50_000  # Ctrl-C is noticed between calls


class MatchState(Struct):
    """A world and the bots that play in it."""

    world: World
    slots: Table[BotSlot]


@shared_kernel
def begin(nav_level: NavLevel, state: MatchState, seed: int) -> None:
    """Start a match with a player for each slot."""
    start(nav_level.level, state.world, len(state.slots), seed)
    for index in range(len(state.slots)):
        reset_slot(nav_level.level, state.slots[index], seed, index, 0)
        player = state.world.scene.players[index]
        player.handicap = state.slots[index].controller.handicap
        if player.handicap and player.alive:
            player.health = spawn_health(nav_level.level, player)


@shared_kernel
def advance(nav_level: NavLevel, state: MatchState, ticks: int) -> None:
    """Play some ticks, or none. External controllers are left having observed the next."""
    level = nav_level.level
    world = state.world
    scene = world.scene
    cache = local(ShotClusters)
    for tick in range(ticks + 1):
        playing = tick < ticks
        forget_clusters(cache)
        # Each stage runs for everyone in turn, so that its code stays in the processor's cache.
        for index in range(scene.player_count):
            if playing or state.slots[index].controller.observes_ahead:
                fill_view(level, scene, scene.players[index], cache, state.slots[index])
        for index in range(scene.player_count):
            if playing or state.slots[index].controller.observes_ahead:
                show_view(level, nav_level.graph, state.slots[index])
        if playing:
            for index in range(scene.player_count):
                act(level, nav_level.graph, scene.players[index], state.slots[index], world.commands[index])
            step(level, world)


def memory_of(state: MatchState) -> Iterator[memoryview]:
    """Yield all the memory that play changes."""
    yield from own_values(state.world)
    for slot in state.slots:
        yield from own_values(slot)
        yield from all_values(slot.controller.state)


class Match:
    """A match in the arena's mode, under the first Neuralbot's rules, or else the first bot's.

    In a team mode the first half of the bots is red. Each bot keeps its own limits unless `limits` is given.
    Passing `nav_level` saves building one, or sets other rules.
    """

    walls = ()
    is_over = False

    def __init__(
        self,
        arena: Arena,
        bots: Sequence[Bot],
        seed: int = 0,
        limits: Limits | str | None = None,
        nav_level: NavLevel | None = None,
    ) -> None:
        if not 1 <= len(bots) <= MAX_PLAYERS:
            raise UserError(f"a match takes 1 to {MAX_PLAYERS} players, not {len(bots)}")
        check_seed(seed)
        self.arena = arena
        self.bots = list(bots)
        self.seed = seed
        self.game = game_for(bots)
        if not nav_level:
            warn_of_conditions(bots, self.game, "this match")
        self.nav_level = nav_level or build_nav_level(arena, self.game, traces_for(arena, bots))
        self.level = self.nav_level.level
        self.slots = BotSlot.table(len(bots))
        self._limits = parse_limits(limits)
        self._runners: dict[int, PolicyRunner] = {}
        for index, bot in enumerate(bots):
            self._fill(index, bot)
        self.state = MatchState(slots=self.slots)
        self.world = self.state.world
        begin(self.nav_level, self.state, seed)
        if self._runners:
            advance(self.nav_level, self.state, 0)

    @cached_property
    def names(self) -> list[str]:
        return distinct_names(self.bots)

    def ticks_in(self, minutes: float) -> int:
        return round(minutes * 60_000 / self.level.rules.tick_ms)

    def advance(self, ticks: int = 1) -> None:
        """Play on for some ticks."""
        chunk = 1 if self._runners else _AGENT_STEPS_IN_A_CALL // len(self.bots)
        for done in range(0, ticks, chunk):
            raise_if_stopped()
            for runner in self._runners.values():
                runner.run()
            advance(self.nav_level, self.state, min(chunk, ticks - done))

    def play(self, minutes: float) -> list[dict[str, Any]]:
        """Play on for some game minutes, and return the scores."""
        self.advance(self.ticks_in(minutes))
        return self.scores()

    def scores(self) -> list[dict[str, Any]]:
        """Return each player's name and tally, in the order given."""
        fields = Tally.dtype.names or ()
        return [
            {"name": name, **{field: getattr(self.world.tallies[index], field) for field in fields}}
            | self._team_play_of(index)
            for index, name in enumerate(self.names)
        ]

    def _team_play_of(self, index: int) -> dict[str, Any]:
        if self.arena.mode == "ffa":
            return {}
        player = self.world.scene.players[index]
        deeds = {key: getattr(self.world.flag_tallies[index], key) for key in FLAG_COLUMNS if self.arena.mode == "ctf"}
        return {"team": TEAM_NAMES[player.team], "score": player.score, **deeds}

    def team_scores(self) -> list[int]:
        """Return red's score and blue's, or nothing in a free-for-all."""
        return [self.world.scene.teams[team].score for team in TEAM_NAMES if self.arena.mode != "ffa"]

    def finish(self, minutes: float) -> dict[str, Any]:
        players = self.play(minutes)
        return {"players": players} | ({"teams": team_rows(self.team_scores())} if self.team_scores() else {})

    def points(self) -> list[int]:
        return self.team_scores() or [score["kills"] - score["suicides"] for score in self.scores()]

    def replace_bot(self, index: int, bot: Bot) -> None:
        """Hand a player's body and score to another bot, in mid-match."""
        self._fill(index, bot)
        self.bots[index] = bot
        self.world.scene.players[index].handicap = self.slots[index].controller.handicap
        self.names = distinct_names(self.bots)
        reset_slot(self.level, self.slots[index], self.seed, index, self.world.scene.time)
        advance(self.nav_level, self.state, 0)

    def save(self) -> list[bytes]:
        """Return the whole state, for `restore` on a match of the same arena and bots. It is not a file format."""
        return [self._fingerprint(), *map(bytes, memory_of(self.state))]

    def restore(self, saved: list[bytes]) -> None:
        """Return to a saved state. One from another arena, or of other bots, is refused and changes nothing."""
        memory = list(memory_of(self.state))
        if saved[:1] != [self._fingerprint()] or list(map(len, saved[1:])) != list(map(len, memory)):
            raise UserError("this state was not saved from a match of the same arena, rules and bots")
        for part, data in zip(memory, saved[1:], strict=True):
            part[:] = data

    def _repr_html_(self) -> str:
        from neurofrag.matches.notebook import match_in_notebook  # Matplotlib is slow to import

        caption = f"{self.world.scene.time / 60_000:.3g} minutes on {self.arena.name}, seed {self.seed}"
        return match_in_notebook(caption, self.scores(), self.nav_level, self.world.scene)

    def _fill(self, index: int, bot: Bot) -> None:
        if runner := fill_slot(self.slots[index], bot, self._limits):
            self._runners[index] = runner
        else:
            self._runners.pop(index, None)

    def _fingerprint(self) -> bytes:
        """Return a hash of all that the state's indices refer to."""
        kinds = [slot.controller.kind for slot in self.slots]
        digest = hashlib.sha256(repr((self.arena.digest, len(self.nav_level.graph.trace_points), kinds)).encode())
        for constant in (self.level.rules, *(slot.controller.params for slot in self.slots)):
            for part in all_values(constant):
                digest.update(part)
        return digest.digest()
