"""Walls that a coach adds to a map. Exercises and replays store them."""

from typing import Annotated

from pydantic import Field

from neurofrag.schemas import Schema

WALL_HEIGHT = 96.0
Coordinate = Annotated[float, Field(ge=-32_768, le=32_768)]
Place = tuple[Coordinate, Coordinate]


class Wall(Schema):
    """An upright box that stands on the floor."""

    at: Place  # its middle
    yaw: float = Field(0, ge=-3600, le=3600)  # of its length
    length: float = Field(400, ge=16, le=10_000)
    thickness: float = Field(32, ge=8, le=2000)
