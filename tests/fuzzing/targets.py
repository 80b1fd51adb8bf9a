"""Each target takes a scratch folder, and gives a function that tries one case.

What a parser accepts is also used, since kernels trust it. Only `UserError` may come out.
"""

import contextlib
import gzip
import json
import socket
import struct
import zipfile

from support import RECORDINGS, SAMPLES, SHARED

from fuzzing.mutations import cut_or_changed, in_bsp, in_bytes, in_json, in_text, packed, zipped
from neurofrag.arena import load_arena
from neurofrag.arena.archives import members
from neurofrag.arena.library import built_in_arenas, find_map, installed_files, parse_map
from neurofrag.arena.md3 import read_animations, read_md3, read_skin
from neurofrag.arena.meshes import scenery_of
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.game.openarena import OPENARENA
from neurofrag.interop.entrants import load_bot_or_brain
from neurofrag.interop.nb_ini import NbIni
from neurofrag.interop.neat_python import load_neat_python
from neurofrag.interop.opennero import load_team
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.nero.battle import Battle
from neurofrag.online.group import ClientGroup
from neurofrag.online.levels import ServerLevels
from neurofrag.play.match import Match
from neurofrag.quake3.demo import SUFFIXES, Demo
from neurofrag.recordings.analysis import analyse
from neurofrag.recordings.demo_replay import replay_of
from neurofrag.recordings.demo_traces import traces_in
from neurofrag.recordings.humanness import motion_measures, stuck_spells
from neurofrag.recordings.motion import demo_motion, named_demo_motion, named_replay_motion, to_csv
from neurofrag.recordings.replay import load_replay
from neurofrag.studio.sessions.replay import ReplaySession
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.neuralbot.commands import Console
from neurofrag.train.neuralbot.population import NeuralbotPopulation
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import built_in_recipes, load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers


def written(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode(errors="replace"))
    return path


def explore(arena, rng):
    if rng.random() < 0.3:
        Match(arena, [load_bot("expert"), load_bot("ut2"), load_bot("champion")]).advance(400)
    elif rng.random() < 0.2:
        scenery_of(arena)


def maps(scratch):
    files = [find_map(name).read() for name in ("aggressor", "q3dm6ish", "oa_rpg3dm2", "oa_dm2")]
    return lambda rng: explore(parse_map("x", in_bsp(rng.choice(files), rng), True, "x.bsp"), rng)


def quake2_maps(scratch):
    data = (SHARED / "data" / "neuralbot" / "nb01.bsp").read_bytes()
    return lambda rng: explore(parse_map("x", in_bsp(data, rng), True, "x.bsp"), rng)


def arenas(scratch):
    texts = [path.read_text() for path in built_in_arenas().values()]
    return lambda rng: explore(load_arena(written(scratch / "x.toml", in_text(rng.choice(texts), rng))), rng)


def archives(scratch):
    inside = {"maps/a.bsp": b"IBSP" + bytes(200), "Maps/B.BSP": b"", "demos/d.dm_71": b"x" * 99}
    methods = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA
    files = [packed(inside), packed(inside), *(zipped(inside, method) for method in methods)]

    def case(rng):
        path = written(scratch / "a.pk3", cut_or_changed(rng.choice(files), rng))
        for member in members(path):
            with contextlib.suppress(UserError):
                member.read()
        find_map(str(path)).read()

    return case


def models(scratch):
    files = {file.name: file for file in installed_files(".md3", "animation.cfg")}
    paths = "players/sarge/upper", "players/major/head", "weapons2/railgun/railgun", "powerups/armor/shard"
    sound = [files[f"models/{path}.md3"].read() for path in paths]
    listing = files["models/players/sarge/animation.cfg"].read().decode("latin-1")

    def case(rng):
        data = rng.choice(sound)
        surfaces_at = struct.unpack_from("<i", data, 100)[0]
        start = rng.choice([0, surfaces_at])
        data = in_bytes(data, rng, start, start + 108) if rng.random() < 0.7 else cut_or_changed(data, rng)
        model = read_md3(data, "x.md3")
        json.dumps([frames.tolist() for frames in model.tags.values()], allow_nan=False)
        for surface in model.surfaces:
            assert surface.frames[model.frame_count - 1][surface.triangles].shape == (len(surface.triangles), 3, 3)
        read_skin(text := in_text(listing, rng)), read_animations(text, "animation.cfg")

    return case


