"""A match with people in it, and the judging game."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import StringConstraints

from neurofrag.arena import Arena
from neurofrag.arena.modes import MODE_TITLES
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.navigation.trace_files import stored_traces
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.conditions import game_for, warn_of_conditions
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import Match
from neurofrag.sim.world import EventKind
from neurofrag.stats.judging import ALIASES, Judgements, Participant, standings, tabulate
from neurofrag.studio.person import Keys, Person, bot_for_person
from neurofrag.studio.protocol import NOBODY, Detail, Frame, Own, Phase, SessionInfo
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.viewer import Viewer

MAX_PEOPLE = 8
PersonName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=24)]


class PlaySession(MatchSession):
    """A match that waits in a lobby, is played, and then shows its results. A ut2 bot stands in for a dropout."""

    kind = "play"
    real_time = True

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
        self._absent = set[str]()  # the identities whose pages have closed
        self._participants = list[Participant]()  # by slot
        self._tags = dict[tuple[int, int], bool]()  # whether a judge last took a target for a human
        self._outcome = SessionInfo()

    @property
    def names(self) -> list[str]:
        return [participant.alias for participant in self._participants]

    def describe(self) -> SessionInfo:
        lobby = [person.name for person in self._people.values()] if self._phase == "lobby" else []
        info = super().describe()
        info |= {"phase": self._phase, "judging": self._judging, "length": self._length_ms, "lobby": lobby}
        return info | self._outcome

    def frame(self) -> Frame:
        frame = super().frame()
        if self._phase == "lobby":
            frame |= {"players": [], "teams": [], "followed": NOBODY}
        return frame

    def inspect(self, player: int) -> Detail:
        if self._judging and self._phase != "over":
            return Detail(facts={})  # anything more would tell bots from people
        return super().inspect(player)

    def own(self, viewer: Viewer, frame: Frame) -> Own:
        own = super().own(viewer, frame)
        person = self._people.get(viewer.identity)
        own["joined"] = person is not None
        if person and self._phase == "playing":
            tags = {target: human for (judge, target), human in self._tags.items() if judge == person.slot}
            own["me"] = person.hud(self.match) | {"tags": tags}
        return own

    def on_join(self, viewer: Viewer, name: PersonName, team: Literal["red", "blue"] = "red") -> None:
        """Enter the lobby, or change one's name or team there."""
        others = [person.name for identity, person in self._people.items() if identity != viewer.identity]
        if self._phase != "lobby" or len(others) >= MAX_PEOPLE or name in others:
            raise UserError(
                f"one can join only before the start, under a name of one's own, with up to {MAX_PEOPLE} people"
            )
        self._people[viewer.identity] = Person(name, team)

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

    def on_input(self, viewer: Viewer, keys: Keys) -> None:
        """Take a person's keys."""
        if person := self._people.get(viewer.identity):
            person.press(keys)

    def on_end(self, viewer: Viewer) -> None:
        """End the match early."""
        if self.is_locked and viewer.identity not in self._people:
            raise UserError("only a player can end the match")
        self._finish()

    def set_present(self, identities: set[str]) -> None:
        absent = self._people.keys() - identities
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
        people = [person for identity, person in self._people.items() if identity not in self._absent]
        for _ in range(ticks):
            for person in people:
                person.before_tick(self.match)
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
            {"alias": participant.alias, "name": participant.name, "kills": score["kills"], "deaths": score["deaths"]}
            | {key: score[key] for key in ("team", "captures") if key in score}
            for participant, score in zip(self._participants, self.match.scores(), strict=True)
        ]
        if self._judging:
            self._finish_judging()
        for person in self._people.values():
            person.save_traces(self.arena.name)

    def _finish_judging(self) -> None:
        tags = [(judge, target, human) for (judge, target), human in self._tags.items()]
        judgements = Judgements(map=self.arena.name, players=self._participants, tags=tags)
        rows = zip(tabulate([judgements], "alias"), self._outcome["results"], strict=True)
        self._outcome["results"] = [verdicts | scores for verdicts, scores in rows]
        judgements.save(self._folder)
        self._outcome["standings"] = standings(self._folder)
