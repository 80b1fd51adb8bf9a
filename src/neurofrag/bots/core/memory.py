"""The state that is common to controllers that track an opponent and navigate. Each embeds it in its own."""

from neurofrag.bots.core.goals import Beliefs, Desires, reset_beliefs, update_beliefs
from neurofrag.bots.core.intent import Intent
from neurofrag.bots.core.rhythm import Rhythm, reset_rhythm, update_rhythm
from neurofrag.bots.core.team_memory import TeamMemory, update_team_memory
from neurofrag.bots.core.tracking import Track, is_engaged, reset_track, update_track
from neurofrag.bots.navigation.follow import Route, follow, has_given_up, reset_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Rng, Struct, kernel
from neurofrag.compiled.rng import reseed
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.view import View


class Memory(Struct):
    """What a bot knows of its opponent, its route, the map's items and its team."""

    rng: Rng
    rhythm: Rhythm
    intent: Intent
    track: Track
    desires: Desires
    route: Route
    beliefs: Beliefs
    team: TeamMemory


@kernel
def reset_memory(memory: Memory, level: Level, seed: int, stream: int, now: int) -> None:
    """Prepare a zeroed memory for a match."""
    reseed(memory.rng, seed, stream)
    reset_beliefs(level, memory.beliefs, now)
    reset_rhythm(memory.rhythm, memory.rng)


@kernel
def forget_last_life(memory: Memory, view: View) -> None:
    """Forget the opponent and the route. What it knows of the items still holds."""
    memory.intent.weapon = view.me.weapon
    reset_track(memory.track, view)
    reset_route(memory.route, view)


@kernel
def update_memory(memory: Memory, level: Level, graph: Graph, view: View) -> None:
    """Take in one tick's view, and work out the motion that follows the route."""
    update_rhythm(memory.rhythm, memory.rng, view.time)
    update_track(memory.track, view)
    update_beliefs(level, view, memory.route, memory.beliefs)
    if level.rules.game_type != GameType.FFA:
        update_team_memory(memory.team, level, graph, view)
    follow(level, graph, view, memory.route, memory.rng)
    memory.intent.give_up = has_given_up(memory.route, view.time) and not is_engaged(memory.track, view)
