"""The data that each pair runs on. Times count back from now, because the peers have no other clock."""

NOW = "timezone('UTC', now())"
TODAY = f"cast({NOW} as date)"
COLUMNS = "id int, price int, cost int, code text, status text, owner text, note text, since int, till int, day date"

GOOD = f"""
    (1, 2, 1, 'ab', 'open', 'a', null, 0, 1, {TODAY} - 3),
    (2, 4, 1, 'ac', 'paid', 'b', null, 1, 2, {TODAY} - 2),
    (3, 4, 2, 'ad', 'paid', 'c', null, 2, 3, {TODAY} - 1),
    (4, 6, 3, 'ab', 'paid', 'd', null, 3, 4, {TODAY})"""
BAD = f"""
    (1, 50, 1, '', 'lost', null, 'x', 0, 5, {TODAY} - 20),
    (1, 50, 50, 'X', 'lost', null, 'x', 1, 2, {TODAY} - 19),
    (5, 50, 6, 'x', 'lost', null, 'x', 2, 3, {TODAY} - 15),
    (9, 50, 6, 'test', 'lost', null, 'x', 3, 4, {TODAY} - 14),
    (12, 50, 900, 'y', 'lost', null, 'x', 4, 5, {TODAY} - 13),
    (13, 50, 1, 'z', 'lost', null, 'x', 5, 6, {TODAY} - 12)"""


def series(is_spoiled: str = "false", is_kept: str = "true") -> str:
    """A row every five minutes for ten weeks. The conditions can read `n` and `is_yesterday`."""
    return f"""
        select
            made_at,
            made_at + case when {is_spoiled} then 50 else 1 end * interval '1 minute' as loaded_at,
            case when {is_spoiled} then 90 else 4 end + n / 288 % 2 * 0.01 as price,
            case when {is_spoiled} or n % 96 = 0 then null else 'a' end as owner,
            case when {is_spoiled} or n % 2 = 0 then 'open' else 'paid' end as status
        from (
            select *, cast(made_at as date) = {TODAY} - 1 as is_yesterday
            from (
                select n, {TODAY} - 70 + n * interval '5 minutes' as made_at from generate_series(0, 20447) g(n)
            ) times
        ) days
        where made_at <= {NOW} and {is_kept}"""


def good_with(replaced: str, value: str) -> str:
    names = [definition.split()[0] for definition in COLUMNS.split(", ")]
    return f"select {', '.join(f'{value} as {name}' if name == replaced else name for name in names)} from raw.good"


def odd_data(table: str) -> dict[str, str]:
    """The table with two rows of NULLs added, those two alone, and no rows."""
    nulls = f"select no_row.* from generate_series(1, 2) g(n) left join raw.{table} no_row on false"
    return {
        f"{table}_null": f"select * from raw.{table} union all {nulls}",
        f"{table}_all_null": nulls,
        f"{table}_empty": f"select * from raw.{table} where false",
    }


TABLES: dict[str, str | list[str]] = {
    "good": [COLUMNS, GOOD],
    **odd_data("good"),
    "bad": [COLUMNS, BAD],
    "reshaped": "select id, cast(cost as text) as cost, owner as password from raw.good",
    "reordered": "select day, id, price, cost, code, status, owner, note, since, till from raw.good",
    "doubled": "select * from raw.good union all select * from raw.good where id = 1",
    "tabbed": good_with("code", "chr(9)"),
    "open_ended": good_with("till", "nullif(till, 4)"),
    "no_length": good_with("till", "since"),
    "half": "select * from raw.good where id <= 2",
    "longer_code": good_with("code", "code || '-1'"),
    "future_row": good_with("day", "case when id = 1 then day + 400 else day - 30 end"),
    "series": series(),
    **odd_data("series"),
    "spoiled": series(is_spoiled="is_yesterday"),
    "thinned": series(is_kept="(not is_yesterday or n % 6 = 0)"),
    "stopped": series(is_kept=f"made_at < {TODAY} - 1 - interval '20 hours'"),
}
