"""Arrays and genomes as compact JSON data, checked on the way back so that kernels can trust them."""

import base64
import zlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve.genomes import BIAS, FIRST_HIDDEN, FIRST_OUTPUT, Gene, Genomes
from neurofrag.nets import Activation
from neurofrag.nets.network import MAX_INPUTS
from neurofrag.schemas import Schema

MAX_SAVED = 1e30
_COLUMNS = {"target": "<i8", "source": "<i8", "weight": "<f4", "activation": "u1"}


class SavedGenomes(Schema):
    """Genomes as JSON data: their lengths, and each field of their genes as one packed string."""

    inputs: int = Field(ge=1, le=MAX_INPUTS)
    outputs: int = Field(ge=1, le=MAX_INPUTS)
    lengths: list[int] = Field(min_length=1)
    target: str
    source: str
    weight: str
    activation: str


def pack(values: ArrayLike, dtype: str) -> str:
    """Return an array as text: its bytes, compressed and in Base64."""
    return base64.b64encode(zlib.compress(np.asarray(values, dtype).tobytes(), 3)).decode()


def unpack(text: str, dtype: str, count: int, what: str) -> Array:
    """Return the `count` numbers that `pack` made this text from. Errors begin with `what`."""
    expected = count * np.dtype(dtype).itemsize
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.b64decode(text, validate=True), expected + 1)
    except (ValueError, OverflowError, zlib.error) as error:
        raise UserError(f"{what} is damaged: {error}") from None
    if len(data) != expected or not stream.eof:
        raise UserError(f"{what} is damaged: it does not hold {count} numbers")
    return np.frombuffer(data, dtype)


def unpack_finite(text: str, dtype: str, count: int, what: str) -> Array:
    """Return what `unpack` does as a writable array, after checking that its numbers are of a sane size."""
    values = unpack(text, dtype, count, what)
    if not (np.abs(values) <= MAX_SAVED).all():
        raise UserError(f"{what} is damaged: it holds a number that is not finite, or is absurdly large")
    return values.copy()


def save_genomes(genomes: Genomes) -> dict[str, Any]:
    """Return genomes as the data of a `SavedGenomes`."""
    columns = {name: pack(genomes.genes[name], dtype) for name, dtype in _COLUMNS.items()}
    return {"inputs": genomes.inputs, "outputs": genomes.outputs, "lengths": genomes.lengths.tolist(), **columns}


def load_genomes(saved: SavedGenomes, source: object) -> Genomes:
    """Return saved genomes, after checking each. Errors begin with `source`."""
    if min(saved.lengths) < saved.outputs:
        raise UserError(f"{source}: a genome has fewer genes than outputs")
    count = sum(saved.lengths)
    columns = {
        name: unpack(getattr(saved, name), dtype, count, f"{source}: genomes.{name}")
        for name, dtype in _COLUMNS.items()
    }
    genes = np.empty(count, Gene.dtype)
    for name, column in columns.items():
        genes[name] = column
    genomes = Genomes(saved.inputs, saved.outputs, genes, np.cumsum([0, *saved.lengths]))
    for index in range(len(genomes)):
        if problem := fault(genomes[index], genomes.inputs, genomes.outputs):
            raise UserError(f"{source}: genome {index + 1} {problem}")
    return genomes


def fault(genes: Array, inputs: int, outputs: int) -> str | None:
    """Return what is wrong with a genome, worded to follow its name, or None if nothing is."""
    target = genes["target"]
    source = genes["source"]
    same = target[1:] == target[:-1]
    if not np.where(same, source[1:] > source[:-1], target[1:] > target[:-1]).all():
        return "has genes out of order"
    neurons = target[source == BIAS]
    if target[0] < FIRST_HIDDEN or len(neurons) != len(genes) - same.sum():
        return "has a link to something that is not a neuron"
    if not np.array_equal(neurons[neurons >= FIRST_OUTPUT], FIRST_OUTPUT + np.arange(outputs)):
        return f"does not have {outputs} outputs"
    inner = source[(source < BIAS) | (source >= inputs)]
    if (neurons.take(np.searchsorted(neurons, inner), mode="clip") != inner).any():
        return "has a link from an unknown node"
    if not np.isfinite(genes["weight"]).all():
        return "has a weight that is not finite"
    if genes["activation"].max() >= len(Activation):
        return "has an unknown activation"
    return None
