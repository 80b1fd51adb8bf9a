"""Seating a bot, and running its policy if that is written in Python."""

from neurofrag.bots import Bot
from neurofrag.bots.policy import Policy, PolicySpec
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.game.rules import Game
from neurofrag.matches.slot import BotSlot
from neurofrag.schemas import validated
from neurofrag.user_code import place_of, users_code


class PolicyRunner:
    """A policy at the controls of a seat."""

    def __init__(self, policy: Policy, slot: BotSlot, game: Game) -> None:
        self._policy, self._senses, self._place = policy, slot.perception, place_of(policy.act)
        with users_code(self._place):
            settings = {key: getattr(policy, key) for key in PolicySpec.model_fields}
        self.spec = validated(PolicySpec, settings, self._place)
        try:
            slot.brain = self._brain = self.spec.brain(game)
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None
        self._observation = as_array(slot.memory.values)[: len(self.spec.sensors)]
        self._controls = as_array(slot.memory.controls)
        self._slots = as_array(self._brain.actions)

    def steer(self) -> None:
        """Call each tick, between `look` and `decide`."""
        tick = self._senses.ticks - 1
        if tick % self.spec.frame_skip:
            return
        with users_code(self._place):
            if tick == 0:
                self._policy.reset()
            answer = self._policy.act(self._observation.copy())
        try:
            self._controls[self._slots] = self.spec.checked(answer)
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None


def fill_slot(slot: BotSlot, bot: Bot, limits: Limits | None) -> PolicyRunner | None:
    """Put a bot in a slot."""
    if bot.policy is None:
        slot.brain, slot.perception.limits = bot.brain, (limits or bot.limits).compiled()
        return None
    pilot = PolicyRunner(bot.policy(), slot, bot.game)
    slot.perception.limits = (limits or pilot.spec.limits).compiled()
    return pilot
