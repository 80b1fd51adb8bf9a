"""The simulator as Gymnasium and PettingZoo environments. Importing this registers `neurofrag/Deathmatch-v0`."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING, Any

from neurofrag.errors import install_hint

if TYPE_CHECKING:
    from neurofrag.envs.parallel import ParallelDeathmatch

__all__ = ["ENV_ID", "parallel_env"]

ENV_ID = "neurofrag/Deathmatch-v0"


def _extra(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        message = f"neurofrag's environments need {error.name}. {install_hint('neurofrag[gym]')}"
        raise ModuleNotFoundError(message, name=error.name) from None


def parallel_env(**options: Any) -> "ParallelDeathmatch":
    """A PettingZoo environment in which several learners fight each other."""
    _extra("pettingzoo")
    from neurofrag.envs.parallel import ParallelDeathmatch

    return ParallelDeathmatch(**options)


_extra("gymnasium").register(
    ENV_ID, entry_point="neurofrag.envs.single:Deathmatch", vector_entry_point="neurofrag.envs.vector:VectorDeathmatch"
)
