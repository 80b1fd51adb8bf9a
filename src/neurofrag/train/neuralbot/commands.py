"""The commands of Neuralbot's console. Each gives the text to show; its docstring is its help."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

import numpy as np

from neurofrag.arena import Arena
from neurofrag.bots.neuralbot.design import LIMITS
from neurofrag.compiled import Array
from neurofrag.errors import UserError, suggestion
from neurofrag.files import find_file
from neurofrag.interop.dna import VERSION, read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini
from neurofrag.sim.world import EventKind
from neurofrag.train.neuralbot.game import NeuralbotGame
from neurofrag.train.neuralbot.population import NeuralbotPopulation

_MAX_SPEED = 1_000_000
_CHATTY_SPEED = 20  # above this, death messages would only be a blur
_CAMERA_STEPS = {"min_xy": 6.0, "min_z": 3.0, "min_angle": 6.0}


class Console:
    def __init__(
        self,
        arena: Arena,
        folder: Path,
        seed: int,
        say: Callable[[str], None],
        rules: str = "quake2",
        confined: bool = False,
    ) -> None:
        """`confined` is for a page: it keeps files within the folder, and refuses `wait` and `quit`."""
        self._confined = confined
        self._arena = arena
        self._folder = folder
        self._seed = seed
        self._say = say
        self._rules = rules
        self.game: NeuralbotGame | None = None
        self.speed = Fraction(1)  # game seconds for each real one
        self.obits = True
        # For a viewer to obey.
        self.shown: dict[str, object] = {"cam": "off", "enemytrail": False, "itemtrail": False, **_CAMERA_STEPS}
        self.shown |= {"invisible": False, "spectator": False}

    @classmethod
    def names(cls) -> list[str]:
        return sorted(name[3:] for name in vars(cls) if name.startswith("do_"))

    def run(self, line: str) -> str:
        """A failed command raises UserError, and changes nothing."""
        name, _, argument = re.sub(r"(?i)^sv\s+", "", " ".join(line.split())).partition(" ")
        if name.lower() not in self.names():
            raise UserError(f"unknown command {name[:40]!r}{suggestion(name, self.names())}; try help")
        if self._confined and name.lower() in ("wait", "quit"):
            raise UserError(f"{name} is only for the terminal")
        command = getattr(self, f"do_{name.lower()}")
        takes_one = command.__code__.co_argcount > 1
        if bool(argument) != takes_one and not (takes_one and command.__defaults__):
            raise UserError(f"usage: {name.lower()} {command.__doc__.partition(': ')[0] if takes_one else ''}".strip())
        return command(argument.strip('"')) if argument else command()  # type: ignore[no-any-return]

    def play(self, seconds: float, chatty: bool = True) -> None:
        if self.game:
            self.game.on_tick = self._obituaries if chatty and self.obits and self.speed <= _CHATTY_SPEED else None
            self.game.play(round(1000 * seconds))

    @property
    def _game(self) -> NeuralbotGame:
        if not self.game:
            raise UserError("there is no bot game yet; start one with addbot")
        return self.game

    def _dna_file(self, name: str) -> Path:
        if "\0" in name or len(name) > 200 or (self._confined and re.search(r"[/\\:]", name)):
            raise UserError("that is not a usable file name")
        return find_file(self._folder / (name if name.lower().endswith(".dna") else f"{name}.dna"))

    def name_of(self, number: int) -> str:
        references = self._game.match.bots[self._game.ini.num_bots :]
        extra = number - self._game.ini.num_bots
        return "the level" if number < 0 else references[extra].name if extra >= 0 else f"bot {number + 1}"

    def _obituaries(self) -> None:
        world = self._game.match.world
        for event in (world.events[index] for index in range(world.event_count)):
            if event.kind == EventKind.KILL:
                self._say(f"{self.name_of(event.actor)} fragged {self.name_of(event.target)}")

    def _generation_done(self, fitness: Array, victims: list[int]) -> None:
        game = self._game
        if self.obits:
            replaced = " and ".join(map(self.name_of, victims))
            self._say(
                f"generation {game.population.ga.generation}: total fitness {fitness.sum():g}; replaced {replaced}"
            )
        if game.ini.autosave_period and game.population.ga.generation % game.ini.autosave_period == 0:
            try:
                game.population.dna().save(self._dna_file("autosave"))
            except UserError as error:
                self._say(f"autosave failed: {error}")

    def _set(self, **changes: int) -> None:
        self._game.ini = self._game.ini.model_copy(update=changes)

    def _set_speed(self, speed: Fraction) -> str:
        self.speed = min(max(speed, Fraction(1, 1000)), Fraction(_MAX_SPEED))
        return f"speed {self.speed}"

    def _toggle_shown(self, key: str) -> str:
        self.shown[key] = self._game and not self.shown[key]
        return f"{key} {_on(self.shown[key])}"

    def do_help(self, name: str = "") -> str:
        """[COMMAND]: list the commands, or explain one"""
        names = [each for each in self.names() if each == name.lower()] or self.names()
        return "\n".join(f"{each:<14} {getattr(self, f'do_{each}').__doc__}" for each in names)

    def do_addbot(self) -> str:
        """read nb.ini and spawn the whole population"""
        if self.game:
            raise UserError("the bots have already been added")
        path = find_file(self._folder / "nb.ini")
        ini, remarks = (
            read_ini(path) if path.exists() else (NbIni(), ["there is no nb.ini here; using built-in values"])
        )
        self.game = NeuralbotGame(
            self._arena, ini, NeuralbotPopulation(ini, self._seed), self._seed, self._rules, LIMITS
        )
        self.game.on_generation = self._generation_done
        self.obits = bool(ini.messages)
        return "\n".join([*remarks, f"added {ini.num_bots} bots on {self._arena.name}"])

    def do_evolve(self) -> str:
        """run the main GA now"""
        self._game.evolve()
        return f"generation {self._game.population.ga.generation}"

    def do_sevolve(self) -> str:
        """run the structure GA now"""
        self._game.evolve("structure")
        return f"structure generation {self._game.population.ga.structure_generation}"

    def do_evolution(self) -> str:
        """toggle the automatic main GA"""
        self._game.evolution = not self._game.evolution
        return f"evolution {_on(self._game.evolution)}"

    def do_quickevolve(self) -> str:
        """toggle evolving as soon as two bots reach quickevolve_threshold"""
        self._set(quickevolve=1 - self._game.ini.quickevolve)
        return f"quickevolve {_on(self._game.ini.quickevolve)}"

    def do_purge(self) -> str:
        """give every synapse a random weight"""
        ga = self._game.population.ga
        self._seed += 1
        return self._rewire(np.random.default_rng(self._seed).uniform(-1, 1, ga.weights.shape), "random")

    def do_zap(self) -> str:
        """set every weight to 0"""
        return self._rewire(0, "0")

    def _rewire(self, weights: Array | float, what: str) -> str:
        self._game.population.ga.weights[:] = weights
        self._game.population.ga.present[:] = True
        self._game.restart_match()
        return f"all weights are now {what}"

    def do_longer(self) -> str:
        """add 5 s to the period between generations"""
        return self._lengthen(5)

    def do_shorter(self) -> str:
        """take 5 s off it"""
        return self._lengthen(-5)

    def _lengthen(self, seconds: int) -> str:
        self._set(evolve_period_ceiling=max(1, self._game.ini.evolve_period_ceiling + seconds))
        return f"evolve period {self._game.ini.evolve_period_ceiling} s"

    def do_botinfo(self) -> str:
        """print the settings and the GA's counts"""
        game = self._game
        dna = self._game.population.dna()
        tried = dna.mutant_successes + dna.mutant_failures
        return (
            f"{', '.join(f'{key}={value}' for key, value in game.ini)}\n"
            f"generation {dna.generation}, structure generation {dna.structure_generation}, "
            f"{game.played_ms / 1000:g} s played, speed {self.speed}, evolution {_on(game.evolution)}\n"
            f"{np.count_nonzero(~dna.present)} of {dna.present.size} synapses absent; "
            f"{len(game.references) + len(game.recalled)} reference bots\n"
            f"mutants: {dna.mutant_successes} successes, {dna.mutant_failures} failures "
            f"({dna.mutant_successes / max(tried, 1):.0%} success)"
        )

    def do_freeweapon(self, number: str) -> str:
        """X: given at each spawn. 1 blaster .. 9 railgun, 0 BFG, 10 all, -1 none"""
        if number not in map(str, range(-1, 11)):
            raise UserError(f"freeweapon takes -1 to 10, not {number[:20]!r}")
        self._set(freeweapon=int(number))
        self._game.restart_match()
        return f"freeweapon {number}"

    def do_faster(self) -> str:
        """one step up: ... 1/3, 1/2, 1, 2, 3 ..."""
        return self._set_speed(self.speed + 1 if self.speed >= 1 else 1 / max(1 / self.speed - 1, Fraction(1)))

    def do_slower(self) -> str:
        """one step down"""
        return self._set_speed(max(self.speed - 1, Fraction(1)) if self.speed > 1 else 1 / (1 / self.speed + 1))

    def do_lotsfaster(self) -> str:
        """ten times as fast"""
        return self._set_speed(self.speed * 10)

    def do_lotsslower(self) -> str:
        """a tenth as fast"""
        return self._set_speed(self.speed / 10)

    def do_normal(self) -> str:
        """real time"""
        return self._set_speed(Fraction(1))

    def do_cruise(self) -> str:
        """go at cruise_speed"""
        return self._set_speed(Fraction((self.game.ini if self.game else NbIni()).cruise_speed))

    def do_wait(self, seconds: str) -> str:
        """SECONDS: play this much game time, flat out"""
        left = _number(seconds, "wait") if self._game else 0
        while left > 0:  # in pieces, so that Ctrl-C is noticed
            self.play(min(left, 600), chatty=False)
            left -= 600
        return f"generation {self._game.population.ga.generation} after {self._game.played_ms / 1000:g} s"

    def do_obits(self) -> str:
        """toggle death messages (shown up to speed 20) and GA reports"""
        self.obits = bool(self._game) and not self.obits
        return f"obits {_on(self.obits)}"

    def do_enemytrail(self) -> str:
        """toggle a beam from each bot to its enemy, for a viewer"""
        return self._toggle_shown("enemytrail")

    def do_itemtrail(self) -> str:
        """toggle a beam from each bot to its item, for a viewer"""
        return self._toggle_shown("itemtrail")

    def do_invisible(self) -> str:
        """toggle whether bots ignore you, when you play"""
        return self._toggle_shown("invisible")

    def do_spectator(self, switch: str) -> str:
        """1|0: watch instead of playing"""
        if self._game and switch not in ("0", "1"):
            raise UserError("usage: spectator 1|0")
        self.shown["spectator"] = switch == "1"
        return f"spectator {_on(switch == '1')}"

    def do_cam(self, words: str) -> str:
        """on|follow|normal|min_xy N|min_z N|min_angle N: set a viewer's camera"""
        mode, _, step = words.lower().partition(" ")
        if mode in _CAMERA_STEPS:
            self.shown[mode] = _number(step, f"cam {mode}")
        elif mode in ("on", "follow", "normal") and not step:
            self.shown["cam"] = "follow" if mode == "follow" else "automatic"
        else:
            raise UserError(f"usage: cam {(self.do_cam.__doc__ or '').partition(': ')[0]}")
        return f"cam {words.lower()}"

    def do_savenn(self, name: str) -> str:
        """F: write the population to F.dna"""
        self._game.population.dna().save(path := self._dna_file(name))
        return f"saved {self._game.ini.num_bots} brains to {path}"

    def do_loadnn(self, name: str) -> str:
        """F: fill the bots from F.dna, in order"""
        game = self._game
        dna = read_dna(path := self._dna_file(name))
        game.load(dna)
        spare = len(dna.weights) - game.ini.num_bots
        remarks = [f"loaded {min(len(dna.weights), game.ini.num_bots)} brains from {path}, generation {dna.generation}"]
        remarks += [f"{spare} brains left unused"] * (spare > 0) + [f"{-spare} bots left unchanged"] * (spare < 0)
        return "; ".join(remarks + [f"its version is {dna.version:g}, not {VERSION}"] * (dna.version != VERSION))

    def do_addrefbot(self, name: str) -> str:
        """F: add a bot that never evolves, with the first brain of F.dna"""
        game = self._game
        path = self._dna_file(name)
        bot = read_dna(path).bot(0, f"refbot[{path.stem}]", game.rules)
        game.side_match([*game.references, *game.recalled, bot], 0)  # refuses if there is no room
        game.references.append(bot)
        game.restart_match()
        return f"added {bot.name}"

    def do_removerefbots(self) -> str:
        """remove them all"""
        game = self._game
        count = len(game.references) + len(game.recalled)
        game.references = []
        game.recalled = []
        game.restart_match()
        return f"removed {count} reference bots"

    def do_quit(self) -> str:
        """leave"""
        raise EOFError


def _on(value: object) -> str:
    return "on" if value else "off"


def _number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1e9:
        raise UserError(f"{what} takes a number from 0 up, not {text[:20]!r}")
    return value
