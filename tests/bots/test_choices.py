"""The facts that a deathmatch bot can know of its situation, and the choices that it can make for itself."""

import pytest
from support import SAMPLES, arena_from, readings_of, wired

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import Vec3
from neurofrag.compiled.vectors import length
from neurofrag.errors import UserError
from neurofrag.game import openarena as oa
from neurofrag.game.movement import stand_at
from neurofrag.play.match import Match

ROOM = """
room = [{ min = [-700, -400, 0], max = [700, 400, 256] }]
spawn = [{ at = [-600, -300, 0] }, { at = [600, 300, 0] }]
"""
PILLAR = "box = [{ min = [-60, 40, 0], max = [-20, 200, 256] }]\n"
ITEMS = """item = [
    { at = [-300, 200, 0], kind = "item_armor_body" }, { at = [-300, -200, 0], kind = "weapon_railgun" },
    { at = [300, -200, 0], kind = "weapon_lightning" },
]
"""
AIM = [("enemy.yaw", "aim.turn", 1), ("enemy.pitch", "aim.look", 1)]
DUMMY = wired("deathmatch", ["self.health"], {"place.here": 1, "move.follow": -1})


def facing_a_dummy(bot, extra="", here=(-200, 0), there=(400, 0), dummy=DUMMY):
    match = Match(arena_from(ROOM + extra), [bot, dummy], seed=1)
    me, other = match.world.scene.players[:2]
    stand_at(match.level, me, Vec3(*here, 24.125), 0)
    stand_at(match.level, other, Vec3(*there, 24.125), 180)
    match.world.lives[1].protected_until = 0
    return match, me, other


def test_a_gate_multiplies_a_sensor_by_another():
    names = ["self.health", "holds.machinegun", "self.health&holds.machinegun", "self.health & !holds.machinegun"]
    match, _, _ = facing_a_dummy(
        wired("deathmatch", [*names, "wall(0)&!holds.railgun"], {"place.here": 1}), here=(444, 200)
    )
    match.advance()
    assert list(readings_of(match).values()) == pytest.approx([0.25, 1, 0.25, 0, 0.5], abs=0.01)


@pytest.mark.parametrize(
    ("sensors", "actions", "message"),
    [
        (["self.health&self.helth"], ["aim.fire"], "no sensor called 'self.helth' .did you mean 'self.health'"),
        (["self.health&wall(0)"], ["aim.fire"], "must be followed by one named sensor"),
        (["self.health&self.armor&self.hurt"], ["aim.fire"], "must be followed by one named sensor"),
        (["self.health&"], ["aim.fire"], "no sensor called ''"),
        (["self.health"], ["place.far", "seek.armor"], "cannot also have 'seek.armor'"),
    ],
)
def test_a_mistake_in_sensors_or_actions_is_named(sensors, actions, message):
    with pytest.raises(UserError, match=message):
        wired("deathmatch", sensors, dict.fromkeys(actions, 0)).new_controller()


def test_it_estimates_what_the_opponent_has_suffered_and_taken():
    sensors = ["enemy.yaw", "enemy.pitch", "enemy.stack", "enemy.age", "enemy.armed"]
    bot = wired(
        "deathmatch", sensors, {"aim.turn": 0, "aim.look": 0, "aim.fire": 1, "place.here": 1, "move.follow": -1}, AIM
    )
    match, _, other = facing_a_dummy(bot, ITEMS, here=(0, -200), there=(300, -200))
    other.weapon = oa.LIGHTNING
    match.advance(20)
    assert other.health < 90 and readings_of(match)["enemy.armed"] == 1
    assert 150 * (readings_of(match)["enemy.stack"] + 1) == pytest.approx(other.health, abs=8)
    while other.alive:
        match.advance()
    match.advance(10)
    after = readings_of(match)
    assert (
        after["enemy.armed"] == 0
        and after["enemy.age"] < 0.02
        and after["enemy.stack"] == pytest.approx(-1 / 6, abs=0.01)
    )

    match, _, other = facing_a_dummy(wired("deathmatch", sensors, {"place.here": 1}), ITEMS, (-600, 100), (-300, 200))
    match.advance(10)
    assert other.armor == 100 and readings_of(match)["enemy.stack"] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("weights", "end"),
    [
        ({"place.armor": 1}, (-300, 200)),
        ({"place.railgun": 1}, (-300, -200)),
        ({"place.weapon": 0.5, "place.far": 0.2, "place.current": 0.3}, (300, -200)),
        ({"place.armor": 0.5, "place.here": 1}, (-200, 0)),
    ],
)
def test_it_goes_to_the_place_that_its_weights_score_highest(weights, end):
    match = Match(arena_from(ROOM + ITEMS), [wired("deathmatch", ["self.health"], weights)], seed=1)
    me = match.world.scene.players[0]
    stand_at(match.level, me, Vec3(-200, 0, 24.125), 0)
    for _ in range(100):
        match.advance()
        if match.scores()[0]["pickups"]:
            break
    assert length(me.origin - Vec3(*end, 24)) < 64


