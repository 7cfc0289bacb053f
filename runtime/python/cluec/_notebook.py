"""How a puzzle shows in a notebook."""
import json
from html import escape

from . import _native
from ._call import Error, begin, needed

SECONDS_TO_SOLVE = 2  # Showing a value must not hang the notebook.

VERDICTS = {"unique": "This is the only solution.",
            "multiple": "This is one of several solutions.",
            "none": "There is no solution."}


def table_html(rows: list[list[str]]) -> str:
    def row_html(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row_html(cells, "td") for cells in rows[1:])
    return f"<table><thead>{row_html(rows[0], 'th')}</thead><tbody>{body}</tbody></table>"


def puzzle_html(document: _native.Document) -> str:
    heading = f"<p><strong>{escape(document.title)}</strong></p>" if document.title else ""
    call = begin(SECONDS_TO_SOLVE)
    try:
        tables = needed(call, call.tables(document))
    except Error as error:
        return f"{heading}<p>Not solved here ({escape(error.diagnostics[0]['message'])}).</p>"
    solved = json.loads(call.report())
    lines = [f"{answer['ask']}: {answer['value'] or 'not settled'}" for answer in solved["answers"]]
    lines.append(VERDICTS[solved["status"]])
    return heading + "".join(map(table_html, tables)) + "<p>" + "<br>".join(map(escape, lines)) + "</p>"
