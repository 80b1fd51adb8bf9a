"""What a bot and a NERO team have in common, so that matches, tournaments and reports can take either."""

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
    def suffix(self) -> str:
        """How the name of its file ends."""

    @property
    def is_savable(self) -> bool:
        """Whether it is only data, which can be saved or sent to another process. A Python policy is not."""

    def save(self, path: Path) -> None: ...
