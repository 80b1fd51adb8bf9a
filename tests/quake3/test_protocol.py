import contextlib
import gzip
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import RECORDINGS

from neurofrag.quake3.bits import ProtocolError, Reader, Writer, signed
from neurofrag.quake3.channel import Channel
from neurofrag.quake3.handshake import OUT_OF_BAND, connect_packet, parse_info
from neurofrag.quake3.pure import md4
from neurofrag.quake3.session import Session, Usercmd


@pytest.fixture(scope="module")
def capture():
    with gzip.open(RECORDINGS / "packet_capture.jsonl.gz") as file:
        header, *packets = map(json.loads, file)
    return header, [(packet["dir"], bytes.fromhex(packet["hex"]), packet["decoded"]) for packet in packets]


def new_session(header):
    return Session(Channel(header["challenge"], header["qport"]))


def nonzero(state):
    return {key: value for key, value in state.items() if (any(value) if isinstance(value, list) else value)}


def by_number(states):
    return {str(number): nonzero(state) for number, state in states.items()}


def check_server_message(message, expected):
    assert message.acknowledged == expected["reliableAck"]
    assert all(list(command) in expected["commands"] for command in message.commands)
    if gamestate := expected.get("gamestate"):
        ours = message.gamestate
        assert {str(index): text for index, text in ours.configstrings.items()} == gamestate["configstrings"]
        assert by_number(ours.baselines) == gamestate["baselines"]
        assert (ours.client_number, ours.checksum_feed) == (gamestate["clientNum"], gamestate["checksumFeed"])
    else:
        ours = message.snapshot
        theirs = expected["snapshot"]
        assert (ours.time, ours.delta, ours.flags) == (theirs["serverTime"], theirs["deltaNum"], theirs["snapFlags"])
        assert (ours.area_mask.hex(), nonzero(ours.player)) == (theirs["areamask"], theirs["ps"])
        assert by_number(ours.entities) == theirs["entities"]


def reencoded(session, expected):
    """Return our packet for what the recorded client sent, with the acknowledgements that it had made by then."""
    usercmds = [
        Usercmd(
            cmd["serverTime"], *cmd["angles"], *(cmd[key] for key in ("forward", "right", "up", "buttons", "weapon"))
        )
        for cmd in expected["usercmds"]
    ]
    channel = session.channel
    stream = session.stream
    before = channel.received, stream.command_number, session.server_id
    channel.received, stream.command_number, session.server_id = (
        expected[key] for key in ("messageAck", "reliableAck", "serverId")
    )
    packet = session.packet(usercmds, in_full=expected["move"] == "moveNoDelta")
    channel.received, stream.command_number, session.server_id = before
    return packet


def test_every_captured_packet_decodes_or_encodes_to_its_recorded_value(capture):
    header, packets = capture
    session = new_session(header)
    queued = 0
    commands = []
    expected_commands = {}
    for direction, data, decoded in packets:
        if decoded["kind"] == "oob" and decoded["text"].startswith("connect "):
            assert connect_packet(parse_info(decoded["text"][9:-1])) == data
        elif decoded["kind"] == "oob":
            assert data == OUT_OF_BAND + decoded["text"].encode()
        elif decoded["kind"] == "fragment":
            assert session.receive(data) is None
        elif direction == "s2c":
            message = session.receive(data)
            assert session.last_body.hex() == decoded["plain_hex"]
            check_server_message(message, decoded)
            commands += message.commands
            expected_commands |= dict(decoded["commands"])
        else:
            for number, text in decoded["commands"]:
                if number > queued:
                    session.queue(text)
                    queued = number
            assert reencoded(session, decoded) == data, decoded
    assert commands == list(expected_commands.items()) and len(packets) > 400
    assert session.server_id == packets[-1][2]["serverId"]  # changed by the restart


@settings(max_examples=40)
@given(seed=st.integers(0, 1 << 32))
def test_damaged_lost_and_repeated_packets_raise_only_protocol_errors(capture, seed):
    header, packets = capture
    session = new_session(header)
    rng = random.Random(seed)
    last = 0
    session.queue("anything")
    incoming = [data for direction, data, decoded in packets if direction == "s2c" and decoded["kind"] != "oob"]
    for index in range(60):
        data = bytearray(incoming[max(0, index - (rng.random() < 0.1) * rng.randrange(5))])
        for _ in range(rng.randrange(4) * (rng.random() < 0.3)):
            data[rng.randrange(4, len(data))] = rng.randrange(256)
        with contextlib.suppress(ProtocolError):
            if session.receive(bytes(data[: rng.randrange(len(data)) if rng.random() < 0.05 else None])):
                assert session.channel.received > last
                last = session.channel.received
        assert len(session.packet([Usercmd()])) < 1300


@given(st.lists(st.tuples(st.integers(-(1 << 31), 1 << 31), st.sampled_from([1, 5, 8, 10, 16, 19, 24, 32]))))
def test_bits_round_trip(values):
    writer = Writer()
    for value, width in values:
        writer.bits(value, width)
    reader = Reader(writer.data())
    assert [reader.bits(-width) for _, width in values] == [signed(value, width) for value, width in values]


def test_md4_gives_the_rfcs_digests():
    assert md4(b"").hex() == "31d6cfe0d16ae931b73c59d7e0c089c0"
    assert md4(b"1234567890" * 8).hex() == "e33b4ddc9c38f2199c3e7b164fcc0536"
