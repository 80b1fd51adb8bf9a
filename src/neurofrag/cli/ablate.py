from typing import Annotated, Literal

import typer

from neurofrag.cli.options import MINUTES, Json, Maps, Seed, SensorFiles, Workers
from neurofrag.cli.output import announce_compiling, emit, printable, say, table
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed

_UNSEEN_NUMBERS = range(101, 117)  # no built-in recipe trains on the generated arenas of these
_OPPONENTS = ("stock:5", "expert")  # a part can be worth much against one, and nothing against the other
_MOST_MINUTES = 60


def ablate(
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="champion, captain, raw, ut2, a bot file or a run's folder.")
    ],
    maps: Maps = None,
    mode: Annotated[
        Literal["ffa", "tdm", "ctf"] | None,
        typer.Option(case_sensitive=False, help="By default ctf for a bot that plays for the flags, and else ffa."),
    ] = None,
    opponents: Annotated[
        list[str] | None,
        typer.Option("--opponent", metavar="BOT", help="Whom it duels; by default stock:5, then expert. Repeatable."),
    ] = None,
    matches: Annotated[int, typer.Option(min=2, max=10_000, metavar="N", help="For each row, over the maps.")] = 96,
    minutes: Annotated[float, MINUTES] = 5,
    seed: Seed = None,
    workers: Workers = None,
    as_json: Json = False,
    sensors: SensorFiles = None,
) -> None:
    """Measure what each group of a bot's sensors and actions is worth, by playing the same matches without it."""
    import numpy as np

    from neurofrag.arena import load_arena
    from neurofrag.bots.core.place_facts import FLAG_ACTIONS
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.matches.levels import LevelSet
    from neurofrag.matches.tournament import side_size
    from neurofrag.train.deathmatch import ablation
    from neurofrag.train.deathmatch.recipe import Phase
    from neurofrag.train.deathmatch.scoring import Scorer
    from neurofrag.workers import threads

    if not 0.01 <= minutes <= _MOST_MINUTES:
        raise UserError(f"--minutes is the length of one match, and must be from 0.01 to {_MOST_MINUTES}")
    subject = load_bot_or_brain(bot)
    rivals = [load_bot_or_brain(name) for name in opponents or _OPPONENTS]
    ablation.groups_of(subject)
    for rival in rivals:
        rival.params  # noqa: B018 (a Python policy has none, and says so)
    mode = mode or ("ffa" if FLAG_ACTIONS.isdisjoint(subject.actions) else "ctf")
    family = "bases" if mode == "ctf" else "varied"
    arenas = [load_arena(name, mode) for name in maps or [f"{family}-{number}" for number in _UNSEEN_NUMBERS]]
    seed = some_seed(seed)
    announce_compiling()
    levels = LevelSet(arenas, subject.game)
    plan = Phase(opponents=["opponent"], duels=matches, duel_seconds=60 * minutes, team_size=side_size(mode))
    parts = [printable(f"{subject.name}, in {matches} matches of {minutes:g} minutes for each row, seed {seed}")]
    results = []
    with threads.Workers(workers) as pool:
        for rival in rivals:
            say(f"Against {printable(rival.name)}:")
            scorer = Scorer(levels, {"opponent": rival}, pool)
            rng = np.random.default_rng(seed)
            result = ablation.ablate(scorer, subject, plan, rng, lambda each: say(f"  {each.group}, {each.how}"))
            results.append({"name": rival.name, **result.to_dict()})
            headings, *rows = result.table()
            whole = f"Whole, against {printable(rival.name)}: {result.whole.text(mode)}"
            parts.append(f"{whole}\n{table(list(map(str, headings)), rows)}")
    facts: dict[str, object] = {"bot": subject.name, "maps": [arena.name for arena in arenas], "seed": seed}
    facts |= {"mode": mode, "matches": matches, "minutes": minutes, "opponents": results}
    emit(facts, as_json, "\n\n".join([*parts, ablation.LEGEND]))
