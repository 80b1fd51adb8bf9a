"""A population of the user's own, in the place of a built-in algorithm."""

import json
from functools import cached_property
from typing import Any

from neurofrag.errors import UserError
from neurofrag.evolve import Candidate
from neurofrag.nets import Network
from neurofrag.user_code import Script, place_of, users_code

OWN = "own"  # as a recipe's algorithm: a class that is passed in Python


class PopulationFile:
    """The class in `file.py:name`. The file is run when the class is first needed."""

    def __init__(self, place: str) -> None:
        script = Script.read(place)
        assert script and script.name  # a recipe takes no other form
        self._script = script

    @cached_property
    def kind(self) -> Any:
        return self._script.pick(self._script.run(), self._script.name or "")

    def __getstate__(self) -> dict[str, Script]:
        return {"_script": self._script}


class OwnPopulation:
    """A user's population, whose errors name its line and whose networks are checked before kernels run them."""

    def __init__(self, kind: Any, inputs: int, outputs: int) -> None:
        if not (isinstance(kind, type) and all(callable(getattr(kind, name, None)) for name in ("ask", "tell"))):
            raise UserError(f"a population must be a class with the methods ask and tell, not {kind!r:.60}")
        self.inputs = inputs
        self.outputs = outputs
        self._kind: Any = kind
        self._place = place_of(kind.ask)  # type: ignore[attr-defined]
        self._own: Any = None

    def require(self, method: str, purpose: str) -> None:
        """Refuse a class that lacks a method."""
        if not hasattr(self._kind, method):
            raise UserError(f"{self._kind.__name__} needs the method {method}, {purpose}")

    def start(self, size: int, seed: int, settings: dict[str, Any]) -> None:
        with users_code(self._place):
            self._own = self._kind(self.inputs, self.outputs, size, seed, **settings)

    def restore(self, saved: dict[str, Any]) -> None:
        for method in ("state", "from_state"):
            self.require(method, "for its run to be resumed")
        with users_code(self._place):
            self._own = self._kind.from_state(saved.get("state"))

    def ask(self) -> list[Candidate]:
        with users_code(self._place):
            candidates = list(self._own.ask())
        if not candidates or not all(isinstance(each, Candidate) for each in candidates):
            raise UserError(f"{self._place}: ask must return a list of neurofrag.evolve.Candidate")
        for _, network, species in candidates:
            if not isinstance(network, Network) or (network.inputs, network.outputs) != (self.inputs, self.outputs):
                wanted = f"a Network of {self.inputs} inputs and {self.outputs} outputs"
                raise UserError(f"{self._place}: each candidate needs {wanted}, not {network!r:.80}")
            if not isinstance(species, int):
                raise UserError(f"{self._place}: a candidate's species must be an int, not {species!r:.60}")
        return candidates

    def tell(self, id: int, score: float) -> None:
        with users_code(self._place):
            self._own.tell(id, score)

    def grow(self, inputs: int = 0, outputs: int = 0) -> None:
        with users_code(self._place):
            self._own.grow(inputs, outputs)
        self.inputs += inputs
        self.outputs += outputs

    def state(self) -> dict[str, Any]:
        if not hasattr(self._kind, "state"):
            return {"state": None}
        with users_code(place_of(self._kind.state)):
            return {"state": json.loads(json.dumps(self._own.state(), allow_nan=False))}
