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
from neurofrag.play.pilot import take_seat
from neurofrag.play.seat import Seat, decide, look, reset_seat
from neurofrag.play.stage import Stage, build_stage, traces_for
from neurofrag.sim.spawning import start
from neurofrag.sim.step import step
from neurofrag.sim.world import Tally, World


class Sitting(Struct):
    """A world and the bots that play in it."""

    world: World
    seats: Table[Seat]


@kernel
def begin(stage: Stage, sitting: Sitting, players: int, seed: int) -> None:
    start(stage.level, sitting.world, players, seed)
    for index in range(players):
        reset_seat(stage.level, sitting.seats[index], seed, index, 0)


@kernel
def advance(stage: Stage, sitting: Sitting, ticks: int) -> None:
    """Play some ticks, or none. Piloted seats are left with their readings for the next."""
    world, scene = sitting.world, sitting.world.scene
    _brief_pilots(stage, sitting)
    for _ in range(ticks):
        for index in range(scene.player_count):
            decide(stage.level, stage.graph, scene, scene.players[index], sitting.seats[index], world.commands[index])
        step(stage.level, world)
        _brief_pilots(stage, sitting)


@kernel
def _brief_pilots(stage: Stage, sitting: Sitting) -> None:
    scene = sitting.world.scene
    for index in range(scene.player_count):
        seat = sitting.seats[index]
        if is_piloted(seat.brain) and seat.senses.ticks * stage.level.rules.tick_ms <= scene.time:  # once a tick
            look(stage.level, stage.graph, scene, scene.players[index], seat)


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
        stage: Stage | None = None,
    ) -> None:
        if not 1 <= len(bots) <= MAX_PLAYERS:
            raise UserError(f"a match takes 1 to {MAX_PLAYERS} players, not {len(bots)}")
        self.arena, self.bots, self.seed, self.game = arena, list(bots), seed, bots[0].game
        self.stage = stage or build_stage(arena, self.game, traces_for(arena, bots))
        self.level = self.stage.level
        self.seats = Seat.table(len(bots))
        chosen = parse_limits(limits)
        pilots = [take_seat(seat, bot, chosen) for seat, bot in zip(self.seats, bots, strict=True)]
        self._pilots = [pilot for pilot in pilots if pilot]
        self.sitting = Sitting(seats=self.seats)
        self.world = self.sitting.world
        begin(self.stage, self.sitting, len(bots), seed)
        if self._pilots:
            advance(self.stage, self.sitting, 0)

    @property
    def names(self) -> list[str]:
        return [bot.name for bot in self.bots]

    def ticks_in(self, minutes: float) -> int:
        return round(minutes * 60_000 / self.stage.level.rules.tick_ms)

    def advance(self, ticks: int = 1) -> None:
        chunk = 1 if self._pilots else max(1, 50_000 // len(self.bots))  # Ctrl-C is noticed between calls
        for done in range(0, ticks, chunk):
            for pilot in self._pilots:
                pilot.steer()
            advance(self.stage, self.sitting, min(chunk, ticks - done))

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
            *(part for seat in self.seats for part in (seat.tremor, seat.memory, seat.senses, seat.own_view)),
        ]
