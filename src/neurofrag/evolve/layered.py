"""What the algorithms on a fixed topology share."""

from typing import Any, ClassVar, TypeVar

from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.base import BasePopulation, State
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.settings import LayerSettings
from neurofrag.nets.network import MAX_INPUTS

L = TypeVar("L", bound=LayerSettings)


class LayeredState(State):
    inputs: int = Field(ge=1, le=MAX_INPUTS)
    outputs: int = Field(ge=1, le=MAX_INPUTS)


class LayeredPopulation(BasePopulation[L]):
    """A population whose genomes are vectors of weights for the same `layers`."""

    _structural: ClassVar[tuple[str, ...]] = ("hidden", "bias", "recurrent")  # these give genes their meaning

    layers: Layers

    @property
    def inputs(self) -> int:
        return self.layers.inputs

    @property
    def outputs(self) -> int:
        return self.layers.outputs

    def _set_layers(self, layers: Layers) -> None:
        self.layers = layers.fitting(self.size)

    def _save(self) -> dict[str, Any]:
        return {"inputs": self.inputs, "outputs": self.outputs}

    def _load(self, saved: Any, source: object) -> None:
        try:
            self._set_layers(Layers(saved.inputs, saved.outputs, self.settings))
        except UserError as error:
            raise UserError(f"{source}: {error}") from None
