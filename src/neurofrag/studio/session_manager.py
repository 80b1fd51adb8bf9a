"""Choosing the current session. A NERO training and a Neuralbot game are kept while something else is shown."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from neurofrag.arena import load_arena
from neurofrag.bots.controllers.nero.team import SUFFIX, TRAINED, assembled
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.matches.nero.battle import MINUTES, Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.quake3.demo import Demo, is_demo
from neurofrag.recordings.demo_replay import replay_of
from neurofrag.recordings.replay import load_replay, record
from neurofrag.seeds import some_seed
from neurofrag.studio.autosave import Autosave
from neurofrag.studio.library import Library
from neurofrag.studio.sessions.base import Session
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.sessions.nero import NeroSession
from neurofrag.studio.sessions.neuralbot import NeuralbotSession
from neurofrag.studio.sessions.play import PlaySession
from neurofrag.studio.sessions.replay import ReplaySession
from neurofrag.studio.sessions.run import RunSession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint, new_folder
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.recipe_loader import load_recipe, nero_recipe

_PREPARING = "Getting ready. The first time, compiling takes up to a minute."
BotNames = Annotated[list[str], Field(max_length=24)]


class SessionManager:
    def __init__(self, library: Library, announce: Callable[[str], None], seed: int | None) -> None:
        self._given_seed = seed
        self._library, self._announce, self._autosave = library, announce, Autosave(library.folder)
        self.session: Session | None = None
        self._kept: dict[str, Session] = {}

    def _seed(self) -> int:
        return some_seed(self._given_seed)

    def describe(self) -> dict[str, Any]:
        trainer = self._kept.get("nero")
        return {
            "lesson": trainer.lesson() if isinstance(trainer, NeroSession) else None,
            "kept": list(self._kept),
            "autosave": self._autosave.on_offer,
        }

    def begin(self) -> None:
        self.on_watch(Viewer(""), "citadel", ["champion", "expert", "ut2", "scripted"])

    def close(self) -> None:
        if self.session:
            self.session.leave()

    def _open(self, make: Callable[[], Session]) -> None:
        if self.session and self.session.is_guarded:
            raise UserError("people are playing a match; it must end first")
        self._announce(_PREPARING)
        session = make()
        self.close()
        self.session = session
        if isinstance(session, NeroSession | NeuralbotSession):
            self._kept[session.kind] = session

    def on_return(self, viewer: Viewer, kind: str) -> None:
        if kind in self._kept and self._kept[kind] is not self.session:
            self._open(lambda: self._kept[kind])

    def on_watch(self, viewer: Viewer, map: str, bots: BotNames) -> None:
        self._open(
            lambda: MatchSession(Match(self._library.arena(map), [self._library.bot(b) for b in bots], self._seed()))
        )

    def on_replay(self, viewer: Viewer, name: str) -> None:
        path = self._library.find("replays", name)

        def opened() -> ReplaySession:
            replay = replay_of(Demo(path), self._library.arena_called) if is_demo(path) else load_replay(Path(path))
            return ReplaySession(replay, self._library.arena_called(replay.header.map), name)

        self._open(opened)

    def on_recipe(self, viewer: Viewer, name: str) -> None:
        recipe = load_recipe(self._library.find("recipes", name))
        if isinstance(recipe, NeroRecipe):
            self._open(lambda: self._trainer(recipe).following(recipe.exercise))
        else:
            checkpoint = Checkpoint(recipe=recipe, seed=self._seed())
            self._open(lambda: RunSession(checkpoint, new_folder(recipe.name, self._library.runs), train=True))

    def on_run(self, viewer: Viewer, name: str) -> None:
        checkpoint = load_checkpoint(folder := Path(self._library.find("runs", name)))
        if isinstance(recipe := checkpoint.recipe, NeroRecipe):
            team = self._library.team(f"{name}/{TRAINED}")
            exercise = Curriculum(recipe.exercise, max(checkpoint.scored - 1, 0)).exercise
            self._open(lambda: self._trainer(recipe).resuming(team, exercise))
        else:
            self._open(lambda: RunSession(checkpoint, folder, train=False))

    def _trainer(self, recipe: NeroRecipe) -> NeroSession:
        if isinstance(earlier := self._kept.get("nero"), NeroSession):
            self._autosave.set_aside(earlier.snapshot())
        seed = self._seed()
        return NeroSession(load_arena(recipe.maps[0]), recipe.recruits(seed), seed, self._library, self._autosave)

    def on_training(self, viewer: Viewer, start: Literal["empty", "lesson", "autosave"]) -> None:
        if start == "autosave":
            saved = self._autosave.offered()
            self._open(lambda: self._trainer(nero_recipe().model_copy(update={"maps": [saved.map]})).restoring(saved))
        else:
            self._open(lambda: self._trainer(nero_recipe()).teaching(start == "lesson"))

    def on_end_lesson(self, viewer: Viewer) -> None:
        if isinstance(trainer := self._kept.get("nero"), NeroSession):
            trainer.end_lesson()

    def on_assemble(
        self,
        viewer: Viewer,
        name: str,
        parts: Annotated[list[tuple[str, Annotated[int, Field(ge=0, le=50)]]], Field(max_length=10)],
    ) -> None:
        team = assembled(name, [(self._library.team(part), count) for part, count in parts if count])
        team.save(path := self._library.free_path(name, SUFFIX))
        viewer.tell(f"Saved {path.name}")

    def on_battle(self, viewer: Viewer, teams: tuple[str, str]) -> None:
        def fight() -> ReplaySession:
            battle = Battle(load_arena(DEFAULT_FIELD), [self._library.team(name) for name in teams], self._seed())
            replay = record(battle, battle.ticks_in(MINUTES))
            result = battle.result()
            try:
                replay.save(path := self._library.free_path("battle", ".replay"))
                result["file"] = path.name
            except UserError as error:
                viewer.tell(f"The replay was not saved: {error}", error=True)
            if isinstance(trainer := self._kept.get("nero"), NeroSession):
                trainer.note_battle(teams, result["winner"])
            return ReplaySession(replay, battle.arena, " against ".join(team.name for team in battle.teams), result)

        self._open(fight)

    def on_neuralbot(self, viewer: Viewer, map: str) -> None:
        self._open(lambda: NeuralbotSession(self._library.arena(map), self._library.folder, self._seed()))

    def on_host(
        self, viewer: Viewer, map: str, bots: BotNames, minutes: Annotated[float, Field(ge=0.1, le=60)], judging: bool
    ) -> None:
        entrants = [self._library.bot(name) for name in bots]
        self._open(lambda: PlaySession(self._library.arena(map), entrants, minutes, judging, self._library.folder))
