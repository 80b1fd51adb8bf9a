"""Ablation: what each group of a bot's sensors and actions is worth, by playing the same matches without it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.core.controller import FlatNetworkSpec, Group
from neurofrag.bots.core.inputs import parts_of
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.nets.surgery import with_inputs_held, with_outputs, with_outputs_held, without_recurrence
from neurofrag.stats.shares import Share, difference_interval, headings_of
from neurofrag.train.deathmatch.recipe import BotDesign, Phase, matches_any
from neurofrag.train.deathmatch.scoring import Scorer

CUT = "cut"
HELD = "held"
_SAMPLED_TICKS = 24_000  # in all, from which the means come
_TICKS_BETWEEN_SAMPLES = 6
_FIGHTING = "enemy.visible"


class Variant(NamedTuple):
    """How a bot did without one group."""

    group: str
    how: str  # CUT or HELD
    share: Share
    worth: float | None  # the whole bot's share less this one's
    interval: tuple[float, float]

    def to_dict(self, mode: str) -> dict[str, Any]:
        difference = {"worth": self.worth, "worth_interval": list(self.interval)}
        return {"group": self.group, "how": self.how, **self.share.to_dict(mode), **difference}

    def cells(self) -> list[object]:
        """Return its row of the ablation's table."""
        share = "-" if self.share.share is None else f"{self.share.share:.1%}"
        worth = "-" if self.worth is None else f"{100 * self.worth:+.1f}"
        low, high = self.interval
        return [self.group, self.how, *self.share, share, worth, f"{100 * low:+.1f} to {100 * high:+.1f}"]


LEGEND = (
    "Worth is the points of the share that are lost. What is held stays at its mean. "
    "An action that is cut reads 0, or is left to its hand-written rule if it has one."
)


class Ablation(NamedTuple):
    """How a bot did whole, and without each group."""

    whole: Share
    variants: list[Variant]
    mode: str

    def to_dict(self) -> dict[str, Any]:
        return {**self.whole.to_dict(self.mode), "groups": [variant.to_dict(self.mode) for variant in self.variants]}

    def table(self) -> list[list[object]]:
        """Return the headings, and a row for each variant."""
        headings: list[object] = ["without", "how", *headings_of(self.mode), "worth", "95% interval"]
        return [headings, *(variant.cells() for variant in self.variants)]


def groups_of(bot: Bot) -> list[Group]:
    """Return the groups that a bot has some part of. Refuse a bot that cannot be ablated."""
    spec = bot.spec
    if bot.policy or not bot.network:
        raise UserError(f"{bot.name} has no network, so there is nothing to ablate")
    if not isinstance(spec, FlatNetworkSpec) or not spec.components:
        raise UserError(f"{bot.name} is a {bot.controller} bot; only deathmatch, raw and ut2 bots can be ablated")
    is_recurrent = any(source >= target for source, target, _ in bot.network.links())
    return [group for group in spec.groups if any(_members(bot, group)) or (group.recurrent and is_recurrent)]


def _members(bot: Bot, group: Group) -> tuple[list[int], list[int]]:
    """Return the numbers of a bot's sensors and actions that are in a group. A gated sensor goes with what it gates."""
    sensors = [n for n, name in enumerate(bot.sensors) if matches_any(parts_of(name)[0], list(group.sensors))]
    return sensors, [n for n, name in enumerate(bot.actions) if matches_any(name, list(group.actions))]


def _sampled_values(scorer: Scorer, plan: Phase, bots: list[Bot], seed: int, ticks: int) -> Array:
    """Return rows of the values of the first bot's inputs and neurons, from matches on each map."""
    rows = []
    levels = scorer.level_set
    places = scorer.places_for(plan).tolist()
    for index in places:
        match = Match(levels.arenas[index], bots, seed, nav_level=levels.nav_levels[index])
        values = as_array(bots[0].spec.network_values(match.slots[0].controller.state))  # type: ignore[arg-type]
        for _ in range(max(ticks // _TICKS_BETWEEN_SAMPLES // len(places), 1)):
            match.advance(_TICKS_BETWEEN_SAMPLES)
            if match.world.scene.players[0].alive:
                rows.append(values.copy())
    return np.array(rows or [np.zeros_like(values)])


def _variants(bot: Bot, group: Group, samples: Array) -> Iterator[tuple[str, Bot]]:
    """Yield the ways of taking a group away: its sensors are held, and its actions are cut, or else held."""
    assert bot.network
    sensors, actions = _members(bot, group)
    network = with_inputs_held(bot.network, {number: float(samples[:, number].mean()) for number in sensors})
    if group.recurrent:
        network = without_recurrence(network)
    kept = [number for number in range(len(bot.actions)) if number not in actions]
    if not actions:
        yield CUT if group.recurrent else HELD, replace(bot, network=network)
        return
    if kept:
        yield CUT, replace(bot, actions=[bot.actions[number] for number in kept], network=with_outputs(network, kept))
    if not (sensors or group.recurrent):
        if (
            group.in_fights
            and _FIGHTING in bot.sensors
            and (in_sight := samples[:, bot.sensors.index(_FIGHTING)] > 0).any()
        ):
            samples = samples[in_sight]
        means = samples[:, bot.network.output_indices].clip(-1, 1).mean(axis=0)
        yield (
            HELD,
            replace(bot, network=with_outputs_held(network, {number: float(means[number]) for number in actions})),
        )


def ablate(
    scorer: Scorer,
    bot: Bot,
    plan: Phase,
    rng: np.random.Generator,
    on_variant: Callable[[Variant], None] = lambda variant: None,
) -> Ablation:
    """Play a bot, and each variant of it, in the same duels of a plan."""
    groups = groups_of(bot)
    episodes = scorer.schedule(plan, rng)

    def play(variant: Bot) -> Share:
        design = BotDesign.model_construct(**{key: getattr(variant, key) for key in BotDesign.model_fields})
        return scorer.share_of(design, variant.network, episodes)

    whole = play(bot)
    ticks = min(_SAMPLED_TICKS, int(episodes["ticks"].sum()))
    sides = [bot] * plan.team_size + [scorer.opponents[plan.opponents[0]]] * plan.team_size
    samples = _sampled_values(scorer, plan, sides, int(rng.integers(1 << 31)), ticks)
    variants = []
    for group in groups:
        for how, variant in _variants(bot, group, samples):
            share = play(variant)
            worth = None if whole.share is None or share.share is None else whole.share - share.share
            variants.append(Variant(group.name, how, share, worth, difference_interval(whole, share)))
            on_variant(variants[-1])
    return Ablation(whole, variants, scorer.mode)
