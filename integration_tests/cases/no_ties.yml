# A row is: problem, keys, row_count.
_versions: &versions ["id int, version int, seq int", "(1,2,1),(1,2,2),(1,1,1),(2,5,1),(2,4,1),(2,4,2),(null,1,1),(null,1,2)"]

first_place_only:
  {arguments: {partition_by: id, order_by: version DESC}, m: *versions, names: [problem, id, row_count], rows: &ties [[tie, 1, 2], [tie, null, 2]]}
ascending: {arguments: {partition_by: id, order_by: version}, m: *versions, rows: [[tie, 2, 2], [tie, null, 2]]}
broken_by_a_second_column: {arguments: {partition_by: id, order_by: "version desc, seq"}, m: *versions}
as_a_mapping: {arguments: {partition_by: id, order_by: {version: desc}}, m: *versions, rows: *ties}
expression: {arguments: {partition_by: [id], order_by: [coalesce(version, 0) desc]}, m: *versions, rows: *ties}
nulls_first: {arguments: {partition_by: id, order_by: v desc nulls first}, m: &nulls ["id int, v int", "(1,null),(1,null),(1,3)"], rows: [[tie, 1, 2]]}
nulls_last: {arguments: {partition_by: id, order_by: v nulls last}, m: *nulls}
reserved_words: {arguments: {partition_by: user, order_by: order desc}, m: ['"user" int, "order" int', "(1,1),(1,2),(2,2)"]}

no_order: {arguments: {partition_by: id}, m: *versions, error: "`order_by` must be"}
no_partition: {arguments: {order_by: version}, m: *versions, error: "`partition_by` must be"}
misspelt_direction: {arguments: {partition_by: id, order_by: version descending}, m: *versions, error: "`order_by` must be"}
