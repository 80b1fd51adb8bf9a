"""What the inspector shows of one player: some facts, and its network at work."""

import functools
from collections.abc import Sequence

from neurofrag.bots import Bot
from neurofrag.bots.controllers import spec_of
from neurofrag.compiled import Table, as_array
from neurofrag.matches.match import Match
from neurofrag.nets import Network
from neurofrag.studio.protocol import Detail, LinkRow, NetworkInfo

_MAX_LINKS = 250


@functools.lru_cache(256)
def _strongest_links(network: Network) -> list[LinkRow]:
    links = sorted((LinkRow(*link) for link in network.links()), key=lambda link: abs(link.weight))
    return [link._replace(weight=round(link.weight, 2)) for link in links[-_MAX_LINKS:]]


def network_info(network: Network, sensors: Sequence[str], actions: Sequence[str], values: Table[float]) -> NetworkInfo:
    """Return a network's strongest links, and the present values of its inputs and neurons."""
    return NetworkInfo(
        sensors=sensors,
        actions=actions,
        outputs=network.output_indices,
        values=as_array(values)[: network.size].copy(),
        links=_strongest_links(network),
    )


def inspect_slot(match: Match, slot: int, bot: Bot) -> Detail:
    """Return the details of the bot that plays in this slot of a match."""
    body = match.world.scene.players[slot]
    tally = match.world.tallies[slot]
    controller = match.slots[slot].controller
    spec = spec_of(controller)
    detail = Detail(
        facts={
            "controller": spec.name,
            **spec.describe(controller.state),
            "health": max(body.health, 0),
            "armor": body.armor,
            "kills": tally.kills,
            "deaths": tally.deaths,
        }
    )
    values = spec.network_values(controller.state)
    if bot.network and values:
        detail["network"] = network_info(bot.network, bot.sensors, bot.actions, values)
    return detail
