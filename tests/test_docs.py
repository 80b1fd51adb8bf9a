"""What can be checked quickly. tools/run_docs.py runs the examples."""

import re
from pathlib import Path

import pytest

from neurofrag.bots.controllers.raw.facts import FACT_NAMES
from neurofrag.bots.core.places import Fact
from neurofrag.bots.core.readings import SENSOR_NAMES
from neurofrag.train.deathmatch.scoring import COMPONENTS

ROOT = Path(__file__).parents[1]


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], page.name


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("sensors.md", [*SENSOR_NAMES, *(f"place.{fact.name.lower()}" for fact in Fact)]),
        ("raw.md", FACT_NAMES),
        ("recipes.md", COMPONENTS),
    ],
)
def test_the_reference_is_whole(page, names):
    text = (ROOT / "docs" / page).read_text()
    assert [name for name in names if f"`{name}`" not in text] == []
