"""Self-contained HTML pages, made of sections. All text is escaped; only a `Markup` picture goes in as it is."""

from collections.abc import Sequence
from typing import NamedTuple

import jinja2
from markupsafe import Markup

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("neurofrag.display"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


class Card(NamedTuple):
    """One large figure, with a label above it and a remark below."""

    label: str
    figure: str
    remark: str


class Section(NamedTuple):
    """A heading and a caption, followed by whichever of the other parts are given."""

    title: str
    caption: str
    cards: Sequence[Card] = ()
    table: Sequence[Sequence[object]] = ()  # its first row and first column are headings
    download: str = ""  # a file's path from the page
    picture: Markup = Markup()


def render_page(title: str, summary: str, sections: Sequence[Section]) -> str:
    """Return the HTML of a page."""
    return _TEMPLATES.get_template("page.html").render(title=title, summary=summary, sections=sections)


def render_fragment(sections: Sequence[Section]) -> str:
    """Return the HTML of some sections, for a notebook, whose styles they take."""
    return _TEMPLATES.get_template("fragment.html").render(sections=sections)
