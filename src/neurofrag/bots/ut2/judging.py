"""Pretending to judge. The verdicts are mostly guesses; what matters is being seen to make them."""

from neurofrag.bots.brain import Memory
from neurofrag.bots.ut2.state import ACQUAINTANCES, Acquaintance, Manner
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import length
from neurofrag.game.rules import JUDGING_GUN
from neurofrag.game.view import View

_PATIENCE = 25  # decisions with a player in sight before a first judgement; the original's matches were longer


@kernel
def acquaintance(memory: Memory) -> Acquaintance:
    """The target."""
    return memory.ut2.others[memory.track.enemy.id % ACQUAINTANCES]


@kernel
def is_judgement_due(manner: Manner, view: View, memory: Memory) -> bool:
    other = acquaintance(memory)
    if other.watched < _PATIENCE * (other.judged + 1) ** 2:
        return False
    chance = (1.0 - 0.97 ** (other.watched - _PATIENCE)) * min((view.time - memory.ut2.began) / manner.match_ms, 1.0)
    return uniform(memory.rng) < ((1.0 + chance) / 2.0 if memory.track.enemy.weapon == JUDGING_GUN else chance)


@kernel
def verdict(memory: Memory) -> bool:
    """Whether to call the target human."""
    other = acquaintance(memory)
    enemy = memory.track.enemy
    if other.judged or enemy.weapon == JUDGING_GUN or length(enemy.velocity) < 20.0:
        return not other.human if other.judged else enemy.weapon == JUDGING_GUN
    met = unjudged = humans = 0
    for index in range(ACQUAINTANCES):
        each = memory.ut2.others[index]
        met = met + (each.seen_at > 0)
        unjudged = unjudged + (each.seen_at > 0 and each.judged == 0)
        humans += each.judged > 0 and each.human
    return uniform(memory.rng) < 1.35 * (met / 2.0 - humans) / max(unjudged, 1)
