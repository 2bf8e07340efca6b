"""What the commands share to write their output."""

import pytest
from markdown_it import MarkdownIt

from tieout.output import markdown, terminal


@pytest.mark.parametrize(
    "value",
    ["<b>x</b> &amp;", "[a](b) ![c](d)", "*a* __b__ ~~c~~ `d`", "a | b \\", "# a $b$", "stg__a_b", "<!channel>"],
)
def test_markdown_shows_a_cell_as_it_is(value):
    tokens = MarkdownIt("js-default", {"html": True}).parse(markdown.table(["name"], [[value]]))

    _, cell = (token.children for token in tokens if token.type == "inline")
    assert [(part.type, part.content) for part in cell] == [("text", value)]


def test_markdown_neither_mentions_nor_links():
    assert markdown.text("@team https://a.b www.c.d :tada:") == "@\u200bteam https\\://a.b www\\.c.d \\:tada:"


def test_a_terminal_table_aligns_numbers_and_keeps_markup_as_text():
    lines = terminal.table(["model", "rows"], [["[red]a\x1b", 5], ["b", "1,000"]], numeric=["rows"]).splitlines()

    assert lines[2:] == ["[red]a\\x1b       5", "b            1,000"]


def test_a_log_shows_progress_only_on_a_long_run(monkeypatch, capsys):
    assert list(terminal.with_progress("ab", "Reviewing", 2)) == ["a", "b"]
    assert capsys.readouterr().err == ""

    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_LOG_LINES", 0)
    list(terminal.with_progress("ab", "Reviewing", 2))
    assert capsys.readouterr().err == "Reviewing 1 of 2\nReviewing 2 of 2\n"
