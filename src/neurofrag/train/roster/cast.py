"""Choosing a roster's cast from its archive, and measuring it."""

from typing import Any, NamedTuple

import numpy as np

from neurofrag.nets import Network
from neurofrag.stats.shares import Share
from neurofrag.train.deathmatch.recipe import BotDesign, Phase
from neurofrag.train.deathmatch.scoring import COMPONENTS, Scorer, named_measures
from neurofrag.train.roster.styles import WEAPONS, BotStyle

_AUDITION = Phase(duels=48, duel_seconds=120)
_MARGIN = 1.4  # of a clear difference, so that it still holds on other seeds
_KILLS_AND_DEATHS = [COMPONENTS.index("kills"), COMPONENTS.index("deaths")]


class Member(NamedTuple):
    """A network, and how it played in some duels against the rival."""

    network: Network
    style: BotStyle
    share: Share

    @property
    def wins(self) -> bool:
        """Whether its whole interval is above a half."""
        return self.share.interval[0] > 0.5

    def to_dict(self) -> dict[str, Any]:
        style = self.style
        measures = {"range": round(style.range), "aggression": round(style.aggression, 3)}
        return (
            measures
            | {"weapon": WEAPONS[style.weapon], "weapon_share": round(style.weapon_share, 3)}
            | self.share.to_dict()
        )


def audition(
    scorer: Scorer, design: BotDesign, networks: list[Network], rival: str, rng: np.random.Generator
) -> list[Member]:
    """Play networks against the rival, in the same fresh duels."""
    if not networks:
        return []
    episodes = scorer.schedule(_AUDITION.model_copy(update={"opponents": [rival]}), rng)
    outcomes = scorer.play_in_full(design, networks, episodes)
    styles = BotStyle.each_of(named_measures(outcomes.sum(axis=1)))
    shares = [Share.of_matches(rows[:, _KILLS_AND_DEATHS]) for rows in outcomes]
    return list(map(Member, networks, styles, shares))


def choose_cast(members: list[Member], most: int) -> list[Member]:
    """Return the surest winners whose styles have different names, and are well apart."""
    cast = list[Member]()
    for member in sorted(members, key=lambda member: -member.share.interval[0]):
        style = member.style
        is_new = all(style.name != other.style.name and style.differs_from(other.style, _MARGIN) for other in cast)
        if member.wins and is_new and len(cast) < most:
            cast.append(member)
    return cast


def count_distinct_winners(members: list[Member]) -> int:
    """Return how many members win, without counting one whose style is not clearly other than an earlier one's."""
    counted = list[Member]()
    for member in members:
        if member.wins and all(member.style.differs_from(other.style) for other in counted):
            counted.append(member)
    return len(counted)
