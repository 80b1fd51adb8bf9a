"""Policies: Python code in the place of a bot's network."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BeforeValidator, Field

from neurofrag.bots.controllers import CONTROLLERS
from neurofrag.bots.core.controller import BotParts
from neurofrag.bots.core.inputs import own_names
from neurofrag.bots.core.keys import KEYS
from neurofrag.compiled import Struct
from neurofrag.errors import UserError, suggestion
from neurofrag.game.limits import Limits, parse_limits
from neurofrag.game.rules import Game
from neurofrag.schemas import Name, Schema
from neurofrag.user_code import MODULE, Script, users_code

__all__ = ["ACTIONS", "KEYS", "SENSORS", "Policy"]

# Users' trained policies depend on these two orders, so they must not change.
SENSORS = (
    *("enemy.visible", "enemy.yaw", "enemy.pitch", "enemy.on_target", "enemy.range", "enemy.close", "enemy.far"),
    *("enemy.above", "enemy.closing", "enemy.crossing", "enemy.facing", "enemy.firepower", "enemy.splash"),
    *("alert.yaw", "route.yaw", "route.pitch", "missile.near", "missile.side", "blocked.side", "blocked.behind"),
    *("self.health", "self.armor", "self.firepower", "self.splash", "self.reloading", "self.powered", "self.hurt"),
    *("self.airborne", "self.sway", "wall(-45)", "wall(0)", "wall(45)"),
)
ACTIONS = (
    *("aim.turn", "aim.look", "aim.fire", "move.advance", "move.strafe", "move.follow", "move.jump"),
    *("use.machinegun", "use.shotgun", "use.grenade", "use.rocket", "use.lightning", "use.railgun", "use.plasma"),
    *("seek.health", "seek.armor", "seek.ammo", "seek.powerup", "seek.enemy"),
)


class Policy:
    """Subclass this and write `act`. The attributes mean what the environments' options of the same names do."""

    sensors: Sequence[str] = SENSORS
    actions: Sequence[str] = ACTIONS
    limits: str | Limits = "human"
    frame_skip: int = 1

    def reset(self) -> None:
        """Prepare for a match. This is called before its first `act`."""

    def act(self, observation: NDArray[np.float32]) -> ArrayLike | Mapping[str, float]:
        """Given a reading for each sensor, return a value for each action, or a dict in which those left out are 0."""
        raise NotImplementedError


class PolicySpec(Schema):
    """The sensors, actions, limits and pace of a policy or of an environment's learner."""

    sensors: list[Name] = Field(list(SENSORS), min_length=1, max_length=256)
    actions: list[Name] = Field(list(ACTIONS), min_length=1, max_length=128)
    limits: Annotated[Limits, BeforeValidator(parse_limits)] = Limits()
    frame_skip: int = Field(1, ge=1, le=1000)

    def params(self, game: Game) -> Struct:
        """Return the parameters of an `external` controller with these sensors and actions."""
        params = CONTROLLERS["external"].build(BotParts(game, self.sensors, self.actions, None, {}))
        return with_code(params, self.sensors)

    def checked(self, answer: Any, leading: tuple[int, ...] = ()) -> NDArray[np.float64]:
        """Return an answer as one number from -1 to 1 for each action, in an array of this leading shape."""
        if isinstance(answer, Mapping) and not leading:
            if unknown := [str(name) for name in answer if name not in self.actions]:
                raise UserError(f"{unknown[0]!r} is not among the actions{suggestion(unknown[0], self.actions)}")
            answer = [answer.get(name, 0.0) for name in self.actions]
        try:
            values = None if answer is None else np.asarray(answer, np.float64)
        except (TypeError, ValueError, RuntimeError, OverflowError):
            values = None
        if values is None:
            raise UserError(f"an action must be made of numbers, not {answer!r:.80}")
        if values.shape != (shape := (*leading, len(self.actions))):
            raise UserError(f"the action has shape {values.shape}, but must have shape {shape}")
        if not np.isfinite(values).all():
            place = tuple(np.argwhere(~np.isfinite(values))[0])
            raise UserError(f"the action {self.actions[place[-1]]!r} is {values[place]}, but must be finite")
        return values.clip(-1.0, 1.0)


def with_code(params: Struct, sensors: list[str]) -> Struct:
    """Return a controller's parameters, with the compiled code of any of these sensors that are the user's own."""
    if not own_names(sensors):
        return params
    from neurofrag.bots.sensors.reader import with_own_sensors  # few bots need it

    return with_own_sensors(params, sensors)  # type: ignore[no-any-return]


def as_policy(thing: Any, source: object) -> Policy:
    """Make a Policy from one, a subclass of it, or a function that is `act` with the default sensors and actions."""
    if _is_policy_class(thing):
        with users_code(source):
            thing = thing()
    if isinstance(thing, Policy):
        if getattr(thing.act, "__func__", None) is Policy.act:
            raise UserError(f"{source}: {type(thing).__name__} has no method called act")
        return thing
    if isinstance(thing, type) or not callable(thing):
        raise UserError(f"{source}: {thing!r:.60} is neither a neurofrag.bots.policy.Policy nor a function")
    policy = Policy()
    policy.act = thing  # type: ignore[method-assign]
    return policy


def _is_policy_class(thing: Any) -> bool:
    return isinstance(thing, type) and issubclass(thing, Policy)


def policy_in(script: Script) -> Policy:
    """Return the policy in a Python file. Each call runs the file anew, so that two players share no variables."""
    found = script.run()
    name = script.name
    if name is None:
        classes = [key for key, value in found.items() if _is_policy_class(value) and value.__module__ == MODULE]
        if "policy" not in found and len(classes) != 1:
            raise UserError(
                f"{script.path} defines {len(classes)} subclasses of Policy, and nothing called policy. "
                f"Say which to play, as in {script.path}:{classes[0] if classes else 'NAME'}"
            )
        name = "policy" if "policy" in found else classes[0]
    return as_policy(script.pick(found, name), script.path)
