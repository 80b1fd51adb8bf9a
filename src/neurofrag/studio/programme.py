"""Choosing what is on the stage. A NERO school and a Neuralbot game are kept while something else is shown."""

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
from neurofrag.studio.shows.base import Show
from neurofrag.studio.shows.match import MatchShow
from neurofrag.studio.shows.nero import NeroShow
from neurofrag.studio.shows.neuralbot import NeuralbotShow
from neurofrag.studio.shows.play import PlayShow
from neurofrag.studio.shows.replay import ReplayShow
from neurofrag.studio.shows.run import RunShow
from neurofrag.studio.viewer import Viewer
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint, new_folder
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.recipe_loader import load_recipe, nero_recipe

_PREPARING = "Setting the stage. The first time, compiling takes up to a minute."
Cast = Annotated[list[str], Field(max_length=24)]


class Programme:
    def __init__(self, library: Library, announce: Callable[[str], None], seed: int | None) -> None:
        self._given_seed = seed
        self._library, self._announce, self._autosave = library, announce, Autosave(library.folder)
        self.show: Show | None = None
        self._kept: dict[str, Show] = {}

    def _seed(self) -> int:
        return some_seed(self._given_seed)

    def describe(self) -> dict[str, Any]:
        trainer = self._kept.get("nero")
        return {
            "lesson": trainer.lesson() if isinstance(trainer, NeroShow) else None,
            "kept": list(self._kept),
            "autosave": self._autosave.on_offer,
        }

    def begin(self) -> None:
        self.on_watch(Viewer(""), "citadel", ["champion", "expert", "ut2", "scripted"])

    def close(self) -> None:
        if self.show:
            self.show.leave()

    def _stage(self, make: Callable[[], Show]) -> None:
        if self.show and self.show.is_guarded:
            raise UserError("people are playing a match; it must end first")
        self._announce(_PREPARING)
        show = make()
        self.close()
        self.show = show
        if isinstance(show, NeroShow | NeuralbotShow):
            self._kept[show.kind] = show

    def on_return(self, viewer: Viewer, kind: str) -> None:
        if kind in self._kept and self._kept[kind] is not self.show:
            self._stage(lambda: self._kept[kind])

    def on_watch(self, viewer: Viewer, map: str, bots: Cast) -> None:
        self._stage(
            lambda: MatchShow(Match(self._library.arena(map), [self._library.bot(b) for b in bots], self._seed()))
        )

    def on_replay(self, viewer: Viewer, name: str) -> None:
        path = self._library.find("replays", name)

        def opened() -> ReplayShow:
            replay = replay_of(Demo(path), self._library.arena_called) if is_demo(path) else load_replay(Path(path))
            return ReplayShow(replay, self._library.arena_called(replay.header.map), name)

        self._stage(opened)

    def on_recipe(self, viewer: Viewer, name: str) -> None:
        recipe = load_recipe(self._library.find("recipes", name))
        if isinstance(recipe, NeroRecipe):
            self._stage(lambda: self._trainer(recipe).following(recipe.exercise))
        else:
            checkpoint = Checkpoint(recipe=recipe, seed=self._seed())
            self._stage(lambda: RunShow(checkpoint, new_folder(recipe.name, self._library.runs), train=True))

    def on_run(self, viewer: Viewer, name: str) -> None:
        checkpoint = load_checkpoint(folder := Path(self._library.find("runs", name)))
        if isinstance(recipe := checkpoint.recipe, NeroRecipe):
            team = self._library.team(f"{name}/{TRAINED}")
            exercise = Curriculum(recipe.exercise, max(checkpoint.scored - 1, 0)).exercise
            self._stage(lambda: self._trainer(recipe).resuming(team, exercise))
        else:
            self._stage(lambda: RunShow(checkpoint, folder, train=False))

    def _trainer(self, recipe: NeroRecipe) -> NeroShow:
        if isinstance(earlier := self._kept.get("nero"), NeroShow):
            self._autosave.set_aside(earlier.snapshot())
        seed = self._seed()
        return NeroShow(load_arena(recipe.maps[0]), recipe.recruits(seed), seed, self._library, self._autosave)

    def on_school(self, viewer: Viewer, start: Literal["empty", "lesson", "autosave"]) -> None:
        if start == "autosave":
            saved = self._autosave.offered()
            self._stage(lambda: self._trainer(nero_recipe().model_copy(update={"maps": [saved.map]})).restoring(saved))
        else:
            self._stage(lambda: self._trainer(nero_recipe()).teaching(start == "lesson"))

    def on_end_lesson(self, viewer: Viewer) -> None:
        if isinstance(trainer := self._kept.get("nero"), NeroShow):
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
        def fight() -> ReplayShow:
            battle = Battle(load_arena(DEFAULT_FIELD), [self._library.team(name) for name in teams], self._seed())
            replay = record(battle, battle.ticks_in(MINUTES))
            result = battle.result()
            try:
                replay.save(path := self._library.free_path("battle", ".replay"))
                result["file"] = path.name
            except UserError as error:
                viewer.tell(f"The replay was not saved: {error}", error=True)
            if isinstance(trainer := self._kept.get("nero"), NeroShow):
                trainer.note_battle(teams, result["winner"])
            return ReplayShow(replay, battle.arena, " against ".join(team.name for team in battle.teams), result)

        self._stage(fight)

    def on_neuralbot(self, viewer: Viewer, map: str) -> None:
        self._stage(lambda: NeuralbotShow(self._library.arena(map), self._library.folder, self._seed()))

    def on_host(
        self, viewer: Viewer, map: str, bots: Cast, minutes: Annotated[float, Field(ge=0.1, le=60)], judging: bool
    ) -> None:
        cast = [self._library.bot(name) for name in bots]
        self._stage(lambda: PlayShow(self._library.arena(map), cast, minutes, judging, self._library.folder))
