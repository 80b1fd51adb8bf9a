"""The BotPrize judging game: who tagged whom as what, and the standings over many matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.stats.shares import Share

FORMAT_VERSION = 1
SUFFIX = ".judging.json"
_MEASURES = {"humanness": ("tagged_human", "tagged"), "accuracy": ("correct_tags", "tags_made")}
COLUMNS = [
    *("name", "kind", "matches"),
    *(key for name, counts in _MEASURES.items() for key in (*counts, name, f"{name}_low", f"{name}_high")),
]
ALIASES = [
    *("Alder", "Aster", "Basalt", "Birch", "Cinder", "Cobalt", "Drift", "Dune", "Ember", "Fjord", "Flint", "Garnet"),
    *("Gorse", "Heron", "Ivory", "Juniper", "Kelp", "Larch", "Mica", "Nettle", "Onyx", "Pike", "Quartz", "Rook"),
    *("Sable", "Thorn", "Umber", "Vetch", "Wren", "Xenon", "Yarrow", "Zinc"),
]


class Participant(Schema):
    """A player in a judging match, with the alias that the others knew it by."""

    name: str
    alias: str
    human: bool


class Judgements(Schema):
    """The players of one match, and the tags that they gave each other."""

    map: str
    players: list[Participant]
    tags: list[tuple[int, int, bool]]  # judge, target, and whether as human. Only a judge's last of a target is here

    @model_validator(mode="after")
    def _tags_name_players(self) -> Self:
        if any(not 0 <= slot < len(self.players) for tag in self.tags for slot in tag[:2]):
            raise ValueError("a tag names a player who is not there")
        return self

    def save(self, folder: Path) -> None:
        """Write this to a folder, under the first match number that is free."""
        number = 1
        while (path := folder / f"match-{number}{SUFFIX}").exists():
            number += 1
        write_stamped(path, "judging", FORMAT_VERSION, self, indent=1)


def tabulate(matches: Iterable[Judgements], by: str = "name") -> list[dict[str, Any]]:
    """Return a row of COLUMNS for each player, with 95% intervals. Only people's tags count toward humanness."""
    counts = defaultdict[tuple[str, bool], list[Counter[str]]](list)  # for each player, in each of its matches
    for match in matches:
        keys = [(getattr(player, by), player.human) for player in match.players]
        for key in dict.fromkeys(keys):
            counts[key].append(Counter())
        for judge, target, as_human in match.tags:
            counts[keys[judge]][-1].update(tags_made=1, correct_tags=int(as_human == match.players[target].human))
            if match.players[judge].human:
                counts[keys[target]][-1].update(tagged=1, tagged_human=int(as_human))
    rows = []
    for (name, human), by_match in counts.items():
        own = sum(by_match, Counter[str]())
        row: dict[str, Any] = {"name": name, "kind": "person" if human else "bot", "matches": len(by_match)}
        for measure, (part, whole) in _MEASURES.items():
            share = Share.of_matches((each[part], each[whole] - each[part]) for each in by_match if each[whole])
            figures = [None if share.share is None else round(x, 3) for x in (share.share or 0, *share.interval)]
            row |= {part: own[part], whole: own[whole]}
            row |= zip((measure, f"{measure}_low", f"{measure}_high"), figures, strict=True)
        rows.append(row)
    return rows


def standings(folder: Path) -> list[dict[str, Any]]:
    """Return the rows of `tabulate` for all the matches in a folder, the most human player first."""
    paths = sorted(folder.glob(f"*{SUFFIX}"))
    matches = [read_stamped(p, "judging", FORMAT_VERSION, Judgements) for p in paths]
    return sorted(tabulate(matches), key=lambda row: -(row["humanness"] or 0))
