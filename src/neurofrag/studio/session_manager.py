"""Opening sessions, and keeping those that one can return to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from neurofrag.arena import load_arena
from neurofrag.arena.library import find_map
from neurofrag.arena.modes import Mode
from neurofrag.bots.controllers.nero.team import SUFFIX, TEAM_SIZE, TRAINED, assembled
from neurofrag.errors import UserError
from neurofrag.files import slug
from neurofrag.matches.match import Match
from neurofrag.matches.nero.battle import MINUTES, Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.quake3.demo import Demo, is_demo
from neurofrag.recordings.demo_replay import replay_of
from neurofrag.recordings.replay import load_replay, record
from neurofrag.seeds import some_seed
from neurofrag.studio.autosave import Autosave, SavedTraining
from neurofrag.studio.lesson import Lesson
from neurofrag.studio.library import BATTLE, Library
from neurofrag.studio.protocol import OPENING_CAST, State
from neurofrag.studio.sessions.base import Session
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.sessions.nero import NeroSession
from neurofrag.studio.sessions.neuralbot import NeuralbotSession
from neurofrag.studio.sessions.play import PlaySession
from neurofrag.studio.sessions.replay import ReplaySession
from neurofrag.studio.sessions.run import RunSession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.recipe_loader import load_recipe, nero_recipe
from neurofrag.train.systems import open_run

_PREPARING = "Getting ready. The first time, compiling takes up to a minute."
_OPENING_REQUESTS = ["return", "watch", "replay", "recipe", "run", "training", "restore", "battle", "neuralbot", "host"]
BotNames = Annotated[list[str], Field(max_length=24)]
TeamParts = Annotated[list[tuple[str, Annotated[int, Field(ge=0, le=50)]]], Field(max_length=10)]


class SessionManager:
    """The current session. A NERO training and a Neuralbot game are also kept while something else is shown."""

    def __init__(self, library: Library, announce: Callable[[str], None], seed: int | None) -> None:
        self.session: Session | None = None
        self._library = library
        self._announce = announce
        self._given_seed = seed
        self._autosave = Autosave(library.folder)
        self._kept: dict[str, Session] = {}  # by kind

    @property
    def _nero(self) -> NeroSession | None:
        kept = self._kept.get(NeroSession.kind)
        return kept if isinstance(kept, NeroSession) else None

    @property
    def _neuralbot(self) -> NeuralbotSession | None:
        """The kept Neuralbot game, if it has evolved at all."""
        kept = self._kept.get(NeuralbotSession.kind)
        return kept if isinstance(kept, NeuralbotSession) and kept.generation else None

    def describe(self) -> State:
        """Return the manager's part of the state."""
        lesson = self._nero.lesson.describe() if self._nero else None
        saves = self._autosave.on_offer()
        return State(
            lesson=lesson, kept=list(self._kept), autosave=bool(saves), autosaves=saves, questions=self._questions()
        )

    def _questions(self) -> dict[str, str]:
        """Return what to ask before each request that would end a run or drop a population."""
        costs = dict.fromkeys(_OPENING_REQUESTS, self.session.cost_of_leaving() if self.session else "")
        if isinstance(self.session, PlaySession) and self.session.cost_of_leaving():
            costs["host"] = "This changes the open lobby's match. Those who have joined stay in it."
        if self._neuralbot:
            costs["neuralbot"] += (
                " A new game replaces the Neuralbots that have evolved. They are saved as a .dna file."
            )
        return {request: f"{cost.strip()} Go on?" for request, cost in costs.items() if cost}

    def open_first(self) -> None:
        """Open the match with which the studio starts."""
        self._open(lambda: self._new_match(self._library.best_map, list(OPENING_CAST)))

    def close(self) -> None:
        """Let the current session save what it must."""
        if self.session:
            self.session.leave()

    def _seed(self) -> int:
        return some_seed(self._given_seed)

    def _open(self, make: Callable[[], Session]) -> None:
        """Replace the current session with the one that `make` returns. If that fails, nothing changes."""
        if self.session and self.session.is_locked:
            raise UserError("people are playing a match; it must end first")
        self._announce(_PREPARING)
        session = make()
        if isinstance(session, NeroSession | NeuralbotSession):
            self._keep(session)
        self.close()
        self.session = session

    def _keep(self, session: NeroSession | NeuralbotSession) -> None:
        """Make this the kept session of its kind, after saving the population that it replaces."""
        if isinstance(session, NeroSession) and self._nero and self._nero is not session:
            self._autosave.set_aside(self._nero.snapshot())
        if isinstance(session, NeuralbotSession) and self._neuralbot and self._neuralbot is not session:
            self._neuralbot.keep_population()
        self._kept[session.kind] = session

    def _new_match(self, map_name: str, bot_names: list[str], mode: Mode = "ffa") -> MatchSession:
        arena = self._library.arena(map_name, mode)
        bots = [self._library.bot(name) for name in bot_names]
        return MatchSession(Match(arena, bots, self._seed()))

    def _new_nero(self, recipe: NeroRecipe) -> NeroSession:
        seed = self._seed()
        return NeroSession(recipe.maps[0], recipe.recruits(seed), seed, self._library, self._autosave)

    def _new_replay(self, path: str, title: str) -> ReplaySession:
        replay = replay_of(Demo(path), self._library.arena_called) if is_demo(path) else load_replay(Path(path))
        return ReplaySession(replay, self._library.arena_called(replay.header.map, replay.header.digest), title)

    def _new_battle(self, viewer: Viewer, names: tuple[str, str]) -> ReplaySession:
        """Fight a battle to its end, save its replay, and return the session that shows it."""
        battle = Battle(load_arena(DEFAULT_FIELD), [self._library.team(name) for name in names], self._seed())
        replay = record(battle, battle.ticks_in(MINUTES))
        result = battle.result()
        title = " against ".join(team.name for team in battle.teams)
        try:
            path = self._library.free_path(
                " against ".join(map(slug, (team.name[:20] for team in battle.teams))), BATTLE
            )
            replay.save(path)
            result["file"] = path.name
        except UserError as error:
            viewer.tell(f"The replay was not saved: {error}", error=True)
        session = ReplaySession(replay, battle.arena, title, result)
        if self._nero:
            session.when_watched = partial(self._nero.note_battle, names, result["winner"])
        return session

    def on_return(self, viewer: Viewer, kind: str) -> None:
        """Go back to the kept session of this kind."""
        if kind in self._kept and self._kept[kind] is not self.session:
            self._open(lambda: self._kept[kind])

    def on_watch(self, viewer: Viewer, map: str, bots: BotNames, mode: Mode = "ffa") -> None:
        """Start a match between bots."""
        self._open(lambda: self._new_match(map, bots, mode))

    def on_replay(self, viewer: Viewer, name: str) -> None:
        """Play a replay or a demo."""
        path = self._library.find("replays", name)
        self._open(lambda: self._new_replay(path, name))

    def on_recipe(self, viewer: Viewer, name: str) -> None:
        """Start to train a recipe."""
        recipe = load_recipe(self._library.find("recipes", name))
        if isinstance(self.session, RunSession) and self.session.is_training and self.session.run.recipe == recipe:
            viewer.tell(f"{recipe.name} is evolving already. Stop it first, to start another.")
        elif isinstance(recipe, NeroRecipe):
            self._open(lambda: self._new_nero(recipe).with_curriculum(Curriculum(recipe.exercise)))
        else:
            checkpoint = Checkpoint(recipe=recipe, seed=self._seed())
            self._open(lambda: RunSession.started(checkpoint, self._library.runs))

    def on_run(self, viewer: Viewer, name: str) -> None:
        """Show a run. A NERO run's team goes on training, in the exercise that it had reached."""
        folder = Path(self._library.find("runs", name))
        if isinstance(self.session, RunSession) and self.session.is_training and self.session.run.folder == folder:
            return
        checkpoint = load_checkpoint(folder)
        recipe = checkpoint.recipe
        if isinstance(recipe, NeroRecipe):
            team = self._library.team(f"{name}/{TRAINED}")
            exercise = Curriculum(recipe.exercise, max(open_run(checkpoint, folder).place - 1, 0)).exercise
            self._open(lambda: self._new_nero(recipe).with_team(team, exercise))
        else:
            self._open(lambda: RunSession.stored(folder))

    def on_training(self, viewer: Viewer, start: Literal["empty", "lesson", "autosave"]) -> None:
        """Start to train a NERO team: on an empty field, with the guided lesson, or from the newest autosave."""
        if start == "autosave":
            self._restore(self._autosave.offered())
        elif start == "lesson":
            self._open(lambda: self._new_nero(nero_recipe()).with_lesson())
        else:
            self._open(lambda: self._new_nero(nero_recipe()))

    def on_restore(self, viewer: Viewer, name: str) -> None:
        """Go on training the team in one of the autosaves."""
        self._restore(self._autosave.offered(name))

    def _restore(self, saved: SavedTraining) -> None:
        map_name = saved.map
        try:
            find_map(map_name).read()
        except UserError:  # the folder has moved, or release 1 saved only the name
            map_name = self._library.own_map_called(Path(map_name).stem) or map_name
        recipe = nero_recipe().model_copy(update={"maps": [map_name]})
        self._open(lambda: self._new_nero(recipe).with_saved(saved))

    def on_end_lesson(self, viewer: Viewer) -> None:
        """Close the guided lesson. The team goes on training."""
        if self._nero:
            self._nero.lesson = Lesson()

    def on_assemble(self, viewer: Viewer, name: str, parts: TeamParts) -> None:
        """Save a team made of the best agents of others. Each part is a team's name and a count."""
        if (total := sum(count for _, count in parts)) > TEAM_SIZE:
            raise UserError(f"A team has at most {TEAM_SIZE} agents, and these parts add up to {total}.")
        team = assembled(name, [(self._library.team(part), count) for part, count in parts if count])
        path = self._library.free_path(name, SUFFIX)
        team.save(path)
        viewer.tell(f"Saved {path.name}")

    def on_battle(self, viewer: Viewer, teams: tuple[str, str]) -> None:
        """Fight a battle between two NERO teams, and show it."""
        self._open(lambda: self._new_battle(viewer, teams))

    def on_neuralbot(self, viewer: Viewer, map: str) -> None:
        """Start a Neuralbot game."""
        self._open(lambda: NeuralbotSession(self._library.arena(map), self._library, self._seed()))

    def on_host(
        self,
        viewer: Viewer,
        map: str,
        bots: BotNames,
        minutes: Annotated[float, Field(ge=0.1, le=60)],
        judging: bool,
        mode: Mode = "ffa",
    ) -> None:
        """Open the lobby of a match that people can join."""
        loaded = [self._library.bot(name) for name in bots]
        earlier = self.session
        self._open(lambda: PlaySession(self._library.arena(map, mode), loaded, minutes, judging, self._library.folder))
        if isinstance(earlier, PlaySession) and isinstance(self.session, PlaySession):
            self.session.take_over_lobby(earlier)

    def on_remove_file(self, viewer: Viewer, name: str) -> None:
        """Take a file out of the studio's lists."""
        path = self._library.remove(name)
        viewer.tell(f"Moved {name} to {path.parent.relative_to(self._library.folder.parent)}")
