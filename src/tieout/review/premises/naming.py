"""What names suggest. They rank what the data and the SQL leave open, and never hide what was measured."""

import re

from sqlglot import exp

from tieout.sql.expressions import columns_in


def _vocabulary(text: str) -> set[str]:
    return set(text.split())


LAYERS = _vocabulary(
    "stg staging raw src source base dim dimension d fct fact f int seed tbl lkp lookup ref bronze silver"
)
IDENTIFIER_WORDS = _vocabulary("id key uuid guid sk pk")
KEY_WORDS = _vocabulary("code no number num nr fk sku") | IDENTIFIER_WORDS
TIME_WORDS = _vocabulary("date day week month quarter year season period hour at time timestamp ts version")
SHARE_WORDS = _vocabulary("weight share ratio percent pct allocation fraction factor")
PER_UNIT_WORDS = _vocabulary("price cost rate fee unit per point score") | SHARE_WORDS
VERSION_WORDS = _vocabulary("history snapshot scd")
FLAG_WORDS = _vocabulary("is has flag")
CATALOGUE_WORDS = _vocabulary("product plan tier catalog catalogue price rate type supply")
TOTAL_WORDS = _vocabulary(
    "total subtotal amount revenue sale area hectare ha acre budget balance shipping freight tax discount"
    " quantity qty population target capacity"
)
PERIOD_WORDS = _vocabulary("current prior previous prev last this comparison ty ly cy py")


def words(name: str) -> list[str]:
    """The words of a name, in lower case and in the singular."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return [_singular(word) for word in re.findall(r"[^\W_]+", spaced)]


def column_words(expression: exp.Expr) -> set[str]:
    return {word for column in columns_in(expression) for word in words(column.name)}


def names_its_table(table: str, column: str, endings: set[str] = KEY_WORDS) -> bool:
    """Whether a column is named as the table's own key: `id`, or `customer_id` in `stg_shop__customers`."""
    entity = "".join(word for word in words(table.rpartition("__")[2]) if word not in LAYERS)
    spelled = "".join(words(column))
    if VERSION_WORDS.intersection(words(table)) and spelled == "id":
        return False  # It is the id of the thing whose versions the table holds.
    return spelled == "id" or (bool(entity) and any(spelled in (entity + key, key + entity) for key in endings))


def looks_like_key(column: str) -> bool:
    return bool(KEY_WORDS.intersection(words(column))) or column.lower().endswith(("id", "key", "code"))


def is_per_match(aggregate: exp.Expr, argument: exp.Expr, own_table: str, other_table: str) -> bool:
    """A price or a flag is rightly summed once for each match, and `count(...) as order_count` counts orders."""
    own, column = words(own_table), column_words(argument)
    if isinstance(aggregate, exp.Count):
        alias = aggregate.find_ancestor(exp.Alias)
        return bool(alias and (set(words(other_table)) - set(own)).intersection(words(alias.alias)))
    if column & {"total", "subtotal"}:
        return False
    is_per_unit = column & (PER_UNIT_WORDS | FLAG_WORDS) and not column & TOTAL_WORDS
    return bool(is_per_unit or CATALOGUE_WORDS.intersection(own[-1:]))


def _singular(word: str) -> str:
    if word == "this":
        return word
    for ending, replacement in (("ies", "y"), ("sses", "ss"), ("uses", "us"), ("xes", "x"), ("ches", "ch")):
        if word.endswith(ending) and not word.endswith("ouses"):
            return word.removesuffix(ending) + replacement
    return word if word.endswith(("ss", "us")) or len(word) < 3 else word.removesuffix("s")
