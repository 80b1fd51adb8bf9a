"""A match with people in it, and the judging game."""

import math
import secrets
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import StringConstraints

from neurofrag.arena import Arena
from neurofrag.arena.modes import MODE_TITLES, TEAM_NAMES
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.navigation.trace_files import stored_traces
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.conditions import game_for, warn_of_conditions
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import Match
from neurofrag.recordings.setting import labels_of
from neurofrag.sim.world import EventKind
from neurofrag.stats.judging import ALIASES, Judgements, Participant, standings, tabulate
from neurofrag.studio.disguise import Disguise
from neurofrag.studio.person import Keys, Person, bot_for_person
from neurofrag.studio.protocol import NOBODY, Detail, Frame, Own, Phase, SessionInfo
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.viewer import Viewer

MAX_PEOPLE = 8
_COUNTDOWN_MS = 3000
PersonName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=24)]


class PlaySession(MatchSession):
    """A match that waits in a lobby, is played, and then shows its results. A ut2 bot stands in for a dropout."""

    kind = "play"
    real_time = True
    can_look_back = False

    def __init__(self, arena: Arena, bots: list[Bot], minutes: float, judging: bool, folder: Path) -> None:
        if judging and arena.mode != "ffa":
            raise UserError("the judging game is a free-for-all")
        game = game_for(bots, OPENARENA)
        warn_of_conditions(bots, game, "this match")
        game = game.with_judging_gun() if judging else game
        self._stand_in = load_bot("ut2")
        self._nav_level = build_nav_level(arena, game, stored_traces(arena))
        super().__init__(Match(arena, [self._stand_in], nav_level=self._nav_level))  # only to show the map
        self.game = game
        usual = "Deathmatch" if arena.mode == "ffa" else MODE_TITLES[arena.mode].capitalize()
        self.title = f"{'Judging game' if judging else usual} on {arena.name}"
        self.is_still = True
        self._bots = [replace(bot, settings=bot.settings | bot.spec.settings_for_match(minutes)) for bot in bots]
        self._length_ms = round(60_000 * minutes)
        self._judging = judging
        self._folder = folder
        self._phase: Phase = "lobby"
        self._people = dict[str, Person]()  # by their page's identity
        self._absent = set[str]()  # the identities whose pages have closed, or who have left
        self._present = set[str]()  # those whose pages are open
        self._left = set[str]()
        self._countdown_ms = 0
        self._disguise = Disguise(game.rules.first_weapon)
        self._participants = list[Participant]()  # by slot
        self._tags = dict[tuple[int, int], bool]()  # whether a judge last took a target for a human
        self._outcome = SessionInfo()

    @property
    def names(self) -> list[str]:
        return labels_of([participant.alias for participant in self._participants])

    @property
    def _true_names(self) -> list[str]:
        return labels_of([participant.name for participant in self._participants])

    def describe(self) -> SessionInfo:
        names = {identity: person.name for identity, person in self._people.items()}
        lobby = [name for identity, name in names.items() if self._phase == "lobby" and identity not in self._absent]
        away = [names[identity] for identity in sorted(self._absent) if self._phase == "playing"]
        info = super().describe() | {"away": away, "countdown": self._countdown}
        info["notes"] = [] if self._judging else self._notes_on_rules(self._bots)
        info |= {"phase": self._phase, "judging": self._judging, "length": self._length_ms, "lobby": lobby}
        return info | self._outcome

    def frame(self) -> Frame:
        frame = super().frame()
        if self._phase == "lobby":
            frame |= {"players": [], "teams": [], "followed": NOBODY}
        return self._disguise.applied_to(frame) if self._judging else frame

    @property
    def _countdown(self) -> int:
        return math.ceil(self._countdown_ms / 1000)

    def cost_of_leaving(self) -> str:
        return "This closes the lobby." if self._phase == "lobby" and self._people.keys() - self._absent else ""

    def take_over_lobby(self, earlier: "PlaySession") -> None:
        """Seat those who were waiting for another match."""
        if earlier._phase == "lobby":
            self._people = earlier._people

    def inspect(self, player: int) -> Detail:
        if self._judging and self._phase != "over":
            return Detail(facts={})  # anything more would tell bots from people
        return super().inspect(player)

    def own(self, viewer: Viewer, frame: Frame) -> Own:
        own = super().own(viewer, frame)
        person = self._people.get(viewer.identity)
        own["joined"] = person is not None and viewer.identity not in self._left
        if person and own["joined"] and self._phase == "playing":
            tags = {target: human for (judge, target), human in self._tags.items() if judge == person.slot}
            own["me"] = person.hud(self.match) | {"tags": tags}
        return own

    def on_join(self, viewer: Viewer, name: PersonName, team: Literal["red", "blue"] = "red") -> None:
        """Enter the lobby, or change one's name or team there. In a match, take back the empty seat of this name."""
        if self._phase != "lobby":
            self._rejoin(viewer.identity, name)
            return
        here = {key: each for key, each in self._people.items() if key not in {*self._absent, viewer.identity}}
        if len(here) >= MAX_PEOPLE:
            raise UserError(f"The lobby is full, with {MAX_PEOPLE} people.")
        if name in [person.name for person in here.values()]:
            raise UserError(f"Someone here is called {name} already. Choose another name.")
        self._people = {key: each for key, each in self._people.items() if each.name != name}
        self._people[viewer.identity] = Person(name, team)

    def _rejoin(self, identity: str, name: str) -> None:
        seat = next((key for key in self._absent if self._people[key].name == name), None)
        if self._phase != "playing" or seat is None or (identity in self._people and identity != seat):
            raise UserError("This match has begun. Only someone who was in it can come back, under the same name.")
        self._people[identity] = self._people.pop(seat)
        self._absent = self._absent - {seat} | {identity}
        self._left -= {seat}
        self.set_present(self._present | {identity})

    def on_start(self, viewer: Viewer) -> None:
        """Begin the match, with those in the lobby whose pages are still open."""
        if self._phase != "lobby" or viewer.identity not in self._people:
            raise UserError("join the match first")
        self._people = {identity: person for identity, person in self._people.items() if identity not in self._absent}
        reds, blues = ([each for each in self._people.values() if each.team == team] for team in ("red", "blue"))
        players: list[Bot | Person] = [*reds, *self._bots, *blues]  # the first half is red, so bots even the teams
        if self.arena.mode == "ffa":
            secrets.SystemRandom().shuffle(players)  # so that a slot's number says nothing
        aliases = secrets.SystemRandom().sample(ALIASES, len(players))
        bots = []
        for slot, player in enumerate(players):
            alias = aliases[slot] if self._judging else player.name
            self._participants.append(Participant(name=player.name, alias=alias, human=isinstance(player, Person)))
            if isinstance(player, Person):
                player.slot = slot
                bots.append(bot_for_person(player.name))
            else:
                bots.append(player)
        self.match = Match(self.arena, bots, secrets.randbits(32), nav_level=self._nav_level)
        self._phase = "playing"
        self.is_still = False
        self.is_locked = True
        self._absent = set()
        self._countdown_ms = _COUNTDOWN_MS

    def on_input(self, viewer: Viewer, keys: Keys) -> None:
        """Take a person's keys."""
        if person := self._people.get(viewer.identity):
            person.press(keys)

    def on_leave(self, viewer: Viewer) -> None:
        """Give up one's seat to a stand-in. The match is abandoned only if nobody else is in it."""
        if self._phase == "playing" and viewer.identity in self._people:
            self._left.add(viewer.identity)
            self.set_present(self._present)
            if self._left == self._people.keys():
                self._finish()

    def set_present(self, identities: set[str]) -> None:
        self._present = identities
        absent = self._people.keys() - (identities - self._left)
        self.changed |= absent != self._absent
        if self._phase == "playing":
            for identity in absent ^ self._absent:
                person = self._people[identity]
                bot = self._stand_in if identity in absent else bot_for_person(person.name)
                self.match.replace_bot(person.slot, bot)
                person.keys = Keys()
        self._absent = absent
        self.is_locked = self._phase == "playing" and len(absent) < len(self._people)

    def advance(self, ticks: int) -> None:
        if self._phase != "playing":
            return
        if self._countdown_ms:
            shown = self._countdown
            self._countdown_ms = max(self._countdown_ms - ticks * self.tick_ms, 0)
            self.changed |= self._countdown != shown
            for person in self._people.values():
                person.after_tick(self.match)  # so that their pages face as they have spawned
            return
        people = [person for identity, person in self._people.items() if identity not in self._absent]
        for _ in range(ticks):
            for person in people:
                person.before_tick(self.match, respawns_at_once=self._judging)  # as a bot does
            super().advance(1)
            for person in people:
                person.after_tick(self.match)
            self._note_tags()
        if self.world.scene.time >= self._length_ms:
            self._finish()

    def _note_tags(self) -> None:
        """Keep the last tick's tags, except those that a stand-in gave or was given."""
        stand_ins = {self._people[identity].slot for identity in self._absent}
        for index in range(self.world.event_count):
            event = self.world.events[index]
            if event.kind == EventKind.TAG and stand_ins.isdisjoint([event.actor, event.target]):
                self._tags[event.actor, event.target] = bool(event.what)

    def leave(self) -> None:
        self._finish()

    def _finish(self) -> None:
        """End the match if it is being played, and save the judgements and the people's traces."""
        if self._phase != "playing":
            return
        self._phase = "over"
        self.is_still = True
        self.is_locked = False
        self.changed = True
        self._outcome["results"] = [
            {"alias": participant.alias, "name": name, "kills": score["kills"], "deaths": score["deaths"]}
            | {key: score[key] for key in ("team", "captures") if key in score}
            for participant, name, score in zip(self._participants, self._true_names, self.match.scores(), strict=True)
        ]
        self._countdown_ms = 0
        is_whole = self.world.scene.time >= self._length_ms
        self._outcome["winner"] = self._winner() if is_whole else "The match was abandoned"
        if self._judging:
            self._finish_judging(is_whole)
        for person in self._people.values():
            person.save_traces(self.arena.name)

    def _winner(self) -> str:
        points = self.match.points()
        names = [name.capitalize() for name in TEAM_NAMES.values()] if self.match.team_scores() else self._true_names
        return "A draw" if points.count(max(points)) > 1 else f"{names[points.index(max(points))]} wins"

    def _finish_judging(self, is_whole: bool) -> None:
        """Add the verdicts to the results. Only a match that was played to its end counts in the totals."""
        tags = [(judge, target, human) for (judge, target), human in self._tags.items()]
        judgements = Judgements(map=self.arena.name, players=self._participants, tags=tags)
        rows = zip(tabulate([judgements], "alias"), self._outcome["results"], strict=True)
        self._outcome["results"] = [verdicts | scores for verdicts, scores in rows]
        if is_whole:
            judgements.save(self._folder)
        self._outcome["standings"] = standings(self._folder) if is_whole else None
