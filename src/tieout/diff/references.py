"""Points a model's compiled SQL at other relations, and leaves the rest of its text as it is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sqlglot import Dialect, TokenType
from sqlglot.errors import SqlglotError
from sqlglot.tokenizer_core import Token

from tieout.errors import CannotAnalyse

# sqlglot would accept these as an alias, but after a table they start a clause.
CLAUSES = {"limit", "offset", "pivot", "unpivot", "tablesample", "sample", "positional", "fetch", "at", "final"}


@dataclass(frozen=True)
class Redirect:
    to: str
    alias: str
    """The name by which the SQL may qualify its columns."""
    as_text: str
    """For its name inside a string, where `dbt_utils.union_relations` puts it."""


def redirected(sql: str, redirects: Mapping[str, Redirect], dialect: Dialect) -> str:
    """`redirects` has each relation as the SQL spells it. The result can stand in brackets."""
    try:
        tokens = dialect.tokenize(sql)
    except SqlglotError as error:
        raise CannotAnalyse("its SQL could not be read") from error
    while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
        sql = sql[: tokens.pop().start]

    def replacement(found: re.Match[str]) -> str:
        redirect = redirects[found[0]]
        token = next((token for token in tokens if token.start <= found.start() <= token.end), None)
        following = next((token for token in tokens if token.start >= found.end()), None)
        if token is None:  # A comment.
            return found[0]
        if token.start < found.start():
            return redirect.as_text if "STRING" in token.token_type.name else found[0]
        if following and following.token_type == TokenType.DOT:
            return redirect.alias
        return redirect.to if following and _starts_alias(following, dialect) else f"{redirect.to} as {redirect.alias}"

    names = "|".join(map(re.escape, redirects))
    return (re.sub(rf"(?:{names})(?!\w)", replacement, sql) if redirects else sql).strip()


def _starts_alias(token: Token, dialect: Dialect) -> bool:
    if token.token_type in (TokenType.ALIAS, TokenType.IDENTIFIER):
        return True
    return token.token_type in dialect.parser_class.TABLE_ALIAS_TOKENS and token.text.lower() not in CLAUSES
