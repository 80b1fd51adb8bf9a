"""What every population offers."""

from typing import Any, NamedTuple, Protocol, Self

from neurofrag.nets import Network


class Candidate(NamedTuple):
    """A network to score, with the id that `tell` takes."""

    id: int
    network: Network
    species: int = 0


class Best(NamedTuple):
    """A population's best candidate, and its score."""

    candidate: Candidate
    score: float


class Population(Protocol):
    """An evolving set of networks. The caller owns the loop: it asks for candidates, and tells their scores.

    A seed fixes the whole run, whatever the order of the `tell`s.
    """

    @property
    def inputs(self) -> int: ...

    @property
    def outputs(self) -> int: ...

    @property
    def best(self) -> Best | None:
        """The best candidate by the latest scores, or None before any."""

    def ask(self) -> list[Candidate]:
        """Return the candidates to score next."""

    def tell(self, id: int, score: float) -> None:
        """Report a result, in any order and any number of times. NaN ranks below every number."""

    def grow(self, inputs: int = 0, outputs: int = 0) -> None:
        """Add this many inputs and outputs after the present ones, keeping what has been learned."""

    def state(self) -> dict[str, Any]:
        """Return JSON data from which `from_state` continues exactly."""

    @classmethod
    def from_state(cls, state: Any, source: object = "state") -> Self:
        """Resume a saved population. Errors begin with `source`."""
