"""The commands of Neuralbot's console. Each is a `do_` method, whose docstring is its help."""

import cmd
import io
import itertools
import math
import re
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.arena import Arena
from neurofrag.bots.controllers.neuralbot.settings import LIMITS
from neurofrag.compiled import Array
from neurofrag.errors import UserError, suggestion
from neurofrag.files import find_file
from neurofrag.interop.dna import DNA_FILE, VERSION, read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini
from neurofrag.outputs import check_output
from neurofrag.sim.world import EventKind
from neurofrag.train.neuralbot.game import NeuralbotGame
from neurofrag.train.neuralbot.population import NeuralbotPopulation

_MAX_SPEED = 1_000_000
_MAX_OBITS_SPEED = 20  # above this, death messages would only be a blur
_CAMERA_STEPS = {"min_xy": 6.0, "min_z": 3.0, "min_angle": 6.0}
_WAIT_PIECE_SECONDS = 600  # Ctrl-C is noticed between pieces
# What follows each command that takes something. Brackets mean that it may be left out.
_ARGUMENTS = {
    "addrefbot": "F",
    "cam": "on|off|follow|normal|min_xy N|min_z N|min_angle N",
    "freeweapon": "X",
    "help": "[COMMAND]",
    "loadnn": "F",
    "savenn": "F",
    "spectator": "1|0",
    "wait": "SECONDS",
}


