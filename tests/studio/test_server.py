"""The studio as a page sees it, without a browser."""

import asyncio
import json
import socket
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from starlette.responses import PlainTextResponse
from support import refusal
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from neurofrag.studio.guard import Guard
from neurofrag.studio.server import MAX_MESSAGE


def line_to(address, identity="a", **options):
    return connect(f"ws{address[4:]}api/live?id={identity}", proxy=None, **options)


def ask(line, request, **details):
    line.send(json.dumps({"do": request, **details}))


def until(line, is_wanted):
    """Every message up to the first that is wanted."""
    messages, deadline = [], time.monotonic() + 180
    while not (messages and is_wanted(messages[-1])):
        messages.append(json.loads(line.recv(deadline - time.monotonic())))
    return messages


def status_of(address, path, method="GET", body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request(method, path, body, headers)
    return connection.getresponse().status


def test_it_serves_only_its_own_page_and_folders(start_studio, tmp_path):
    address = start_studio()[0]
    assert address.startswith("http://127.0.0.1:") and status_of(address, "/") == 200
    assert (
        status_of(address, "/", Host="other.example") == status_of(address, "/", Origin="http://other.example") == 403
    )
    assert status_of(address, "/../server.py") == status_of(address, "/%2e%2e/server.py") == 404
    for name in ("../x.replay", "x.py", "x.toml"):
        assert status_of(address, f"/api/files?name={name}", "POST", b"data") == 400
    with pytest.raises(InvalidStatus):
        line_to(address, origin="http://other.example")
    with line_to(address) as line:
        for text, message in [
            ('{"do": "watch", "map": "duel", "bots": ["../mine.py"]}', "not among the studio's bots"),
            ('{"do": "speed", "value": NaN}', "finite"),
            ("[" * 5000, "JSON object"),
        ]:
            line.send(text)
            assert message in until(line, lambda each: each["type"] == "notice")[-1]["text"]
        line.send("x" * (MAX_MESSAGE + 1))
        with pytest.raises(ConnectionClosed):
            until(line, lambda each: False)
    assert [path.name for path in tmp_path.rglob("*")] == ["studio", ".neurofrag.lock"]
    assert "cannot listen" in refusal("studio", "--no-browser", "--port", urlsplit(address).port)


def test_open_to_a_network_it_needs_the_token():
    def visit(query="", **headers):
        sent, pairs = [], [(key.encode(), text.encode()) for key, text in {"host": "studio.example", **headers}.items()]

        async def send(message):
            sent.append(message)

        scope = {"type": "http", "query_string": query.encode(), "headers": pairs}
        asyncio.run(Guard(PlainTextResponse("in"), "secret")(scope, None, send))
        return sent[0]["status"], dict(sent[0]["headers"]).get(b"set-cookie", b"").decode().partition(";")[0]

    status, cookie = visit("token=secret")
    assert status == 200 and visit(cookie=cookie)[0] == 200
    assert visit() == visit("token=wrong") == visit(cookie=cookie, origin="http://other.example") == (403, "")


def test_a_page_that_stops_reading_stalls_nothing(start_studio):
    address = start_studio()[0]
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", urlsplit(address).port))
    with line_to(address, "deaf", sock=deaf, max_queue=1, close_timeout=0.1), line_to(address) as line:
        ask(line, "recipe", name="nero-seek")
        ask(line, "speed", value=1e6)
        frames = until(line, lambda each: "species" in each and each["time"] > 1_000_000)
    assert len({each["time"] for each in frames if "species" in each}) > 10


def shape_of(value):
    return [type(part) for part in value]


def test_nothing_before_the_end_tells_bot_from_person(start_studio):
    address = start_studio()[0]
    with line_to(address, "a") as first, line_to(address, "b", max_queue=None) as second:
        ask(first, "host", map="duel", bots=["ut2", "expert"], minutes=0.1, judging=True)
        ask(first, "join", name="first")
        until(first, lambda each: each.get("session", {}).get("lobby") == ["first"])
        ask(second, "join", name="second")
        until(first, lambda each: each.get("session", {}).get("lobby") == ["first", "second"])
        ask(first, "start")
        messages = until(first, lambda each: each.get("session", {}).get("phase") == "playing")[-1:]
        for slot in range(4):
            ask(first, "select", player=slot)
            messages += until(first, lambda each, slot=slot: each.get("player") == slot)
        *later, end = until(first, lambda each: each.get("session", {}).get("phase") == "over")
    messages += later
    text = json.dumps([{key: each[key] for key in each if key != "catalogue"} for each in messages])
    assert not [word for word in ("first", 'second"', "ut2", "expert", "human", "person") if word in text]
    rows = [row for each in messages if each["type"] == "frame" for row in each["players"]]
    assert len(rows) > 100 and all(shape_of(row) == shape_of(rows[0]) for row in rows)
    assert all(each["facts"] == {} and len(each) == 3 for each in messages if each["type"] == "detail")
    kinds = {row["name"]: row["kind"] for row in end["session"]["results"]}
    assert kinds == {"first": "person", "second": "person", "ut2": "bot", "expert": "bot"}
