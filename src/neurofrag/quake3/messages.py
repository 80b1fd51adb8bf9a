"""What a server says: gamestates, commands and snapshots. Live packets and demos are read alike."""

import functools
import re
from dataclasses import dataclass, field
from typing import Any

from neurofrag.arena.modes import TEAM_NAMES, Mode
from neurofrag.game.rules import GameType
from neurofrag.quake3.bits import TABLES, ProtocolError, Reader
from neurofrag.quake3.handshake import info_number, parse_info

# Fields by their names in wire_tables.json. A player state also has stats, persistant, ammo and powerups.
State = dict[str, Any]

_PLAYER_FIELDS = TABLES["player_state_fields"]
_ENTITY_FIELDS = TABLES["entity_state_fields"]
_ARRAYS = [("stats", -16), ("persistant", -16), ("ammo", -16), ("powerups", -32)]
_NO_PLAYER: State = {name: 0 for name, _ in _PLAYER_FIELDS} | {name: [0] * 16 for name, _ in _ARRAYS}
_NO_ENTITY: State = {name: 0 for name, _ in _ENTITY_FIELDS}

# The operations of a message.
_NOTHING = 1
_GAMESTATE = 2
_CONFIGSTRING = 3
_BASELINE = 4
_COMMAND = 5
_SNAPSHOT = 7
_END = 8

_ENTITY_BITS = 10  # in an entity's number
_LAST_ENTITY = 1023  # this number ends a snapshot's entities
_SNAPSHOTS_KEPT = 32
_MAX_CONFIGSTRINGS = 1024
_MAX_CONFIGSTRING = 16_384
_SERVER_INFO = 0  # the indices of some configstrings
_SYSTEM_INFO = 1
_TEAM_SCORES = (6, 7)
_FLAG_STATUSES = 23
_PLAYER_INFOS = range(544, 608)
_CONFIG_COMMAND = re.compile(r'(cs|bcs0|bcs1|bcs2) (\d{1,4}) "(.*)"\s*', re.DOTALL)

# The bits of Snapshot.flags.
NOT_IN_GAME = 2
RESTARTS = 4  # flips each time that the map restarts

_WITHOUT_TEAMS = (0, 1, 2, 10)  # values of `g_gametype`: free-for-all, tournament, single player, last man standing


@functools.lru_cache(256)
def _team_in(player_info: str) -> int:
    return info_number(parse_info(player_info), "t")


@dataclass
class Gamestate:
    """What a server sends at the start of a map: its settings, and the states that entities are sent relative to."""

    configstrings: dict[int, str]
    baselines: dict[int, State]
    client_number: int
    checksum_feed: int

    @property
    def player_names(self) -> dict[int, str]:
        """The players' names by client number, without colour codes."""
        infos = {_PLAYER_INFOS.index(key): text for key, text in self.configstrings.items() if key in _PLAYER_INFOS}
        return {number: re.sub(r"\^\w", "", parse_info(text).get("n", "")) for number, text in infos.items() if text}

    def team_of(self, number: int) -> int:
        """Return a client's team: 0 for none, 1 for red, 2 for blue and 3 for the spectators."""
        return _team_in(self.configstrings.get(_PLAYER_INFOS.start + number, ""))

    @property
    def teams(self) -> dict[int, int]:
        """The team of each client that is on the red or the blue, by client number."""
        infos = enumerate(map(self.configstrings.get, _PLAYER_INFOS))
        return {number: _team_in(info) for number, info in infos if info and _team_in(info) in TEAM_NAMES}

    @property
    def team_scores(self) -> list[int]:
        """Red's score and blue's, in a team mode."""
        texts = (self.configstrings.get(index, "") for index in _TEAM_SCORES)
        return [int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else 0 for text in texts]

    @property
    def flag_statuses(self) -> list[int]:
        """The status of the red flag and of the blue: 0 at home, 1 carried and 2 dropped."""
        text = self.configstrings.get(_FLAG_STATUSES, "")
        return list(map(int, text)) if re.fullmatch("[012]{2}", text) else [0, 0]

    @property
    def mode(self) -> Mode:
        """The mode that is nearest to the server's."""
        if self.game_type in _WITHOUT_TEAMS:
            return "ffa"
        return "ctf" if self.game_type == GameType.CTF else "tdm"

    @property
    def game_type(self) -> int:
        return info_number(self.server_info, "g_gametype")

    @property
    def map_name(self) -> str:
        return self.server_info.get("mapname", "").lower()

    @property
    def server_info(self) -> dict[str, str]:
        return parse_info(self.configstrings.get(_SERVER_INFO, ""))

    @property
    def system_info(self) -> dict[str, str]:
        return parse_info(self.configstrings.get(_SYSTEM_INFO, ""))


@dataclass
class Snapshot:
    """The game at one moment, as far as the server lets this client see it."""

    time: int
    delta: int  # how many messages back its base is
    flags: int
    area_mask: bytes
    player: State
    entities: dict[int, State]  # shared with other snapshots: never change one


@dataclass
class Message:
    """The contents of one message from the server."""

    acknowledged: int  # the last client command that the server has
    commands: list[tuple[int, str]] = field(default_factory=list)  # new ones only
    gamestate: Gamestate | None = None
    snapshot: Snapshot | None = None  # None too when its base was never received


