"""Team against team, without learning."""

from collections.abc import Sequence
from typing import Any

from neurofrag.arena import Arena
from neurofrag.bots.controllers.nero.team import TEAM_SIZE, Team
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.game.nero import HIT, NERO, OPENNERO, OPENNERO_UNIT
from neurofrag.game.rules import Game
from neurofrag.matches.nero.field import Field, Member
from neurofrag.matches.nero.loop import SpawnSpec
from neurofrag.matches.walls import Wall
from neurofrag.workers.stopping import raise_if_stopped

MINUTES = 5
COLUMNS = ("name", "survivors", "kills", "hits")
_MIDDLE_WALL = Wall(at=(0, 0), length=200 * OPENNERO_UNIT, thickness=4 * OPENNERO_UNIT)


class Battle(Field):
    """A battle of two teams. With an OpenNERO team in it, it is fought under the rules of 2011, round their wall.

    A side that is wiped out loses. Otherwise most survivors win, or under the rules of 2011 most damage dealt.
    """

    def __init__(self, arena: Arena, teams: Sequence[Team], seed: int, walls: Sequence[Wall] | None = None) -> None:
        if len(teams) != 2 or len(arena.spawns) < 2:
            raise UserError("a battle needs two teams, and a map with two spawn points")
        old_rules = any(team.controller == "opennero" for team in teams)
        super().__init__(arena, OPENNERO if old_rules else NERO, seed)
        self.teams = teams
        members = []
        for side, team in enumerate(teams):
            origin = arena.spawns[(side + seed) % 2].origin
            spawn_spec = SpawnSpec(
                origin=self.standing_at((origin.x, origin.y)), scatter=80 if old_rules else 200, team=side + 1
            )
            members.append(
                [Member(f"{team.name} {n}", agent, spawn_spec) for n, agent in enumerate(team.agents(TEAM_SIZE), 1)]
            )
        self.set_members(0, [member for pair in zip(*members, strict=True) for member in pair])  # sides alternate
        usual_walls = [_MIDDLE_WALL] if old_rules else []
        self.set_walls(usual_walls if walls is None else walls)
        self.advance(0)

    @property
    def survivors(self) -> list[int]:
        alive = as_array(self.world.scene.players)["alive"][: 2 * TEAM_SIZE]
        return [int(alive[side::2].sum()) for side in range(2)]

    @property
    def is_over(self) -> bool:
        return not all(self.survivors)

    def finish(self, minutes: float = MINUTES) -> dict[str, Any]:
        left = self.ticks_in(minutes)
        while left > 0 and not self.is_over:
            raise_if_stopped()
            self.advance(min(left, 20))
            left -= 20
        return self.result()

    def points(self) -> list[int]:
        winner = self.result()["winner"]
        return [int(side == winner) for side in range(2)]

    def result(self) -> dict[str, Any]:
        """Return the rules, each side's totals, and the winner's number, which is None in a draw."""
        tallies = as_array(self.world.tallies)[: 2 * TEAM_SIZE]
        survivors = self.survivors
        sides: list[dict[str, Any]] = [
            {
                "name": team.name,
                "survivors": survivors[side],
                "hits": int(tallies["damage_dealt"][side::2].sum()) // HIT,
            }
            | {key: int(tallies[key][side::2].sum()) for key in ("kills", "deaths", "suicides")}
            for side, team in enumerate(self.teams)
        ]
        return outcome_of(self.game, sides)


def outcome_of(game: Game, sides: list[dict[str, Any]]) -> dict[str, Any]:
    """Return a battle's result, given each side's `survivors` and `hits`."""
    key = "hits" if game is OPENNERO and all(side["survivors"] for side in sides) else "survivors"
    lead = sides[0][key] - sides[1][key]
    return {"rules": game.name, "winner": int(lead < 0) if lead else None, "players": sides}
