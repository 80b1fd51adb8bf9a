"""The colours, markers and file formats that all pictures share."""

import io
import re
from typing import Any

import matplotlib as mpl
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure

from neurofrag.compiled import Array

BLUE = "#2563eb"
ORANGE = "#ea580c"
GREEN = "#059669"
RED = "#dc2626"
GREY = "#94a3b8"


def svg(figure: Figure) -> Markup:
    """Return a figure as an SVG element to put in a page. Matplotlib has escaped its text."""
    buffer = io.StringIO()
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "neurofrag"}):
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Type", "Format"]))
    document = buffer.getvalue()
    element = document[document.index("<svg") :]
    return Markup(re.sub(r' xmlns(:\w+)?="[^"]*"', "", element))


def png(figure: Figure) -> bytes:
    """Return a figure as the contents of a PNG file."""
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110)
    return buffer.getvalue()


def mark(axes: Axes, points: Array, **style: Any) -> PathCollection:
    """Draw a marker at the first two coordinates of each point."""
    return axes.scatter(points[:, 0], points[:, 1], **style)


def hide_frame(axes: Axes) -> None:
    """Hide the top and right sides of a chart's frame."""
    axes.spines[["top", "right"]].set_visible(False)
