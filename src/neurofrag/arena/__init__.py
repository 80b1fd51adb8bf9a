"""Arenas: their geometry, casts through it, and the loaders."""

from neurofrag.arena.assembly import Arena
from neurofrag.arena.library import load_arena

__all__ = ["Arena", "load_arena"]
