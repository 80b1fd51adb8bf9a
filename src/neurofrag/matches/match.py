"""A match between bots, in the simulator."""

from collections.abc import Sequence
from typing import Any

from neurofrag.arena import Arena
from neurofrag.bots import Bot
from neurofrag.bots.think import is_piloted
from neurofrag.compiled import Struct, Table, kernel
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits, parse_limits
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.matches.levels import NavLevel, build_nav_level, traces_for
from neurofrag.matches.policy_runner import fill_slot
from neurofrag.matches.slot import BotSlot, decide, look, reset_slot
from neurofrag.sim.spawning import start
from neurofrag.sim.step import step
from neurofrag.sim.world import Tally, World


class MatchState(Struct):
    """A world and the bots that play in it."""

    world: World
    slots: Table[BotSlot]


@kernel
def begin(nav_level: NavLevel, state: MatchState, players: int, seed: int) -> None:
    start(nav_level.level, state.world, players, seed)
    for index in range(players):
        reset_slot(nav_level.level, state.slots[index], seed, index, 0)


@kernel
def advance(nav_level: NavLevel, state: MatchState, ticks: int) -> None:
    """Play some ticks, or none. Piloted seats are left with their readings for the next."""
    world = state.world
    scene = state.world.scene
    _brief_pilots(nav_level, state)
    for _ in range(ticks):
        for index in range(scene.player_count):
            decide(
                nav_level.level, nav_level.graph, scene, scene.players[index], state.slots[index], world.commands[index]
            )
        step(nav_level.level, world)
        _brief_pilots(nav_level, state)


@kernel
def _brief_pilots(nav_level: NavLevel, state: MatchState) -> None:
    scene = state.world.scene
    for index in range(scene.player_count):
        slot = state.slots[index]
        if (
            is_piloted(slot.brain) and slot.perception.ticks * nav_level.level.rules.tick_ms <= scene.time
        ):  # once a tick
            look(nav_level.level, nav_level.graph, scene, scene.players[index], slot)


class Match:
    """A free-for-all under the first bot's rules. Each bot keeps its own limits unless `limits` is given.

    `stage` saves building one, or sets other rules.
    """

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
        self.arena = arena
        self.bots = list(bots)
        self.seed = seed
        self.game = bots[0].game
        self.nav_level = nav_level or build_nav_level(arena, self.game, traces_for(arena, bots))
        self.level = self.nav_level.level
        self.slots = BotSlot.table(len(bots))
        chosen = parse_limits(limits)
        pilots = [fill_slot(slot, bot, chosen) for slot, bot in zip(self.slots, bots, strict=True)]
        self._pilots = [pilot for pilot in pilots if pilot]
        self.state = MatchState(slots=self.slots)
        self.world = self.state.world
        begin(self.nav_level, self.state, len(bots), seed)
        if self._pilots:
            advance(self.nav_level, self.state, 0)

    @property
    def names(self) -> list[str]:
        return [bot.name for bot in self.bots]

    def ticks_in(self, minutes: float) -> int:
        return round(minutes * 60_000 / self.nav_level.level.rules.tick_ms)

    def advance(self, ticks: int = 1) -> None:
        chunk = 1 if self._pilots else max(1, 50_000 // len(self.bots))  # Ctrl-C is noticed between calls
        for done in range(0, ticks, chunk):
            for pilot in self._pilots:
                pilot.steer()
            advance(self.nav_level, self.state, min(chunk, ticks - done))

    def play(self, minutes: float) -> list[dict[str, Any]]:
        """Play on for some game minutes, and give the scores."""
        self.advance(self.ticks_in(minutes))
        return self.scores()

    def scores(self) -> list[dict[str, Any]]:
        """Each player's name and tally, in the order given."""
        fields = Tally.dtype.names or ()
        return [
            {"name": bot.name, **{field: getattr(self.world.tallies[index], field) for field in fields}}
            for index, bot in enumerate(self.bots)
        ]

    def save(self) -> list[bytes]:
        """The whole state, for `restore` on a match of the same arena and bots. It is not a file format."""
        return [bytes(part) for part in self._state()]

    def restore(self, saved: list[bytes]) -> None:
        for part, data in zip(self._state(), saved, strict=True):
            memoryview(part).cast("B")[:] = data

    def _state(self) -> list[Struct]:
        return [
            self.world,
            *(part for slot in self.slots for part in (slot.tremor, slot.memory, slot.perception, slot.own_view)),
        ]
