"""A drawing of a bot's network."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from neurofrag.display.figures import BLUE, ORANGE, mark, svg
from neurofrag.display.pages import Section, render_fragment
from neurofrag.nets.network import Network

_MAX_LINKS = 300  # only the strongest are drawn
_LETTER_WIDTH = 0.011  # of a label, as a share of the distance from sensors to actions
_LONGEST_NAME = 60
_MAX_NOTEBOOK_ROWS = 300
_GOLDEN_SECTION = 0.618  # steps of this size spread the hidden neurons evenly, however many there are

_Places = dict[int, tuple[float, float]]  # of each input and neuron, by its index


def network_diagram(network: Network, sensors: Sequence[str], actions: Sequence[str]) -> Markup:
    """Return an SVG of the strongest links, from sensors on the left to actions on the right."""
    rows = max(len(sensors), len(actions))
    figure = Figure((11, 0.6 + 0.24 * rows))
    margin = 0.03 + _LETTER_WIDTH * min(max(map(len, sensors), default=0), _LONGEST_NAME)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-margin, 1.25), ylim=(1.04, -0.04))
    axes.set_axis_off()
    places = _lay_out(network)
    axes.add_collection(_link_curves(network, places), autolim=False)
    mark(axes, np.array([*places.values()]), s=36, c="white", edgecolors="#334155", zorder=3)
    for index, name in enumerate(sensors):
        _, y = places[index]
        axes.text(-0.015, y, name, ha="right", va="center", fontsize=9)
    biases = {index: bias for index, _, bias in network.neurons()}
    for index, name in zip(network.output_indices, actions, strict=True):
        _, y = places[index]
        axes.text(1.015, y, f"{name}  {biases[index]:+.2f}", va="center", fontsize=9)
    return svg(figure)


def network_in_notebook(network: Network, sensors: Sequence[str] = (), actions: Sequence[str] = ()) -> str | None:
    """Return the HTML by which a notebook shows a network, or None if it is too large to draw."""
    if max(network.inputs, network.outputs) > _MAX_NOTEBOOK_ROWS:
        return None
    if (len(sensors), len(actions)) != (network.inputs, network.outputs):
        sensors = [f"input {number}" for number in range(network.inputs)]
        actions = [f"output {number}" for number in range(network.outputs)]
    return render_fragment([Section("", repr(network).strip("<>"), picture=network_diagram(network, sensors, actions))])


def _lay_out(network: Network) -> _Places:
    """Place the inputs down the left of a unit square, the outputs down its right, and hidden neurons between."""
    places = {index: (0.0, y) for index, y in enumerate(np.linspace(0, 1, network.inputs))}
    for index, y in zip(network.output_indices, np.linspace(0, 1, network.outputs), strict=True):
        places[index] = (1.0, y)
    hidden = [index for index, _, _ in network.neurons() if index not in places]
    for number, index in enumerate(hidden):
        x = 0.25 + 0.5 * (number + 1) / (len(hidden) + 1)
        places[index] = (x, (0.5 + _GOLDEN_SECTION * number) % 1)
    return places


def _link_curves(network: Network, places: _Places) -> LineCollection:
    """Return an S-shaped curve for each of the strongest links. Its colour shows the weight's sign."""
    along = np.linspace(0, 1, 16)[:, None]
    unit_curve = np.hstack([along, along**2 * (3 - 2 * along)])
    links = sorted(network.links(), key=lambda link: abs(link[2]))[-_MAX_LINKS:]
    curves = []
    colours = []
    widths = []
    for source, target, weight in links:
        span = np.subtract(places[target], places[source])
        curves.append(np.add(places[source], span * unit_curve))
        opacity = min(0.9, 0.2 + abs(weight) / 2)
        colours.append((BLUE if weight > 0 else ORANGE, opacity))
        widths.append(0.4 + 1.5 * min(abs(weight), 2))
    return LineCollection(curves, colors=colours, linewidths=widths)