class Console(cmd.Cmd):
    """A Neuralbot game and the commands that steer it. A failed command raises UserError, and changes nothing."""

    def __init__(
        self,
        arena: Arena,
        folder: Path,
        seed: int,
        say: Callable[[str], None],
        rules: str = "quake2",
        confined: bool = False,
    ) -> None:
        """Start with no game. `say` gets the game's news. A `confined` console is for a web page: it keeps files
        within the folder, and refuses `wait` and `quit`.
        """
        super().__init__()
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
        """Return the commands' names, in alphabetical order."""
        return sorted(name.removeprefix("do_") for name in dir(cls) if name.startswith("do_"))

    def run(self, line: str) -> str:
        """Run a command, and return its reply instead of printing it."""
        usual = self.stdout
        reply = io.StringIO()
        self.stdout = reply
        try:
            self.onecmd(line)
        finally:
            self.stdout = usual
        return reply.getvalue().removesuffix("\n")

    def parseline(self, line: str) -> tuple[str, str, str]:
        """Split a line into its command, in lower case and without any `sv`, and its argument."""
        line = re.sub(r"(?i)^sv ", "", " ".join(line.split()))
        name, _, argument = line.partition(" ")
        return name.lower(), argument.strip('"'), line

    def onecmd(self, line: str) -> bool:
        """Check a line and run it. Return whether it asks to leave."""
        name, argument, _ = self.parseline(line)
        if name not in self.names():
            raise UserError(f"unknown command {name[:40]!r}{suggestion(name, self.names())}; try help")
        if self._confined and name in ("wait", "quit"):
            raise UserError(f"{name} is only for the terminal")
        wanted = _ARGUMENTS.get(name, "")
        if bool(argument) != bool(wanted) and not wanted.startswith("["):
            raise _usage(name)
        return bool(super().onecmd(line))

    def completenames(self, text: str, *ignored: Any) -> list[str]:
        return [name for name in self.names() if name.startswith(text.lower())]

    def completedefault(self, *place: Any) -> list[str]:
        """Complete a command after `sv`, and otherwise the name of a .dna file."""
        text, line, start, _ = place
        if line[:start].lower().split() == ["sv"]:
            return self.completenames(text)
        files = (path for path in self._folder.iterdir() if path.suffix.lower() == ".dna")
        return sorted(path.stem for path in files if path.stem.lower().startswith(text.lower()))

    def _reply(self, text: str) -> None:
        print(text, file=self.stdout, flush=True)

    def play(self, seconds: float, with_obits: bool = True) -> None:
        """Play this much game time, if there is a game."""
        if self.game:
            reporting = with_obits and self.obits and self.speed <= _MAX_OBITS_SPEED
            self.game.on_tick = self._report_kills if reporting else None
            self.game.play(round(1000 * seconds))

    @property
    def _game(self) -> NeuralbotGame:
        return self._require_game()

    def _require_game(self) -> NeuralbotGame:
        if not self.game:
            raise UserError("there is no bot game yet; start one with addbot")
        return self.game

    def _dna_file(self, name: str) -> Path:
        if "\0" in name or len(name) > 200 or (self._confined and re.search(r"[/\\:]", name)):
            raise UserError("that is not a usable file name")
        return find_file(self._folder / (name if name.lower().endswith(".dna") else f"{name}.dna"))

    def _save_dna(self, name: str) -> Path:
        """Write the population, unless that would replace a file of another kind. Return its path."""
        dna = self._game.population.dna()
        path = self._dna_file(name)
        check_output(path, DNA_FILE)
        dna.save(path)
        return path

    def name_of(self, number: int) -> str:
        """Return the name of the player with this number. A negative one means the level itself."""
        if number < 0:
            return "the level"
        return f"bot {number + 1}" if number < self._game.ini.num_bots else self._game.match.bots[number].name

    def _report_kills(self) -> None:
        world = self._game.match.world
        for event in (world.events[index] for index in range(world.event_count)):
            if event.kind == EventKind.KILL:
                self._say(f"{self.name_of(event.actor)} fragged {self.name_of(event.target)}")

    def _after_generation(self, fitness: Array, victims: list[int]) -> None:
        game = self._game
        if self.obits:
            replaced = " and ".join(map(self.name_of, victims))
            self._say(
                f"generation {game.population.ga.generation}: total fitness {fitness.sum():g}; replaced {replaced}"
            )
        if game.ini.autosave_period and game.population.ga.generation % game.ini.autosave_period == 0:
            try:
                self._save_dna("autosave")
            except UserError as error:
                self._say(f"autosave failed: {error}")

    def _change_ini(self, **changes: int) -> None:
        self._game.ini = self._game.ini.model_copy(update=changes)

    def _toggle_ini(self, key: str) -> None:
        value = 1 - getattr(self._game.ini, key)
        self._change_ini(**{key: value})
        self._reply(f"{key} {_on_or_off(value)}")

    def _set_speed(self, speed: Fraction) -> None:
        self.speed = min(max(speed, Fraction(1, 1000)), Fraction(_MAX_SPEED))
        self._reply(f"speed {self.speed}")

    def _toggle_shown(self, key: str) -> None:
        self._require_game()
        self.shown[key] = not self.shown[key]
        self._reply(f"{key} {_on_or_off(self.shown[key])}")

    def do_help(self, name: str) -> None:
        """List the commands, or explain one."""
        for each in [name.lower()] if name.lower() in self.names() else self.names():
            argument = f"{_ARGUMENTS[each]}: " if each in _ARGUMENTS else ""
            self._reply(f"{each:<15} {argument}{getattr(self, f'do_{each}').__doc__}")

    def do_addbot(self, _: str) -> None:
        """Read nb.ini and spawn the whole population."""
        if self.game:
            raise UserError("the bots have already been added")
        folders = [self._folder, *[self._folder.parent] * self._confined]  # the studio's own, and the one it is in
        paths = [find_file(folder / "nb.ini") for folder in folders]
        if path := next(filter(Path.exists, paths), None):
            ini, remarks = read_ini(path)
            remarks += [f"read {path}"] * self._confined
        else:
            ini = NbIni()
            remarks = [
                f"there is no nb.ini {f'in {self._folder}' if self._confined else 'here'}; using built-in values"
            ]
        self.game = NeuralbotGame(
            self._arena, ini, NeuralbotPopulation(ini, self._seed), self._seed, self._rules, LIMITS
        )
        self.game.on_generation = self._after_generation
        self.obits = bool(ini.messages)
        self._reply("\n".join([*remarks, f"added {ini.num_bots} bots on {self._arena.name}"]))

    def do_evolve(self, _: str) -> None:
        """Run the main GA now."""
        self._game.evolve()
        self._reply(f"generation {self._game.population.ga.generation}")

    def do_sevolve(self, _: str) -> None:
        """Run the structure GA now."""
        self._game.evolve("structure")
        self._reply(f"structure generation {self._game.population.ga.structure_generation}")

    def do_evolution(self, _: str) -> None:
        """Toggle the automatic main GA."""
        self._game.evolution = not self._game.evolution
        self._reply(f"evolution {_on_or_off(self._game.evolution)}")

    def do_quickevolve(self, _: str) -> None:
        """Toggle evolving as soon as two bots reach quickevolve_threshold."""
        self._toggle_ini("quickevolve")

    def do_lookupanddown(self, _: str) -> None:
        """Toggle whether bots can look up and down."""
        self._toggle_ini("lookupanddown")
        self._game.restart_match()

    def do_allowcrouch(self, _: str) -> None:
        """Toggle whether bots can crouch."""
        self._toggle_ini("allowcrouch")
        self._game.restart_match()

    def do_allowcenterview(self, _: str) -> None:
        """Toggle whether an output can level the view."""
        self._toggle_ini("allowcenterview")
        self._game.restart_match()

    def do_purge(self, _: str) -> None:
        """Give every synapse a random weight."""
        ga = self._game.population.ga
        self._seed += 1
        self._set_weights(np.random.default_rng(self._seed).uniform(-1, 1, ga.weights.shape), "random")

    def do_zap(self, _: str) -> None:
        """Set every weight to 0."""
        self._set_weights(0, "0")

    def _set_weights(self, weights: Array | float, what: str) -> None:
        self._game.population.ga.weights[:] = weights
        self._game.population.ga.present[:] = True
        self._game.restart_match()
        self._reply(f"all weights are now {what}")

    def do_longer(self, _: str) -> None:
        """Add 5 s to the period between generations."""
        self._lengthen(5)

    def do_shorter(self, _: str) -> None:
        """Take 5 s off the period between generations."""
        self._lengthen(-5)

    def _lengthen(self, seconds: int) -> None:
        self._change_ini(evolve_period_ceiling=max(1, self._game.ini.evolve_period_ceiling + seconds))
        self._reply(f"evolve period {self._game.ini.evolve_period_ceiling} s")

    def do_botinfo(self, _: str) -> None:
        """Print the settings and the GA's counts."""
        game = self._game
        dna = self._game.population.dna()
        tried = dna.mutant_successes + dna.mutant_failures
        self._reply(
            f"{', '.join(f'{key}={value}' for key, value in game.ini)}\n"
            f"generation {dna.generation}, structure generation {dna.structure_generation}, "
            f"{game.played_ms / 1000:g} s played, speed {self.speed}, evolution {_on_or_off(game.evolution)}\n"
            f"{np.count_nonzero(~dna.present)} of {dna.present.size} synapses absent; "
            f"{len(game.references) + len(game.recalled)} reference bots\n"
            f"mutants: {dna.mutant_successes} successes, {dna.mutant_failures} failures "
            f"({dna.mutant_successes / max(tried, 1):.0%} success)"
        )

    def do_freeweapon(self, number: str) -> None:
        """Set the weapon given at each spawn: 1 blaster .. 9 railgun, 0 BFG, 10 all, -1 none."""
        if number not in map(str, range(-1, 11)):
            raise UserError(f"freeweapon takes -1 to 10, not {number[:20]!r}")
        self._change_ini(freeweapon=int(number))
        self._game.restart_match()
        self._reply(f"freeweapon {number}")

    def do_faster(self, _: str) -> None:
        """Go one step faster: ... 1/3, 1/2, 1, 2, 3 ..."""
        self._set_speed(self.speed + 1 if self.speed >= 1 else 1 / max(1 / self.speed - 1, Fraction(1)))

    def do_slower(self, _: str) -> None:
        """Go one step slower."""
        self._set_speed(max(self.speed - 1, Fraction(1)) if self.speed > 1 else 1 / (1 / self.speed + 1))

    def do_lotsfaster(self, _: str) -> None:
        """Go ten times as fast."""
        self._set_speed(self.speed * 10)

    def do_lotsslower(self, _: str) -> None:
        """Go a tenth as fast."""
        self._set_speed(self.speed / 10)

    def do_normal(self, _: str) -> None:
        """Go in real time."""
        self._set_speed(Fraction(1))

    def do_cruise(self, _: str) -> None:
        """Go at cruise_speed."""
        self._set_speed(Fraction((self.game.ini if self.game else NbIni()).cruise_speed))

    def do_wait(self, seconds: str) -> None:
        """Play this much game time, flat out."""
        game = self._game
        left = _number(seconds, "wait")
        while left > 0:
            self.play(min(left, _WAIT_PIECE_SECONDS), with_obits=False)
            left -= _WAIT_PIECE_SECONDS
        self._reply(f"generation {game.population.ga.generation} after {game.played_ms / 1000:g} s")

    def do_obits(self, _: str) -> None:
        """Toggle death messages (shown up to speed 20) and GA reports."""
        self._require_game()
        self.obits = not self.obits
        self._reply(f"obits {_on_or_off(self.obits)}")

    def do_enemytrail(self, _: str) -> None:
        """Toggle a beam from each bot to its enemy, for a viewer."""
        self._toggle_shown("enemytrail")

    def do_itemtrail(self, _: str) -> None:
        """Toggle a beam from each bot to its item, for a viewer."""
        self._toggle_shown("itemtrail")

    def do_invisible(self, _: str) -> None:
        """Toggle whether bots ignore you, when you play."""
        self._toggle_shown("invisible")

    def do_spectator(self, switch: str) -> None:
        """Watch instead of playing."""
        self._require_game()
        if switch not in ("0", "1"):
            raise _usage("spectator")
        self.shown["spectator"] = switch == "1"
        self._reply(f"spectator {_on_or_off(switch == '1')}")

    def do_cam(self, words: str) -> None:
        """Set a viewer's camera."""
        mode, _, step = words.lower().partition(" ")
        if mode in _CAMERA_STEPS:
            self.shown[mode] = _number(step, f"cam {mode}")
        elif mode in ("on", "off", "follow", "normal") and not step:
            self.shown["cam"] = mode if mode in ("off", "follow") else "automatic"
        else:
            raise _usage("cam")
        self._reply(f"cam {words.lower()}")

    def do_savenn(self, name: str) -> None:
        """Write the population to F.dna."""
        if self._confined:  # a page never overwrites
            stem = self._dna_file(name).stem
            names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
            name = next(f"{each}.dna" for each in names if not self._dna_file(f"{each}.dna").exists())
        path = self._save_dna(name)
        self._reply(f"saved {self._game.ini.num_bots} brains to {path}")

    def do_loadnn(self, name: str) -> None:
        """Fill the bots from F.dna, in order."""
        game = self._game
        path = self._dna_file(name)
        dna = read_dna(path)
        game.load(dna)
        spare = len(dna.weights) - game.ini.num_bots
        remarks = [f"loaded {min(len(dna.weights), game.ini.num_bots)} brains from {path}, generation {dna.generation}"]
        if spare:
            remarks.append(f"{spare} brains left unused" if spare > 0 else f"{-spare} bots left unchanged")
        if dna.version != VERSION:
            remarks.append(f"its version is {dna.version:g}, not {VERSION}")
        self._reply("; ".join(remarks))

    def do_addrefbot(self, name: str) -> None:
        """Add a bot that never evolves, with the first brain of F.dna."""
        game = self._game
        path = self._dna_file(name)
        bot = read_dna(path).bot(0, f"refbot[{path.stem}]", game.rules, **game.ini.bot_settings())
        game.side_match([*game.references, *game.recalled, *game.people, bot], 0)  # refuses if there is no room
        game.references.append(bot)
        game.restart_match()
        self._reply(f"added {bot.name}")

    def do_removerefbots(self, _: str) -> None:
        """Remove all reference bots."""
        game = self._game
        count = len(game.references) + len(game.recalled)
        game.references = []
        game.recalled = []
        game.restart_match()
        self._reply(f"removed {count} reference bots")

    def do_quit(self, _: str) -> bool:
        """Leave the console."""
        return True


def _usage(name: str) -> UserError:
    return UserError(f"usage: {name} {_ARGUMENTS.get(name, '')}".strip())


def _on_or_off(value: object) -> str:
    return "on" if value else "off"


def _number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1e9:
        raise UserError(f"{what} takes a number from 0 up, not {text[:20]!r}")
    return value