def demos(scratch):
    files = [file.read()[:16_000] for file in installed_files(*SUFFIXES)]
    arena = load_arena("aggressor")

    def case(rng):
        data = rng.choice(files)
        past_gamestate = 8 + struct.unpack_from("<i", data, 4)[0]
        data = in_bytes(data, rng, past_gamestate) if rng.random() < 0.7 else cut_or_changed(data, rng)
        demo = Demo(str(written(scratch / "x.dm_71", data)))
        segments = list(demo_motion(demo))
        to_csv(named_demo_motion(demo)), motion_measures(segments)
        if rng.random() < 0.02:
            list(traces_in(demo))
        elif rng.random() < 0.3:
            watch(replay_of(demo, lambda name: arena), arena)

    return case


def watch(replay, arena):
    session = ReplaySession(replay, arena, "x")
    for _ in range(10):
        session.advance(7)
        json.dumps([session.frame(), session.describe()], allow_nan=False)


def packets(scratch):
    """A recorded server's packets, played to a real client over loopback."""
    with gzip.open(RECORDINGS / "packet_capture.jsonl.gz") as file:
        recorded = [bytes.fromhex(line["hex"]) for line in map(json.loads, file) if line.get("dir") == "s2c"]
    bots = [load_bot("champion"), load_bot("ut2")]
    nav_levels = ServerLevels()

    def case(rng):
        sent = recorded[: rng.choice([8, 40, 120])]
        for _ in range(rng.choice([1, 3, 20])):
            at = rng.randrange(0 if rng.random() < 0.2 else 4, len(sent))
            sent[at] = rng.choice([in_bytes(sent[at], rng, 8)] * 4 + [cut_or_changed(sent[at], rng), rng.choice(sent)])
        with socket.socket(type=socket.SOCK_DGRAM) as server:
            server.bind(("127.0.0.1", 0))
            with ClientGroup(f"127.0.0.1:{server.getsockname()[1]}", [rng.choice(bots)], nav_levels) as group:
                client = group.clients[0]
                for packet in sent:
                    server.sendto(packet, client.connection.socket.getsockname())
                    client.poll()
                return client.counts.commands

    return case


def dna(scratch):
    arena, files = load_arena("duel"), []
    for layers, hidden in [(1, 1), (2, 3), (4, 2)]:
        NeuralbotPopulation(NbIni(num_bots=4, synapse_layers=layers, hidden_neurons=hidden), 1).dna().save(
            scratch / "x.dna"
        )
        files.append((scratch / "x.dna").read_bytes())
    console = Console(arena, scratch, 1, lambda text: None)
    console.run("addbot")

    def case(rng):
        data = rng.choice(files)
        written(scratch / "x.dna", in_bytes(data, rng, 0, 40) if rng.random() < 0.5 else cut_or_changed(data, rng))
        bot = load_bot_or_brain(str(scratch / "x.dna"))
        if rng.random() < 0.2:
            Match(arena, [bot, bot]).advance(20)
            for line in ("loadnn x", "wait 1", "evolve", "sevolve", "botinfo", "savenn y"):
                console.run(line)

    return case


def ini(scratch):
    text = "[Game Parameters]\n" + "\n".join(f"{key}={value}\t; a comment" for key, value in NbIni())
    arena = load_arena("duel")

    def case(rng):
        written(scratch / "nb.ini", in_text(text, rng))
        console = Console(arena, scratch, 1, lambda text: None)
        for line in ("addbot", "wait 2", "evolve", "sevolve", in_text(f"{rng.choice(console.names())} x", rng)):
            if not line.startswith(("wait", "quit", "savenn")) or line == "wait 2":
                console.run(line)

    return case


