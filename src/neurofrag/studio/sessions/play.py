"""A match with people in it, and the judging game."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import StringConstraints

from neurofrag.arena import Arena
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.navigation.trace_files import stored_traces
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import Match
from neurofrag.sim.world import EventKind
from neurofrag.stats.judging import ALIASES, Judgements, Participant, standings, tabulate
from neurofrag.studio.person import Keys, Person, body_for
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.viewer import Viewer

MAX_PEOPLE = 8


class PlaySession(MatchSession):
    """It waits in a lobby, is played, and then shows the results. A ut2 bot stands in for whoever drops out."""

    kind = "play"
    real_time = True

    def __init__(self, arena: Arena, bots: list[Bot], minutes: float, judging: bool, folder: Path) -> None:
        game = OPENARENA.with_judging_gun() if judging else OPENARENA
        self._stand_in = load_bot("ut2")
        self._nav_level = build_nav_level(arena, game, stored_traces(arena))
        super().__init__(Match(arena, [self._stand_in], nav_level=self._nav_level))
        self.game = game
        self.title = f"{'Judging game' if judging else 'Deathmatch'} on {arena.name}"
        self._bots = [replace(bot, settings=bot.settings | bot.spec.settings_for_match(minutes)) for bot in bots]
        self._length_ms = round(60_000 * minutes)
        self._judging = judging
        self._folder = folder
        self._people = dict[str, Person]()
        self._absent = set[str]()
        self._tags: dict[tuple[int, int], bool] = {}
        self._players: list[Participant] = []
        self._phase = "lobby"
        self.is_still = True
        self._results = dict[str, Any]()

    @property
    def names(self) -> list[str]:
        return [player.alias for player in self._players]

    def describe(self) -> dict[str, Any]:
        lobby = [person.name for person in self._people.values()] if self._phase == "lobby" else []
        facts = {"phase": self._phase, "judging": self._judging, "length": self._length_ms, "lobby": lobby}
        return super().describe() | facts | self._results

    def frame(self) -> dict[str, Any]:
        return super().frame() | ({"players": [], "followed": -1} if self._phase == "lobby" else {})

    def inspect(self, player: int) -> dict[str, Any]:
        return {"facts": {}} if self._judging and self._phase != "over" else super().inspect(player)

    def personal(self, viewer: Viewer, frame: dict[str, Any]) -> dict[str, Any]:
        own = super().personal(viewer, frame)
        person = self._people.get(viewer.identity)
        if person and self._phase == "playing":
            tags = {target: human for (judge, target), human in self._tags.items() if judge == person.slot}
            own["me"] = person.hud(self.match) | {"tags": tags}
        return own | {"joined": person is not None}

    def on_join(
        self,
        viewer: Viewer,
        name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=24)],
    ) -> None:
        others = [person.name for identity, person in self._people.items() if identity != viewer.identity]
        if self._phase != "lobby" or len(others) >= MAX_PEOPLE or name in others:
            raise UserError(
                f"one can join only before the start, under a name of one's own, with up to {MAX_PEOPLE} people"
            )
        self._people[viewer.identity] = Person(name, -1)

    def on_start(self, viewer: Viewer) -> None:
        if self._phase != "lobby" or viewer.identity not in self._people:
            raise UserError("join the match first")
        self._people = {key: person for key, person in self._people.items() if key not in self._absent}
        entrants: list[Bot | Person] = [*self._bots, *self._people.values()]
        secrets.SystemRandom().shuffle(entrants)  # so that a slot's number says nothing
        aliases = secrets.SystemRandom().sample(ALIASES, len(entrants))
        for slot, (member, alias) in enumerate(zip(entrants, aliases, strict=True)):
            human = isinstance(member, Person)
            self._players.append(
                Participant(name=member.name, alias=alias if self._judging else member.name, human=human)
            )
            if isinstance(member, Person):
                member.slot = slot
        bots = [body_for(member.name) if isinstance(member, Person) else member for member in entrants]
        self.match = Match(self.arena, bots, secrets.randbits(32), nav_level=self._nav_level)
        self._phase = "playing"
        self.is_still = False
        self.is_guarded = True
        self._absent = set()

    def on_input(self, viewer: Viewer, keys: Keys) -> None:
        if person := self._people.get(viewer.identity):
            person.press(keys)

    def on_end(self, viewer: Viewer) -> None:
        if self.is_guarded and viewer.identity not in self._people:
            raise UserError("only a player can end the match")
        self.leave()

    def attend(self, present: set[str]) -> None:
        absent = self._people.keys() - present
        for identity in absent ^ self._absent if self._phase == "playing" else ():
            person = self._people[identity]
            self.match.replace_bot(person.slot, self._stand_in if identity in absent else body_for(person.name))
            person.keys = Keys()
        self._absent = absent
        self.is_guarded = self._phase == "playing" and len(absent) < len(self._people)

    def advance(self, ticks: int) -> None:
        people = [person for identity, person in self._people.items() if identity not in self._absent]
        stand_in_slots = {self._people[identity].slot for identity in self._absent}
        for _ in range(ticks if self._phase == "playing" else 0):
            for person in people:
                person.before_tick(self.match)
            super().advance(1)
            for person in people:
                person.after_tick(self.match)
            for event in self.world.events[: self.world.event_count]:  # type: ignore[index,attr-defined]
                if event.kind == EventKind.TAG and not {event.actor, event.target} & stand_in_slots:
                    self._tags[event.actor, event.target] = bool(event.what)
        if self.world.scene.time >= self._length_ms:
            self.leave()

    def leave(self) -> None:
        if self._phase != "playing":
            return
        self._phase = "over"
        self.is_still = True
        self.is_guarded = False
        self.changed = True
        scores = zip(self._players, self.match.scores(), strict=True)
        rows = [
            {"alias": player.alias, "name": player.name, "kills": s["kills"], "deaths": s["deaths"]}
            for player, s in scores
        ]
        self._results = {"results": rows}
        if self._judging:
            match = Judgements(
                map=self.arena.name, players=self._players, tags=[(*k, v) for k, v in self._tags.items()]
            )
            self._results = {"results": [a | b for a, b in zip(tabulate([match], "alias"), rows, strict=True)]}
            match.save(self._folder)
            self._results["standings"] = standings(self._folder)
        for person in self._people.values():
            person.save_traces(self.arena.name)
