"""What a bot keeps in mind beyond its `Memory`. It is kept up only for bots whose sensors or actions need it."""

from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.opponent import Opponent, begin_opponents_life, update_opponent
from neurofrag.bots.core.tracking import Lead
from neurofrag.bots.core.whereabouts import Whereabouts, scatter_to_spawns, update_whereabouts
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Struct, Vec3, kernel
from neurofrag.compiled.vectors import length
from neurofrag.game.level import Level
from neurofrag.game.scene import is_loaded
from neurofrag.game.view import View

_DROP_MS = 10_000  # for which a dropped weapon is remembered
_AT_THE_DROP = 24.0


class Knowledge(Struct):
    """The opponent's condition and whereabouts, a dropped weapon, and the choices that last from tick to tick."""

    is_needed: bool  # by its actions
    has_begun: bool
    opponent: Opponent
    whereabouts: Whereabouts
    dropped: int  # a weapon that it saw lying and lacks, or 0
    dropped_at: Vec3
    dropped_until: int
    cover_side: float  # these two sensors are renewed only now and then
    cover_behind: float
    cover_due: int
    lead: Lead
    is_watching: bool  # it looks toward the opponent's whereabouts, not along its route
    is_holding: bool  # it has chosen to stay where it is
    was_engaged: bool


@kernel
def update_knowledge(knowledge: Knowledge, level: Level, graph: Graph, view: View, memory: Memory) -> None:
    """Take in one tick's view. The memory must have done so already."""
    opponent = knowledge.opponent
    if not knowledge.has_begun:
        begin_opponents_life(level, opponent, opponent.born_at)
        opponent.hits = view.me.hits
        opponent.score = view.me.score
    update_opponent(level, view, memory.track, opponent)
    if not knowledge.has_begun or opponent.was_killed:
        scatter_to_spawns(level, graph, knowledge.whereabouts, memory.rng)
    knowledge.has_begun = True
    if not (memory.track.visible and memory.track.seen_at <= opponent.born_at):
        update_whereabouts(level, graph, view, memory.track, knowledge.whereabouts, memory.rng)
    if view.percept.dropped:
        knowledge.dropped = view.percept.dropped
        knowledge.dropped_at = view.percept.dropped_at
        knowledge.dropped_until = view.time + _DROP_MS
    is_gone = view.time > knowledge.dropped_until or length(knowledge.dropped_at - view.me.origin) < _AT_THE_DROP
    if is_gone or is_loaded(view.me, knowledge.dropped):
        knowledge.dropped = 0
