"""What UT^2's network is worth: play it, and each constant move under the same filters, in the same duels.

python tools/constant_moves.py [BOT] [--against scripted] [--matches 200]
"""

import argparse

import numpy as np
from map_sets import MAP_SETS

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.ut2.state import Move
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.nets.surgery import with_outputs_held
from neurofrag.stats.shares import Share, difference_interval
from neurofrag.train.deathmatch.recipe import BotDesign, Phase
from neurofrag.train.deathmatch.scoring import COMPONENTS, Scorer
from neurofrag.workers.threads import Workers


def constant(network: Network, move: Move) -> Network:
    """Return a network that always wants one move, and strafes when that is banned. It never jumps."""
    values = dict.fromkeys(Move, -0.9) | {Move.STRAFE_LEFT: 0.5} | {move: 0.9}
    return with_outputs_held(network, {int(output): value for output, value in values.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="ut2")
    parser.add_argument("--against", default="scripted")
    parser.add_argument("--matches", type=int, default=200)
    options = parser.parse_args()
    bot = load_bot(options.bot)
    assert bot.network
    design = BotDesign.model_construct(**{key: getattr(bot, key) for key in BotDesign.model_fields})
    networks: dict[str, Network | None] = {"its network": bot.network, "random moves": None}
    networks |= {move.name.lower(): constant(bot.network, move) for move in Move if move != Move.JUMP}
    plan = Phase(opponents=["opponent"], duels=options.matches, duel_seconds=180)
    shares = {}
    with Workers() as workers:
        levels = LevelSet([load_arena(name) for name in MAP_SETS["generated"]], bot.game)
        scorer = Scorer(levels, {"opponent": load_bot(options.against)}, workers)
        episodes = scorer.schedule(plan, np.random.default_rng(1))
        for name, network in networks.items():
            outcomes = scorer.play_each(design, [network], episodes)[0]
            shares[name] = Share.of_matches(outcomes[:, [COMPONENTS.index("kills"), COMPONENTS.index("deaths")]])
            low, high = difference_interval(shares["its network"], shares[name])
            print(f"{name}: {shares[name]}; the network leads by {100 * low:+.1f} to {100 * high:+.1f}", flush=True)


if __name__ == "__main__":
    main()
