"""What the judging game sends must not tell a bot from a person."""

import itertools
import random
import secrets

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.game.rules import JUDGING_GUN
from neurofrag.studio.protocol import PlayerFlags
from neurofrag.studio.sessions.play import PlaySession
from neurofrag.studio.viewer import Viewer


def test_an_idle_person_respawns_as_bots_do_and_no_bot_shows_a_restless_view_or_the_judging_gun(tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "SystemRandom", lambda: random.Random(1))  # so that everyone dies more than once
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)
    session = PlaySession(load_arena("duel"), [load_bot("ut2"), load_bot("champion")], 10, True, tmp_path)
    viewer = Viewer("a")
    session.on_join(viewer, "idle")
    session.on_start(viewer)
    frames, drew = [], False
    for _ in range(8000):
        session.advance(1)
        frames.append(session.frame()["players"])
        drew |= any(player.weapon == JUDGING_GUN for player in session.world.scene.players[:3])
    assert drew and not any(row.weapon == JUDGING_GUN for rows in frames for row in rows)
    lying = []
    for slot, rows in enumerate(zip(*frames, strict=True)):
        spells = [len(list(run)) for is_alive, run in itertools.groupby(rows, is_living) if not is_alive]
        lying.append(set(spells[:-1]))
        views = [(row.yaw, row.pitch) for row in rows if is_living(row)]
        assert sum(a == b for a, b in itertools.pairwise(views)) > 0.15 * len(views)
        assert session.inspect(slot) == {"facts": {}}
    assert lying[0] == lying[1] == lying[2] != set()


def is_living(row):
    return bool(row.flags & PlayerFlags.ALIVE)
