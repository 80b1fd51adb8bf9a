"""The JavaScript module that tells the page what Python has declared. It is served as `api/protocol.js`."""

import json
from enum import IntEnum, IntFlag
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from neurofrag.arena.library import DEFAULT_ARENAS
from neurofrag.arena.md3 import UNITS_TO_A_STEP
from neurofrag.arena.modes import MODE_TITLES
from neurofrag.bots.controllers.nero.team import TEAM_SIZE
from neurofrag.display import palette
from neurofrag.game.rules import Gives
from neurofrag.game.scene import FlagStatus
from neurofrag.matches.walls import WALL_HEIGHT
from neurofrag.sim.world import EventKind
from neurofrag.studio import protocol
from neurofrag.studio.engine import Engine
from neurofrag.studio.models import CHARACTERS
from neurofrag.studio.requests import requests_of
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.sessions.nero import NeroSession
from neurofrag.studio.sessions.neuralbot import NeuralbotSession
from neurofrag.studio.sessions.play import PlaySession
from neurofrag.studio.sessions.run import RunSession
from neurofrag.train.nero.exercise import SLIDER_LABELS

_REQUEST_HANDLERS = [Engine, SessionManager, NeroSession, NeuralbotSession, PlaySession, RunSession]


def shape_of(annotation: Any) -> dict[str, Any] | None:
    """Return what `decode` in the page needs to know about a type, or None if plain JSON will do."""
    origin = get_origin(annotation)
    if origin is list:
        element = shape_of(get_args(annotation)[0])
        return element and {"list": element}
    if origin in (Union, UnionType):
        return shape_of(get_args(annotation)[0])  # of X | None
    if is_typeddict(annotation):
        return {"object": _field_shapes(annotation)}
    if hasattr(annotation, "_fields"):
        return {"row": _field_shapes(annotation)}
    if isinstance(annotation, type) and issubclass(annotation, IntFlag):
        return {"flags": {name.lower(): flag.value for name, flag in annotation.__members__.items()}}
    return None


def _field_shapes(declaration: type) -> dict[str, Any]:
    return {name: shape_of(annotation) for name, annotation in get_type_hints(declaration).items()}


def _members(enum: type[IntEnum]) -> dict[str, int]:
    return {member.name: member.value for member in enum}


def exports() -> dict[str, Any]:
    """Return the module's constants, by name."""
    return {
        "MESSAGES": {kind: shape_of(message) for kind, message in protocol.MESSAGES.items()},
        "REQUESTS": requests_of(_REQUEST_HANDLERS),
        "EventKind": _members(EventKind),
        "Gives": _members(Gives),
        "FlagStatus": _members(FlagStatus),
        "MODES": {mode: title.capitalize() for mode, title in MODE_TITLES.items()},
        "FLAG_MAP": DEFAULT_ARENAS["ctf"],
        "SLIDERS": SLIDER_LABELS,
        "WALL_HEIGHT": WALL_HEIGHT,
        "TEAM_SIZE": TEAM_SIZE,
        "CHARACTERS": CHARACTERS,
        "UNITS_TO_A_STEP": UNITS_TO_A_STEP,
        "PLAYER_COLOURS": palette.PLAYER_COLOURS,
        "WEAPON_COLOURS": palette.WEAPON_COLOURS,
        "OPENING_CAST": protocol.OPENING_CAST,
        "NOBODY": protocol.NOBODY,
        "FLAT_OUT": protocol.FLAT_OUT,
        "SPECIES_BANDS": protocol.SPECIES_BANDS,
        "CHASE_PIVOT": protocol.CHASE_PIVOT,
        "CHASE_BACK": protocol.CHASE_BACK,
        "CHASE_UP": protocol.CHASE_UP,
    }


def source() -> str:
    """Return the module's text."""
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in exports().items())
