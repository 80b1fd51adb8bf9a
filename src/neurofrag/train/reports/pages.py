"""Self-contained HTML pages. Titles and captions are text; bodies are HTML."""

from html import escape

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #0f172a; max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { margin: 2.5rem 0 0 } p { color: #475569; margin-top: .25rem }
svg { width: 100%; height: auto }
.scores { display: flex; flex-wrap: wrap; gap: 1rem }
.scores div { flex: 1 1 14rem; background: #f1f5f9; border-radius: .5rem; padding: .75rem 1rem }
.scores b { display: block; font-size: 2.25rem; line-height: 1.2 } small { color: #475569 }
table { border-collapse: collapse; margin: 1rem 0 } th, td { padding: .3rem .8rem; text-align: right }
th:first-child { text-align: left } tr { border-bottom: 1px solid #e2e8f0 }
"""


def section(title: str, caption: str, body: str) -> str:
    return f"<h2>{escape(title)}</h2>\n<p>{escape(caption)}</p>\n{body}\n"


def cards(rows: list[tuple[str, str, str]]) -> str:
    """Each has a label, a figure and a remark."""
    parts = ("<div>{}<b>{}</b><small>{}</small></div>".format(*map(escape, row)) for row in rows)
    return f'<div class="scores">{"".join(parts)}</div>'


def page(title: str, summary: str, sections: list[str]) -> str:
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{escape(title)}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">\n'
        f"<style>{_STYLE}</style></head>\n<body><h1>{escape(title)}</h1>\n<p>{escape(summary)}</p>\n"
        f"{''.join(sections)}</body></html>\n"
    )
