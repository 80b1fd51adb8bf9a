"""Putting a bot in a slot, and running its policy if that is written in Python."""

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.controllers import new_controller
from neurofrag.bots.controllers.external.spec import connect
from neurofrag.bots.policy import Policy, PolicySpec
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.game.rules import Game
from neurofrag.matches.slot import BotSlot
from neurofrag.schemas import validated
from neurofrag.user_code import place_of, users_code


class PolicyRunner:
    """A Python policy, joined to an external controller in a slot."""

    def __init__(self, policy: Policy, slot: BotSlot, game: Game) -> None:
        self.policy = policy
        self._perception = slot.perception
        self._place = place_of(policy.act)
        with users_code(self._place):
            settings = {key: getattr(policy, key) for key in PolicySpec.model_fields}
        self.spec = validated(PolicySpec, settings, self._place)
        try:
            slot.controller = new_controller("external", self.spec.params(game))
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None
        self._observation = np.zeros(len(self.spec.sensors), np.float32)
        self._action = np.zeros(len(self.spec.actions), np.float32)
        connect(slot.controller, self._observation, self._action)

    def run(self) -> None:
        """Ask the policy for its action, if one is due. Call this each tick, between `observe` and `act`."""
        tick = self._perception.ticks - 1
        if tick % self.spec.frame_skip:
            return
        with users_code(self._place):
            if tick == 0:
                self.policy.reset()
            answer = self.policy.act(self._observation.copy())
        try:
            self._action[:] = self.spec.checked(answer)
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None


def fill_slot(slot: BotSlot, bot: Bot, limits: Limits | None) -> PolicyRunner | None:
    """Put a bot in a slot, under its own limits or these. For a Python policy, return the runner to call each tick."""
    if bot.policy is None:
        slot.controller = bot.new_controller()
        slot.perception.limits = (limits or bot.limits).compiled()
        return None
    runner = PolicyRunner(bot.policy(), slot, bot.game)
    slot.perception.limits = (limits or runner.spec.limits).compiled()
    return runner
