"""An exercise: the field as the trainer has set it up, and what is rewarded."""

from pathlib import Path
from typing import Annotated, Any, Literal, cast

from pydantic import Field, create_model

from neurofrag.matches.nero.loop import Slider
from neurofrag.matches.walls import Place, Wall
from neurofrag.schemas import ANY_CASE, Schema, read_stamped, write_stamped

FORMAT_VERSION = 1
SUFFIX = ".exercise.json"
SLIDER_LABELS = {slider.name.lower(): slider.name.replace("_", " ").capitalize() for slider in Slider}  # by key
_SLIDER_FIELDS: dict[str, Any] = dict.fromkeys(SLIDER_LABELS, (Annotated[float, Field(ge=-1, le=1)], 0))
_SliderFields: Any = cast(Any, create_model("SliderFields", __base__=Schema, **_SLIDER_FIELDS))


class Sliders(_SliderFields):  # type: ignore[misc]
    """The weight of each component of fitness, from punish (-1) to reward (1)."""

    def weights(self) -> list[float]:
        """Return the weights in the order of `Slider`."""
        return [getattr(self, key) for key in SLIDER_LABELS]


class Enemy(Schema):
    """A drone, or a saved team's agents, placed on the field."""

    kind: Annotated[Literal["static", "turret", "rover", "team"], ANY_CASE]
    at: Place
    yaw: float = Field(270, ge=-3600, le=3600)
    arc: float = Field(60, ge=0, le=360)  # that a turret sweeps
    tracks: bool = False  # a turret aims at the nearest trainee instead
    patrol: float | None = Field(None, ge=0, le=10_000)  # to either side; a turret with one is on wheels
    team: str = Field("", max_length=1000)  # its file
    count: int = Field(10, ge=1, le=64)  # of that team's agents


class Exercise(Schema):
    """The contents of an exercise file."""

    name: str = Field("", max_length=100)
    lifetime: float = Field(10, ge=1, le=120)  # seconds
    spawn: Place = (0, -500)
    flag: Place | None = None
    sliders: Sliders = Sliders()
    walls: list[Wall] = Field([], max_length=128)
    enemies: list[Enemy] = Field([], max_length=64)
    friendly_fire: bool = False  # and team-mates block each other

    def save(self, path: Path) -> None:
        write_stamped(path, "exercise", FORMAT_VERSION, self, indent=1)


def read_exercise(path: Path) -> Exercise:
    """Return the exercise in a file."""
    return read_stamped(path, "exercise", FORMAT_VERSION, Exercise)