class Stream:
    """A reader of a server's messages, in order. A damaged one raises ProtocolError and changes nothing."""

    def __init__(self) -> None:
        self.gamestate: Gamestate | None = None
        self.command_number = 0
        self._snapshots: dict[int, Snapshot] = {}
        self._pieces = ""

    def read(self, sequence: int, body: bytes) -> Message:
        """Read the message with this sequence number."""
        reader = Reader(body)
        number = self.command_number
        message = Message(reader.bits(-32))
        while (opcode := reader.bits(8)) != _END:
            if opcode == _COMMAND:
                command_number = reader.bits(-32)
                text = reader.text()
                if command_number > number:
                    number = command_number
                    message.commands.append((number, text))
            elif opcode == _GAMESTATE:
                number = reader.bits(-32)
                message.gamestate = _read_gamestate(reader)
            elif opcode == _SNAPSHOT:
                message.snapshot = self._read_snapshot(reader, sequence, message.gamestate or self.gamestate)
                break  # only voice chat can follow
            elif opcode != _NOTHING:
                raise ProtocolError(f"unknown operation {opcode}")
        self._commit(sequence, number, message)
        return message

    def _commit(self, sequence: int, command_number: int, message: Message) -> None:
        """Take a message into the stream's state, once all of it has been read without error."""
        self.command_number = command_number
        for _, text in message.commands:
            self._apply_config_command(text)
        if message.gamestate:
            self.gamestate = message.gamestate
            self._snapshots = {}
        if message.snapshot:
            self._snapshots[sequence] = message.snapshot
            if len(self._snapshots) > _SNAPSHOTS_KEPT:
                del self._snapshots[next(iter(self._snapshots))]

    def _apply_config_command(self, command: str) -> None:
        """Set a configstring if the command does so. A long one comes in pieces: bcs0, any bcs1, and then bcs2."""
        if (parts := _CONFIG_COMMAND.fullmatch(command)) and self.gamestate:
            verb, index, piece = parts.groups()
            earlier = self._pieces if verb in ("bcs1", "bcs2") else ""
            self._pieces = (earlier + piece)[:_MAX_CONFIGSTRING]
            if verb in ("cs", "bcs2"):
                self.gamestate.configstrings[int(index)] = self._pieces

    def _read_snapshot(self, reader: Reader, sequence: int, gamestate: Gamestate | None) -> Snapshot | None:
        """Read a snapshot, or return None if the gamestate or the snapshot that it is a delta of is missing."""
        time = reader.bits(-32)
        delta = reader.bits(8)
        flags = reader.bits(8)
        area_mask = bytes(reader.bits(8) for _ in range(reader.bits(8)))
        base = self._snapshots.get(sequence - delta) if delta else None
        if not gamestate or (delta and not base):
            return None
        player = _read_player(reader, base.player if base else _NO_PLAYER)
        entities = dict(base.entities if base else {})
        last = -1
        while (number := reader.bits(_ENTITY_BITS)) != _LAST_ENTITY:
            if number <= last:
                raise ProtocolError("entities out of order")
            last = number
            before = entities.pop(number, None) or gamestate.baselines.get(number, _NO_ENTITY)
            if entity := _read_entity(reader, before):
                entities[number] = entity
        return Snapshot(time, delta, flags, area_mask, player, entities)


def _read_gamestate(reader: Reader) -> Gamestate:
    configstrings = {}
    baselines = {}
    while (opcode := reader.bits(8)) != _END:
        if opcode == _CONFIGSTRING and (index := reader.bits(16)) < _MAX_CONFIGSTRINGS:
            configstrings[index] = reader.text()
        elif opcode == _BASELINE:
            number = reader.bits(_ENTITY_BITS)
            baselines[number] = _read_entity(reader, _NO_ENTITY) or _NO_ENTITY
        else:
            raise ProtocolError("a bad entry in the gamestate")
    return Gamestate(configstrings, baselines, reader.bits(-32), reader.bits(-32))


def _fields_sent(reader: Reader, fields: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Read how many of a state's fields are sent, and return those."""
    count = reader.bits(8)
    if count > len(fields):
        raise ProtocolError(f"a state of {count} fields")
    return fields[:count]


def _read_field(reader: Reader, width: int) -> float:
    """Read a value of the width that wire_tables.json gives: 0 is a float, and 32 a signed integer."""
    if not width:
        return reader.real()
    return reader.bits(-32 if width == 32 else width)


def _read_player(reader: Reader, before: State) -> State:
    """Read a player state that is sent as its changes from `before`."""
    state = dict(before)
    for name, width in _fields_sent(reader, _PLAYER_FIELDS):
        if reader.bit():
            state[name] = _read_field(reader, width)
    if not reader.bit():
        return state
    for name, width in _ARRAYS:
        if reader.bit():
            mask = reader.bits(16)
            state[name] = [reader.bits(width) if mask >> slot & 1 else old for slot, old in enumerate(state[name])]
    return state


def _read_entity(reader: Reader, before: State) -> State | None:
    """Read an entity's state that is sent as its changes from `before`. Return None if the entity is removed."""
    if reader.bit():
        return None
    if not reader.bit():
        return before
    state = dict(before)
    bit = reader.bit
    for name, width in _fields_sent(reader, _ENTITY_FIELDS):
        if bit():
            state[name] = _read_field(reader, width) if bit() else 0
    return state
