"""The page and Python agree on their messages. In the browser tests, reading an undeclared field is an error too."""

import json
import re
from pathlib import Path
from typing import get_type_hints

import pytest

import neurofrag.studio
from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.matches.match import Match
from neurofrag.studio import protocol_module
from neurofrag.studio.protocol import MESSAGES, PlayerFlags, PlayerRow, SessionInfo, encode
from neurofrag.studio.sessions.match import MatchSession

SCRIPTS = Path(neurofrag.studio.__file__).with_name("static") / "js"
PAGE = "\n".join(path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.js"))
EXPORTS = protocol_module.exports()
DECODE = """async ([kind, text, fields]) => {
  const [{ MESSAGES }, { decode }] = await Promise.all([import("./api/protocol.js"), import("./js/decode.js")]);
  return fields.reduce((value, field) => value[field], decode(JSON.parse(text), MESSAGES[kind]));
}"""


def used(pattern):
    return set(re.findall(pattern, PAGE))


def test_the_page_imports_exactly_what_python_exports():
    imports = used(r'import \{ ([^}]*) \} from "[./]*api/protocol.js"')
    assert {name for names in imports for name in names.split(", ")} == set(EXPORTS)


@pytest.mark.parametrize("enum", ["EventKind", "Gives"])
def test_the_page_names_only_members_that_exist(enum):
    assert set() < used(rf"\b{enum}\.(\w+)") <= set(EXPORTS[enum])


def test_the_page_makes_exactly_the_requests_that_python_handles():
    buttons = re.findall(r'data-opens="(\w+)"', (SCRIPTS.parent / "index.html").read_text(encoding="utf-8"))
    assert used(r'\bask\("(\w+)"') | set(buttons) == set(EXPORTS["REQUESTS"])


def test_the_page_listens_for_exactly_the_messages_that_python_sends():
    assert used(r'\bon\("(\w+)"') - used(r'\bemit\("(\w+)"') == set(MESSAGES)


def test_the_page_reads_only_declared_fields_of_the_session():
    assert set() < used(r"\bsession\.(\w+)") <= set(get_type_hints(SessionInfo))


def test_the_page_decodes_a_frame_to_what_python_put_in_it(start_studio, open_page):
    session = MatchSession(Match(load_arena("duel"), [load_bot("expert")] * 2, 1))
    for _ in range(400):
        session.advance(1)
    frame = session.frame()
    frame["players"][0] = frame["players"][0]._replace(flags=PlayerFlags.ALIVE | PlayerFlags.CROUCHED)
    text = encode("frame", frame)
    assert [len(row) for row in json.loads(text)["players"]] == [len(PlayerRow._fields)] * 2  # no names on the wire

    page = open_page(start_studio()[0], draws=False)
    decoded = page.evaluate(DECODE, ["frame", text, []])
    flags = {"alive": True, "fired": False, "crouched": True, "airborne": False}
    assert decoded["players"][0] == frame["players"][0]._asdict() | {"flags": flags}
    assert decoded["events"] == [event._asdict() for event in frame["events"]] != []
    with pytest.raises(Exception, match="declares no field called health"):
        page.evaluate(DECODE, ["frame", text, ["players", 0, "health"]])
