"""Pretending to judge. The verdicts are mostly guesses; what matters is being seen to make them."""

from neurofrag.bots.controllers.ut2.state import KNOWN_PLAYERS, KnownPlayer, Ut2Params, Ut2State
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import length
from neurofrag.game.rules import JUDGING_GUN
from neurofrag.game.view import View

_PATIENCE = 25  # decisions with a player in sight before a first judgement; the original's matches were longer


@kernel
def known_target(state: Ut2State) -> KnownPlayer:
    """Return what the bot remembers of the player that it is tracking."""
    return state.others[state.memory.track.enemy.id % KNOWN_PLAYERS]


@kernel
def is_judgement_due(params: Ut2Params, view: View, state: Ut2State) -> bool:
    """Draw whether to judge the target now. It gets likelier with watching, and as the match goes on."""
    other = known_target(state)
    if other.watched < _PATIENCE * (other.judged + 1) ** 2:
        return False
    elapsed = min((view.time - state.match_began) / params.match_ms, 1.0)
    chance = (1.0 - 0.97 ** (other.watched - _PATIENCE)) * elapsed
    if state.memory.track.enemy.weapon == JUDGING_GUN:
        chance = (1.0 + chance) / 2.0
    return uniform(state.memory.rng) < chance


@kernel
def draw_verdict(state: Ut2State) -> bool:
    """Return whether to call the target human. A guess aims to call half of the players so."""
    other = known_target(state)
    enemy = state.memory.track.enemy
    if other.judged:
        return not other.human
    if enemy.weapon == JUDGING_GUN or length(enemy.velocity) < 20.0:
        return enemy.weapon == JUDGING_GUN
    met = unjudged = humans = 0
    for index in range(KNOWN_PLAYERS):
        each = state.others[index]
        met += each.seen_at > 0
        unjudged += each.seen_at > 0 and each.judged == 0
        humans += each.judged > 0 and each.human
    return uniform(state.memory.rng) < 1.35 * (met / 2.0 - humans) / max(unjudged, 1)
