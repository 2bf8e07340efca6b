from tieout.diff.output import markdown, terminal
from tieout.diff.results import ColumnDiff, ModelDiff, Report, Rows


def changed(name, columns, **fields):
    differing = [ColumnDiff(column, "changed", 5, "100", "150", 0, 0) for column in columns]
    return ModelDiff(name, "changed", rows=Rows(9, 9, 0, 0, 5), columns=differing, **fields)


def test_two_hundred_wide_models_fit_a_comment_and_the_first_cause_leads():
    columns = [f"a_long_name_of_a_measure_{number}" for number in range(100)]
    below = [
        changed(f"mart_of_something_{n}", columns, caused_by=["root"], query="select 1\n" * 900) for n in range(200)
    ]
    comment = markdown.render(Report([*below, changed("root", ["revenue"], query="select 2")], shows_keys=False))

    assert len(comment.encode()) < 65_000
    assert comment.startswith(
        "**This change alters 201 models, starting with root: 5 rows changed, total revenue +50.0%.**"
    )
    assert all(f"| {model.model} |" in comment for model in below)
    assert "select 2" in comment
    assert comment.endswith(markdown.SHORTENED)


def test_names_and_values_stay_text():
    name = "@octocat <b>|[x](y)\n\x1b[31m"
    model = changed(name, [name], keys=[name], examples={"added": [{name: name}]}, query=f"select {name}")
    report = Report([model, ModelDiff(name, "not_compared", reason=name), ModelDiff(name, "new")], shows_keys=True)

    for markup in ("@octocat", "<b>", ">|", "[x]", "\x1b"):
        assert markup not in markdown.render(report)
    assert "\x1b" not in terminal.render(report)


def test_a_column_that_differs_on_every_run_is_named_once():
    models = [ModelDiff(name, "same", volatile_columns=["loaded_at"]) for name in ("a", "b")]
    models.append(changed("c", ["x"], volatile_columns=["loaded_at"]))

    assert markdown.render(Report(models, shows_keys=False)).count("loaded_at") == 1
