"""The registry of controllers. Each has a folder here, and a spec that says all that others need to know of it.

NERO's agents are the exception. They play only as teams, in a loop of their own, so they have no spec.
"""

from functools import cache
from typing import Any

from neurofrag.bots.controllers.avoidance.spec import AvoidanceSpec
from neurofrag.bots.controllers.baselines.expert import ExpertSpec
from neurofrag.bots.controllers.baselines.random_keys import RandomSpec
from neurofrag.bots.controllers.baselines.scripted import ScriptedSpec
from neurofrag.bots.controllers.deathmatch.spec import DeathmatchSpec
from neurofrag.bots.controllers.dispatch import ARGUMENTS
from neurofrag.bots.controllers.external.person import PersonSpec
from neurofrag.bots.controllers.external.spec import ExternalSpec
from neurofrag.bots.controllers.neuralbot.spec import NeuralbotSpec
from neurofrag.bots.controllers.raw.spec import RawSpec
from neurofrag.bots.controllers.stock.spec import StockSpec
from neurofrag.bots.controllers.ut2.spec import Ut2Spec
from neurofrag.bots.core.controller import Controller, ControllerSpec
from neurofrag.compiled import Struct, Table
from neurofrag.compiled.callbacks import Callback, kernel_as_callback

_SPECS: list[ControllerSpec[Any, Any]] = [
    RandomSpec(),
    ScriptedSpec(),
    ExpertSpec(),
    DeathmatchSpec(),
    NeuralbotSpec(),
    AvoidanceSpec(),
    Ut2Spec(),
    ExternalSpec(),
    PersonSpec(),
    StockSpec(),
    RawSpec(),
]
CONTROLLERS = {spec.name: spec for spec in _SPECS}
BUILT_IN = tuple(spec.name for spec in _SPECS if spec.built_in)
BASELINES = tuple(name for name in BUILT_IN if CONTROLLERS[name].is_baseline)
MEASURED = tuple(dict.fromkeys(name for spec in _SPECS for name in spec.components))  # all fitness components


@cache
def compiled_kernels(name: str) -> Table[Callback]:
    """Compile one kind of controller, or load it from the cache."""
    spec = CONTROLLERS[name]
    callbacks = [
        kernel_as_callback(own, (spec.params_type, spec.state_type, *ARGUMENTS[which])) if own else Callback()
        for which, own in spec.kernels._asdict().items()
    ]
    return Callback.table_of(callbacks)


def new_controller(name: str, params: Struct) -> Controller:
    """Return a controller for one player, with a state of its own. It must be reset before it plays."""
    spec = CONTROLLERS[name]
    if not isinstance(params, spec.params_type):
        raise TypeError(f"the {name} controller takes a {spec.params_type.__name__}")
    return Controller(
        kind=_SPECS.index(spec),
        runs_while_dead=spec.runs_while_dead,
        observes_ahead=spec.observes_ahead,
        ignores_objects=spec.ignores_objects,
        handicap=spec.handicap(params),
        kernels=compiled_kernels(name),
        params=params,
        state=spec.new_state(params),
    )


def spec_of(controller: Controller) -> ControllerSpec[Any, Any]:
    """Return the spec of a controller's kind."""
    return _SPECS[controller.kind]
