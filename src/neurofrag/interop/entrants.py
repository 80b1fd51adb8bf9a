"""Loading whoever is named for a match or a tournament."""

from pathlib import Path

from neurofrag.bots import Bot
from neurofrag.bots.nero.team import Team
from neurofrag.errors import UserError
from neurofrag.interop.dna import load_bot_or_brain
from neurofrag.interop.opennero import is_team, load_team


def load_entrants(names: list[str]) -> tuple[list[Bot], list[Team]]:
    """Bots or teams; the other list is empty."""
    teams = [load_team(Path(name)) for name in names if is_team(name)]
    if teams and len(teams) < len(names):
        raise UserError("a team can fight only another team, not a bot")
    return [] if teams else [load_bot_or_brain(name) for name in names], teams
