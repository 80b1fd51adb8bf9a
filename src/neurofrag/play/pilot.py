"""Seating a bot, and running its policy if that is written in Python."""

from neurofrag.bots import Bot
from neurofrag.bots.policy import Harness, Policy
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.game.rules import Game
from neurofrag.play.seat import Seat
from neurofrag.schemas import validated
from neurofrag.user_code import place_of, users_code


class Pilot:
    """A policy at the controls of a seat."""

    def __init__(self, policy: Policy, seat: Seat, game: Game) -> None:
        self._policy, self._senses, self._place = policy, seat.senses, place_of(policy.act)
        with users_code(self._place):
            settings = {key: getattr(policy, key) for key in Harness.model_fields}
        self.harness = validated(Harness, settings, self._place)
        try:
            seat.brain = self._brain = self.harness.brain(game)
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None
        self._observation = as_array(seat.memory.values)[: len(self.harness.sensors)]
        self._controls, self._slots = as_array(seat.memory.controls), as_array(self._brain.actions)

    def steer(self) -> None:
        """Call each tick, between `look` and `decide`."""
        tick = self._senses.ticks - 1
        if tick % self.harness.frame_skip:
            return
        with users_code(self._place):
            if tick == 0:
                self._policy.reset()
            answer = self._policy.act(self._observation.copy())
        try:
            self._controls[self._slots] = self.harness.checked(answer)
        except UserError as error:
            raise UserError(f"{self._place}: {error}") from None


def take_seat(seat: Seat, bot: Bot, limits: Limits | None) -> Pilot | None:
    """Put a bot in a seat, under its own limits unless others are given. A Python policy needs the Pilot returned."""
    if bot.policy is None:
        seat.brain, seat.senses.limits = bot.brain, (limits or bot.limits).compiled()
        return None
    pilot = Pilot(bot.policy(), seat, bot.game)
    seat.senses.limits = (limits or pilot.harness.limits).compiled()
    return pilot