def genomes(scratch):
    """Bots, teams, neat-python's exports, and each algorithm's saved population."""
    arena, field = load_arena("duel"), load_arena("field")
    nav_level, team = build_nav_level(arena, OPENARENA), json.loads((SAMPLES / "v1.team.json").read_text())
    bots = [load_bot(name).to_dict() for name in ("champion", "ut2", SAMPLES / "v1.bot.json")]
    bots.append(NeuralbotPopulation(NbIni(num_bots=4, hidden_neurons=1), 1).dna().bot(0, "x").to_dict())
    export = json.loads((SAMPLES / "neat-python.json").read_text())
    populations = [(kind, evolved(kind(3, 2, 6, seed=1, recurrent=True), 8).state()) for kind in ALGORITHMS.values()]

    def a_bot(rng):
        bot = load_bot(written(scratch / "x.bot.json", json.dumps(in_json(rng.choice(bots), rng))))
        Match(arena, [bot, load_bot("expert")], nav_level=nav_level).advance(100)

    def a_team(rng):
        fight(field, written(scratch / "x.team.json", json.dumps(in_json(team, rng))))

    def a_population(rng):
        kind, state = rng.choice(populations)
        evolved(kind.from_state(in_json(state, rng)), 2).state()

    def an_export(rng):
        network = load_neat_python(written(scratch / "x.json", json.dumps(in_json(export, rng))))
        network.activate([1] * network.inputs)

    return lambda rng: rng.choice([a_bot, a_team, a_population, a_population, an_export])(rng)


def opennero_teams(scratch):
    field = load_arena("field")
    paths = [SHARED / "data" / "opennero" / f"{name}.txt.gz" for name in ("Myxa-Zappa", "me_-_Rambo", "synth.pop")]
    texts = [gzip.decompress(path.read_bytes()).decode().partition("genomeend")[0] + "genomeend 1\n" for path in paths]

    def case(rng):
        text = rng.choice(texts)
        if rng.random() < 0.5:
            fight(field, written(scratch / "x.pop", in_text(text, rng)))
        else:
            fight(field, written(scratch / "x.gz", cut_or_changed(gzip.compress(text.encode()), rng)))

    return case


def fight(field, path):
    Battle(field, [load_team(path)] * 2, 1).advance(3)


def evolved(population, generations):
    for _ in range(generations):
        for candidate in population.ask():
            population.tell(candidate.id, candidate.network.activate([1] * population.inputs)[0])
    return population


def recipes(scratch):
    bases = {name: path.read_text() for name, path in built_in_recipes().items()}
    texts = [text if "base =" in text else f'base = "{name}"\n{text}' for name, text in bases.items()]

    def case(rng):
        recipe = load_recipe(str(written(scratch / "x.toml", in_text(rng.choice(texts), rng))))
        recipe.model_dump_json()

    return case


def checkpoints(scratch):
    """A sound one may ask for any amount of work, so the recipe is left alone."""
    small = {"maps": ["duel"], "population.size": 4}
    phases = [{"generations": 1, "encounters": 1}, {"encounters": 1, "opponents": "league", "refine": {"size": 2}}]
    changes = {
        "deathmatch": small | {"phase": phases},
        "avoidance": small | {"trial.seconds": 1},
        "neuralbot": {"ini": {"num_bots": 4, "hidden_neurons": 1, "evolve_period_ceiling": 1}},
        "nero-seek": {"population.size": 4},
    }
    files = []

    def resume(checkpoint, generations):
        run = open_run(checkpoint.model_copy(update={"generations": generations}), scratch)
        with Workers(1) as workers:
            run.train(run.prepare(workers), final=False)
        run.status()

    for name, settings in changes.items():
        resume(Checkpoint(recipe=overridden(load_recipe(name), settings), seed=1), 3)
        files.append(json.loads((scratch / "checkpoint.json").read_text()))

    def case(rng):
        data = dict(rng.choice(files))
        recipe = data.pop("recipe")
        written(scratch / "checkpoint.json", json.dumps(in_json(data, rng) | {"recipe": recipe}))
        saved = load_checkpoint(scratch)
        resume(saved, saved.scored + 1)

    return case


def replays(scratch):
    with zipfile.ZipFile(SAMPLES / "v1.replay") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    header = json.loads(parts["header.json"])
    arena = load_arena(header["map"])

    def case(rng):
        name = rng.choice([*parts, "header.json", "header.json"])
        new = json.dumps(in_json(header, rng)) if name == "header.json" else cut_or_changed(parts[name], rng)
        data = zipped(parts | {name: new}, zipfile.ZIP_STORED)
        replay = load_replay(written(scratch / "x.replay", cut_or_changed(data, rng) if rng.random() < 0.1 else data))
        replay.scores(), stuck_spells(replay), to_csv(named_replay_motion(replay)), analyse(replay)
        watch(replay, arena)

    return case


NEEDING_SHARED = quake2_maps, opennero_teams
_OTHERS = maps, archives, models, demos, packets, dna, genomes, arenas, ini, recipes, checkpoints, replays
TARGETS = {target.__name__: target for target in (*_OTHERS, *NEEDING_SHARED)}
