"""Arenas made from a number: halls on a grid, with doorways, pillars, platforms and lava. Each is a TOML arena."""

import itertools
import json
from typing import Any

import numpy as np

_HEIGHT = 320
_INSET = 72  # spawn points and items are this far from a hall's sides
_DOOR_JAMB = 32  # the least wall on each side of a doorway
_WEAPONS = {
    "shotgun": "shells",
    "rocketlauncher": "rockets",
    "lightning": "lightning",
    "railgun": "slugs",
    "plasmagun": "cells",
    "grenadelauncher": "grenades",
}
_SUPPLIES = ("item_armor_combat", "item_health_large", "item_health", "item_armor_shard", "ammo_bullets")
_PRIZES = ("item_armor_body", "item_health_mega", "item_quad")


def generate(number: int) -> str:
    """Return the TOML text of the arena with this number.

    Stored runs name these arenas, so a number must always give the same one. RandomState's stream never changes.
    """
    rng = np.random.RandomState(number)
    is_open = number % 3 == 0  # wide, and with few walls, so that fights are at long range
    widths, wall_chance = ([768, 896, 1152], 0.25) if is_open else ([512, 640, 896], 0.75)
    columns = rng.randint(2, 4)
    xs = np.cumsum([0, *rng.choice(widths, columns)]).tolist()
    ys = np.cumsum([0, *rng.choice(widths, 2)]).tolist()
    plan: dict[str, list[dict[str, Any]]] = {key: [] for key in ("room", "wall", "box", "ramp", "spawn", "item")}
    plan["room"].append({"min": [0, 0, 0], "max": [xs[-1], ys[-1], _HEIGHT]})
    places = []
    for (left, right), (near, far) in itertools.product(itertools.pairwise(xs), itertools.pairwise(ys)):
        if left:
            plan["wall"] += _partition(rng, wall_chance, np.array([left, near, 0]), np.array([left, far, 0]))
        if near:
            plan["wall"] += _partition(rng, wall_chance, np.array([left, near, 0]), np.array([right, near, 0]))
        _add_feature(rng, plan, (left + right) // 2, (near + far) // 2)
        inset = [[x, y, 0] for x in (left + _INSET, right - _INSET) for y in (near + _INSET, far - _INSET)]
        corners = rng.permutation(inset)
        plan["spawn"].append({"at": corners[0].tolist(), "yaw": rng.randint(360)})
        places += corners[1:].tolist()
    weapons = rng.permutation(list(_WEAPONS))[: rng.randint(3, 6)].tolist()
    kinds = [*(f"weapon_{name}" for name in weapons), *_SUPPLIES, *(f"ammo_{_WEAPONS[name]}" for name in weapons)]
    plan["item"] += [
        {"at": at.tolist(), "kind": kind} for at, kind in zip(rng.permutation(places), kinds, strict=False)
    ]
    return as_toml(plan)


def as_toml(plan: dict[str, list[dict[str, Any]]]) -> str:
    """Return the text of an arena, given the rows of each of its tables."""
    return "".join(
        f"[[{table}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in row.items())
        for table, rows in plan.items()
        for row in rows
    )


def _partition(rng: np.random.RandomState, chance: float, start: Any, end: Any) -> list[dict[str, Any]]:
    """Return, with the given chance, the two pieces of a wall that has a doorway in it, and otherwise no pieces."""
    if rng.rand() < 1 - chance:
        return []
    span = int(np.abs(end - start).sum())
    gap = int(rng.choice([128, 192, 256]))
    along = (end - start) // span
    before = rng.randint(_DOOR_JAMB, span - gap - _DOOR_JAMB)
    pieces = [(start, start + along * before), (start + along * (before + gap), end)]
    return [{"start": a.tolist(), "end": b.tolist(), "height": _HEIGHT} for a, b in pieces]


def _add_feature(rng: np.random.RandomState, plan: dict[str, list[dict[str, Any]]], x: int, y: int) -> None:
    """Add a pillar, a pool of lava, a platform with stairs and an item, or nothing, at the centre of a hall."""
    kind = rng.choice(["nothing", "pillar", "platform", "lava"], p=[0.15, 0.3, 0.4, 0.15])
    if kind == "pillar":
        plan["box"].append({"min": [x - 64, y - 64, 0], "max": [x + 64, y + 64, _HEIGHT]})
    elif kind == "lava":
        plan["box"].append({"min": [x - 96, y - 96, 0], "max": [x + 96, y + 96, 24], "material": "lava"})
    elif kind == "platform":
        plan["box"].append({"min": [x, y - 96, 0], "max": [x + 128, y + 96, 96]})
        plan["ramp"].append({"min": [x - 160, y - 64, 0], "max": [x, y + 64, 96], "rises": "+x", "steps": 6})
        plan["item"].append({"at": [x + 64, y, 96], "kind": str(rng.choice(_PRIZES))})
