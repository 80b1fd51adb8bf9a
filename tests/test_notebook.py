from pathlib import Path

import jupytext
import nbclient
import nbformat

TUTORIAL = Path(__file__).parents[1] / "docs" / "tutorials" / "researcher.ipynb"


def test_the_notebook_is_the_tutorial():
    """After editing the page, run `jupytext --to notebook docs/tutorials/researcher.md`."""
    page, notebook = (jupytext.read(TUTORIAL.with_suffix(suffix)).cells for suffix in (".md", ".ipynb"))
    assert [(cell.cell_type, cell.source) for cell in page] == [(cell.cell_type, cell.source) for cell in notebook]


def test_the_notebook_runs_and_shows_its_results(tmp_path):
    notebook = nbformat.read(TUTORIAL, 4)
    nbclient.NotebookClient(notebook, kernel_name="python3", resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output["data"] for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output]
    progress, result, network, match = (each["text/html"] for each in shown if "text/html" in each)
    assert '<progress value="1.000">' in progress and "generation 40" in progress
    assert "scripted" in result and "<svg" in result
    assert "own.missile_count" in network
    assert "10 minutes on citadel" in match and "<th>expert</th>" in match
    assert "image/gif" in shown[-1]