@pytest.mark.parametrize(("weight", "is_seen"), [(-1, False), (1, True)])
def test_it_can_take_cover(weight, is_seen):
    actions = {"place.exposed": weight, "place.far": -0.1, "place.here": 0.1, "move.follow": 1}
    watcher = wired("deathmatch", ["enemy.visible"], {"place.here": 1, "move.follow": -1})
    match, _, _ = facing_a_dummy(wired("deathmatch", ["cover.side"], actions), PILLAR, dummy=watcher)
    match.advance(4)
    assert readings_of(match)["cover.side"] == -1
    match.advance(60)
    assert readings_of(match, 1)["enemy.visible"] == is_seen


def test_it_chooses_its_own_lead():
    def error_with(lead):
        match, _, other = facing_a_dummy(wired("deathmatch", ["enemy.yaw"], {"aim.lead": lead, "place.here": 1}))
        match.world.scene.players[0].health = 100
        match.slots[0].perception.limits.aim_noise = 0
        for _ in range(6):
            other.origin, other.velocity = Vec3(400, 0, 24.125), Vec3(0, 400, 0)
            match.advance()
        return 36 * readings_of(match)["enemy.yaw"] * abs(readings_of(match)["enemy.yaw"])

    assert error_with(0.5) - error_with(0) == pytest.approx(error_with(0) - error_with(-0.5), abs=0.1)
    assert 3 < error_with(0.5) - error_with(0) < 6  # 150 ms at nearly 400 units a second, from 600 away


@pytest.mark.parametrize(("distance", "weapon"), [(300, oa.LIGHTNING), (1100, oa.RAILGUN)])
def test_its_weapon_can_depend_on_range(distance, weapon):
    actions = {"use.held": 0.1, "use.lightning": 0.5, "use.railgun": 0.2, "place.here": 1, "move.follow": -1}
    bot = wired("deathmatch", ["enemy.far"], actions, [("enemy.far", "use.railgun", 0.7)])
    match, me, _ = facing_a_dummy(bot, here=(-600, 0), there=(distance - 600, 0))
    me.weapons |= 1 << oa.LIGHTNING | 1 << oa.RAILGUN
    me.ammo[oa.LIGHTNING] = me.ammo[oa.RAILGUN] = 10
    match.advance(30)
    assert me.weapon == weapon


def test_its_guess_at_an_unseen_opponent_beats_chance():
    """The pull of the particles should lead toward the opponent more often than away."""
    match = Match(load_arena("varied-2"), [load_bot("champion"), load_bot("expert")], seed=2)
    me, other = match.world.scene.players[:2]
    toward = []
    for _ in range(1500):
        match.advance(8)
        pull = match.slots[0].controller.state.knowledge.whereabouts.pull
        if me.alive and other.alive and length(pull):
            offset = other.origin - me.origin
            toward.append(pull.x * offset.x + pull.y * offset.y > 0)
    assert len(toward) > 500 and sum(toward) > 0.65 * len(toward)


def test_a_policy_with_a_bots_sensors_and_actions_plays_as_the_bot_does():
    from neurofrag.bots.policy import Policy

    bot = wired(
        "deathmatch",
        ["enemy.yaw", "enemy.pitch", "self.stack"],
        {"aim.turn": 0, "aim.look": 0, "aim.fire": 1, "aim.lead": 0.5, "place.armor": 0.5, "place.stale": 0.25},
        AIM,
    )

    class Same(Policy):
        sensors, actions = bot.sensors, bot.actions

        def act(self, observation):
            return bot.network.activate(observation)

    scores = [
        Match(load_arena("duel"), [each, load_bot("random")], 1).play(0.5)[0] for each in (bot, Bot.from_policy(Same))
    ]
    assert (
        scores[0]["damage_dealt"] == scores[1]["damage_dealt"] > 0 and scores[0]["pickups"] == scores[1]["pickups"] > 0
    )


def test_the_champion_of_release_1_still_plays_well():
    released = load_bot(SAMPLES / "v1.champion.bot.json")
    scores = Match(load_arena("citadel"), [released, load_bot("scripted")], seed=1).play(30)[0]
    assert scores["kills"] > 4 * scores["deaths"] and scores["pickups"] > 150
