"""A roster run: a deathmatch run that goes on to fill an archive of styles."""

from collections import Counter
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.bot import BOT_FILE, SUFFIX
from neurofrag.errors import UserError
from neurofrag.evolve.genes import Genes
from neurofrag.nets import Network
from neurofrag.outputs import FileKind
from neurofrag.schemas import Schema, validated
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint, was_made_by
from neurofrag.train.deathmatch.recipe import DeathmatchRecipe
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.deathmatch.scoring import COMPONENTS, Scorer
from neurofrag.train.deathmatch.search_space import SearchSpace
from neurofrag.train.roster.cast import Member, audition, choose_cast, count_distinct_winners
from neurofrag.train.roster.recipe import RosterRecipe
from neurofrag.train.roster.search import Elite, offspring, require_pyribs, styles_of, survivors
from neurofrag.train.roster.styles import STYLE_NAMES
from neurofrag.train.run import EVALUATING, FINAL, TRAINING, Evaluation
from neurofrag.workers.threads import Workers

_ARCHIVE = "archive"  # a key of a checkpoint's `extras`
_FINALISTS = 6
_AUDITIONS_TO_A_PLACE = 2.5


class _Archive(Schema):
    base: dict[str, Any]  # the network whose biases vary
    elites: list[Elite]


def _file_of(style_name: str) -> str:
    return f"roster/{style_name}{SUFFIX}"


class RosterRun(DeathmatchRun):
    """A run whose last generations vary its best network's biases, and keep the best bot of each style."""

    recipe: RosterRecipe

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        saved = checkpoint.extras.get(_ARCHIVE)
        others = {key: value for key, value in checkpoint.extras.items() if key != _ARCHIVE}
        super().__init__(checkpoint.model_copy(update={"extras": others}), folder, assets)
        self._space: SearchSpace | None = None
        self.elites: list[Elite] = []
        if saved is not None:
            archive = validated(_Archive, saved, self._checkpoint_path)
            base = Network.from_dict(archive.base, self._checkpoint_path)
            self._check_shapes([base], len(self._design.sensors), len(self._design.actions))
            self._space = self._biases_of(base)
            self.elites = archive.elites
            if any(len(elite.solution) != np.count_nonzero(self._space.steps) for elite in self.elites):
                raise UserError(f"{self._checkpoint_path}: its elites do not fit roster.steps")

    @classmethod
    def files(cls, recipe: DeathmatchRecipe) -> dict[str, FileKind]:
        return super().files(recipe) | {_file_of(name): BOT_FILE for name in STYLE_NAMES}

    def _checkpoint_fields(self) -> dict[str, Any]:
        fields = super()._checkpoint_fields()
        if self._space:
            fields["extras"][_ARCHIVE] = _Archive(
                base=self._space.genes.shape.to_dict(), elites=self.elites
            ).model_dump()
        return fields

    def status(self) -> str:
        if not self.elites:
            return super().status()
        return f"{len(self.elites)} styles, best fitness {self.history[-1].best:,.5g}"

    def prepare(self, workers: Workers) -> Scorer:
        require_pyribs()
        return super().prepare(workers)

    def _biases_of(self, base: Network) -> SearchSpace:
        genes = Genes(base)
        steps = np.zeros(len(genes.start))
        for number, action in enumerate(self._design.actions):
            step = next((own for pattern, own in self.recipe.roster.steps.items() if fnmatchcase(action, pattern)), 0)
            steps[genes.of_outputs([number]) & ~genes.is_weight] = step
        return SearchSpace(genes, steps)

    def _network_of(self, elite: Elite) -> Network:
        assert self._space
        genes, steps = self._space
        return self._space.network(genes.start[steps > 0] + steps[steps > 0] * elite.solution)

    def _step(self, scorer: Scorer) -> int:
        if self.place < sum(self.recipe.phase_lengths):
            return super()._step(scorer)
        steps = scorer.agent_steps
        plan = self.recipe.roster
        self._space = self._space or self._biases_of(self._finalists[-1])
        rng = self._rng(TRAINING)
        least_tried = sorted(self.elites, key=lambda elite: elite.trials)
        genes = int(np.count_nonzero(self._space.steps))
        playing = [*least_tried[: plan.size], *offspring(self.elites, genes, plan.size, int(rng.integers(1 << 31)))]
        scores, rates = scorer.race_in_full(self._design, list(map(self._network_of, playing)), plan.trial, rng)
        tried = list(map(Elite.after, playing, scores[:, 0].tolist(), rates))
        self.elites = survivors([*tried, *least_tried[plan.size :]], float(scores[:, 0].std()))
        self._finalists = list(map(self._network_of, self.elites[:_FINALISTS]))
        self.scored += 1
        self._record_generation(
            self._finalists[0],
            np.array([elite.fitness for elite in self.elites]),
            dict(zip(COMPONENTS, np.round(self.elites[0].rates, 2).tolist(), strict=False)),
            phase=len(self.recipe.phase),
            species=sorted(Counter(style.weapon for style in styles_of(self.elites)).items()),
        )
        return scorer.agent_steps - steps

    def evaluate(self, scorer: Scorer, champion: Bot) -> Evaluation:
        """Also choose the cast on some fresh duels, save it, and measure it on others."""
        plan = self.recipe.roster
        best_of_each_name = {
            style.name: elite for style, elite in zip(styles_of(self.elites)[::-1], self.elites[::-1], strict=True)
        }
        hopefuls = sorted(self.elites, key=lambda elite: elite not in best_of_each_name.values())
        networks = list(map(self._network_of, hopefuls[: round(_AUDITIONS_TO_A_PLACE * plan.most)]))
        cast = choose_cast(audition(scorer, self._design, networks, plan.rival, self._rng(FINAL)), plan.most)
        self._save_cast(champion, cast)
        fresh = audition(scorer, self._design, [each.network for each in cast], plan.rival, self._rng(EVALUATING))
        rows = [
            {"name": chosen.style.name, "file": _file_of(chosen.style.name), "description": chosen.style.description}
            | again.to_dict()
            for chosen, again in zip(cast, fresh, strict=True)
        ]
        count = count_distinct_winners(fresh)
        evaluation = super().evaluate(scorer, champion)
        lines = [
            evaluation.text,
            f"The cast has {len(cast)} bots, in the folder roster. "
            f"On fresh seeds, {count} beat {plan.rival} with a style of their own:",
            *(f"  {row['name']:<24} {again.share}" for row, again in zip(rows, fresh, strict=True)),
        ]
        details = evaluation.details | {"roster": rows, "distinct_winners": count}
        measures = {"distinct winners": float(count)} | evaluation.measures
        return evaluation._replace(measures=measures, details=details, text="\n".join(lines))

    def _save_cast(self, champion: Bot, cast: list[Member]) -> None:
        """Save the cast, in place of any that this run saved before."""
        paths = [self.folder / _file_of(member.style.name) for member in cast]
        for member, path in zip(cast, paths, strict=True):
            origin = champion.origin | {"description": member.style.description}
            replace(champion, network=member.network, origin=origin).save(path)
        for path in {self.folder / _file_of(name) for name in STYLE_NAMES} - set(paths):
            if path.is_file() and was_made_by(path, self._loaded):
                path.unlink()
