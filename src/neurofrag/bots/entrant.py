"""What a bot and a NERO team have in common, so that matches, tournaments and reports can take either."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from neurofrag.nets import Network


class Entrant(Protocol):
    """Something that can be entered in a match: a Bot, or a Team."""

    @property
    def name(self) -> str: ...
    @property
    def controller(self) -> str: ...
    @property
    def sensors(self) -> list[str]: ...
    @property
    def actions(self) -> list[str]: ...

    @property
    def network(self) -> Network | None:
        """Its network, or the one that stands for it in a drawing."""

    @property
    def file(self) -> Path | None:
        """The file that it was loaded from or saved to, if it has one and is not built in."""

    @property
    def suffix(self) -> str:
        """How the name of its file ends."""

    @property
    def is_savable(self) -> bool:
        """Whether it is only data, which can be saved or sent to another process. A Python policy is not."""

    def save(self, path: Path) -> None: ...


def distinct_names(entrants: Sequence[Entrant]) -> list[str]:
    """Return each entrant's name. Where different files share one, it follows as many of their folders as it takes.

    So a run's champion is told from the built-in one, and from another run's. Copies of one bot keep one name.
    """
    names = [entrant.name for entrant in entrants]
    paths = [_named_path(entrant) for entrant in entrants]
    for index, entrant in enumerate(entrants):
        own = paths[index]
        rivals = {path for other, path in zip(entrants, paths, strict=True) if other.name == entrant.name} - {own}
        if rivals and len(own) > 1:
            depth = next((n for n in range(2, len(own)) if all(own[-n:] != path[-n:] for path in rivals)), len(own))
            names[index] = "/".join(own[-depth:])
    return names


def _named_path(entrant: Entrant) -> tuple[str, ...]:
    """Return the folders that an entrant's file is in, and then its name."""
    folders = Path(os.path.abspath(entrant.file)).parent.parts[1:] if entrant.file else ()
    named_after_folder = folders[-1:] == (entrant.name.partition(":")[0],)
    return (*(folders[:-1] if named_after_folder else folders), entrant.name)
