# A row is: problem, row_count.
_three: &three ["v int", "(1),(null),(3)"]

has_rows: {m: *three}
empty: {m: ["v int"], names: [problem, row_count], rows: [[too_few_rows, 0]]}
just_enough: {arguments: {min_rows: "3"}, m: *three}
one_short: {arguments: {min_rows: 4}, m: *three, rows: [[too_few_rows, 3]]}
exponent: {arguments: {min_rows: 1e3}, m: *three, rows: [[too_few_rows, 3]]}
where: {config: {where: v > 3}, m: *three, rows: [[too_few_rows, 0]]}

could_never_fail: {arguments: {min_rows: 0}, m: *three, error: "`min_rows` must be a whole number from 1"}
thousands_separator: {arguments: {min_rows: "1,000"}, m: *three, error: "`min_rows` must be"}
fraction: {arguments: {min_rows: 1.5}, m: *three, error: "`min_rows` must be"}
