"""What a controller is made of: a spec in Python, and parameters and state that its kernels work on."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from neurofrag.compiled import AnyStruct, Struct, Table, floats
from neurofrag.compiled.callbacks import Callback
from neurofrag.errors import UserError
from neurofrag.game.limits import PRESETS
from neurofrag.game.rules import Game
from neurofrag.nets import FlatNetwork, Network

MAX_VALUES = 2048  # a network's inputs and neurons together; also the most sensors or actions that a bot may list

Params = TypeVar("Params", bound=Struct)
State = TypeVar("State", bound=Struct)


class Controller(Struct):
    """One player's controller, of any kind."""

    kind: int  # its spec's place in the registry
    runs_while_dead: bool
    observes_ahead: bool
    ignores_objects: bool
    handicap: int  # for its player, in the simulator
    lives: int  # the body's count when it last observed; set it to -1 to begin a new life
    kernels: Table[Callback]  # in the order of `Kernels`
    params: AnyStruct  # kernels only read these, so players may share them
    state: AnyStruct


class NoParams(Struct):
    """The parameters of a controller that has none."""

    unused: bool


class BotParts(NamedTuple):
    """What a bot gives its controller to build parameters from."""

    game: Game
    sensors: list[str]
    actions: list[str]
    network: Network | None
    settings: dict[str, Any]


class Kernels(NamedTuple):
    """A controller's kernels. Each takes its parameters and state, and then the arguments given here.

    reset(level, seed, stream, now)           before a match: clear the state, and seed it
    respawn(view)                             before the first `observe` of each life
    observe(level, graph, view)               each tick that it is alive: update the state, and read the sensors
    act(level, graph, view, command)          then: fill in the command, which starts zeroed
    measure(level, view, body, components)    in training, after each tick: add to its fitness components
    """

    reset: Callable[..., None]
    act: Callable[..., None]
    respawn: Callable[..., None] | None = None
    observe: Callable[..., None] | None = None
    measure: Callable[..., None] | None = None


class Group(NamedTuple):
    """Some parts of a network that `ablate` takes away together. Sensors and actions are given as patterns."""

    name: str
    sensors: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    recurrent: bool = False  # whether it includes every link that reads the last tick
    in_fights: bool = False  # whether its actions matter only with an opponent in sight


class ControllerSpec(Generic[Params, State]):
    """All that the rest of neurofrag knows about one kind of controller. Each kind is a subclass."""

    name: str
    params_type: type[Params]
    state_type: type[State]
    kernels: Kernels

    in_files = True  # whether a bot file may name it
    built_in = False  # whether its name alone is a whole bot
    is_baseline = True  # of a built-in one: whether a run's champion is scored against it
    limits = PRESETS["human"]  # of a built-in one
    needs_network = False
    brings_rules = False  # whether a match takes its rules and free weapons, whichever seat it has
    uses_traces = False
    takes_own_sensors = False  # whether its parameters have `sensors`, which it gathers
    runs_while_dead = False  # otherwise a dead player simply asks to respawn
    observes_ahead = False  # at the end of the last tick, so that Python can answer before it acts
    ignores_objects = False  # missiles and placed items in sight, which then need not be looked for

    # The deathmatch recipe can evolve any FlatNetworkSpec that measures fitness components.
    components: Sequence[str] = ()
    has_settings = True  # False if `build` ignores them, so that a recipe may give none
    signed_actions = False  # whether its actions need outputs from -1 to 1
    recipe_defaults: dict[str, Any] = {}  # for the keys of a recipe's [bot]

    def build(self, parts: BotParts) -> Params:
        """Check a bot's parts against each other, and return its parameters. This is the only check of sizes."""
        raise NotImplementedError

    def new_state(self, params: Params) -> State:
        """Return one player's state, with room for these parameters."""
        return self.state_type()

    def handicap(self, params: Params) -> int:
        """Return the percentage by which the simulator cuts its player's health, armor and damage."""
        return 0

    def sensor_names(self) -> Sequence[str]:
        """Return the names that a recipe may choose sensors from."""
        return ()

    def action_names(self, game: Game) -> Sequence[str]:
        """Return the names that a recipe may choose actions from."""
        return ()

    def adapt_game(self, game: Game, settings: dict[str, Any]) -> Game:
        """Return the rules that a bot with these settings plays under."""
        return game

    def settings_for_difficulty(self, level: int) -> dict[str, Any] | None:
        """Return the settings that give a difficulty from 1 to 5, or None if tighter limits should give it."""
        return None

    def settings_for_match(self, minutes: float) -> dict[str, Any]:
        """Return the settings that suit a match of this length."""
        return {}

    def describe(self, state: State) -> dict[str, str]:
        """Return what the studio's inspector should say of a player's state."""
        return {}

    def network_values(self, state: State) -> Table[float] | None:
        """Return the present values of the network's inputs and neurons, if the controller runs one."""
        return None


class FlatNetworkSpec(ControllerSpec[Params, State]):
    """The spec of a controller whose parameters have a `network`, and whose state has that network's `values`."""

    groups: Sequence[Group] = (Group("all sensors", sensors=("*",)), Group("recurrent links", recurrent=True))

    def new_state(self, params: Any) -> State:
        return self.state_type(values=floats(params.network.inputs + params.network.neuron_count))

    def network_values(self, state: Any) -> Table[float]:
        return state.values  # type: ignore[no-any-return]

    def replace_network(self, controller: Controller, network: Network | None) -> None:
        """Put in another network of the same inputs and outputs, in a controller that shares no parameters."""
        old = controller.params.network
        new = checked_flat(network)
        if (new.inputs, len(new.outputs)) != (old.inputs, len(old.outputs)):
            raise ValueError("the new network's inputs and outputs differ from the old one's")
        if new.inputs + new.neuron_count > len(controller.state.values):
            controller.state.values = floats(new.inputs + new.neuron_count)
        controller.params.network = new


def checked_flat(network: Network | None) -> FlatNetwork:
    """Return a network in the form that kernels run, or an empty one for None. Refuse one that is too large."""
    if network is None:
        return FlatNetwork()
    if network.size > MAX_VALUES:
        raise UserError(f"the network has more than the limit of {MAX_VALUES} inputs and neurons")
    return network.flat


def check_network_fits(parts: BotParts) -> None:
    """Refuse a network that lacks an input for each sensor or an output for each action."""
    network = parts.network
    if network and (network.inputs, network.outputs) != (len(parts.sensors), len(parts.actions)):
        raise UserError(
            f"the network has {network.inputs} inputs and {network.outputs} outputs, "
            f"but there are {len(parts.sensors)} sensors and {len(parts.actions)} actions"
        )
