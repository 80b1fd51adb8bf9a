"""How well logistic regression tells two kinds of sample apart, on recordings that it was not fitted on."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, special, stats

from neurofrag.compiled import Array

FEWEST_SAMPLES = 10  # in each recording
_RIDGE = 1.0  # on the weights of standardised features


def held_out_auc(ones: Sequence[Array], others: Sequence[Array]) -> float:
    """Return the mean area under the ROC curve, with each pair of recordings held out in turn.

    Both kinds have the same number of recordings, at least two, whose rows are samples. An area of 0.5 is chance.
    """
    areas = []
    for held, (one, other) in enumerate(zip(ones, others, strict=True)):
        weights = _fit(*(np.concatenate([*kind[:held], *kind[held + 1 :]]) for kind in (ones, others)))
        areas.append(stats.mannwhitneyu(one @ weights, other @ weights).statistic / (len(one) * len(other)))
    return float(np.mean(areas))


def _fit(ones: Array, others: Array) -> Array:
    """Return the weights that score `ones` above `others`. The two kinds count equally, whatever their sizes."""
    samples = np.concatenate([ones, others])
    spreads = samples.std(axis=0) + 1e-9
    signs = np.repeat([1, -1], [len(ones), len(others)])
    signed = np.column_stack([(samples - samples.mean(axis=0)) / spreads, np.ones(len(samples))]) * signs[:, None]
    shares = np.where(signs > 0, 1 / len(ones), 1 / len(others)) * min(len(ones), len(others))

    def loss(weights: Array) -> tuple[float, Array]:
        margins = signed @ weights
        value = _RIDGE * weights @ weights / 2 - shares @ special.log_expit(margins)
        return value, _RIDGE * weights - (shares * special.expit(-margins)) @ signed

    fitted = optimize.minimize(loss, np.zeros(signed.shape[1]), jac=True, method="L-BFGS-B").x
    return np.asarray(fitted[:-1] / spreads)
