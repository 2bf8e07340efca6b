# Each model is a case: its SQL `before` and `after`, where `@name` is a ref or a source, and what the diff must say.
# `rows` are before, after, added, removed and changed. A case that expects nothing must not be listed.
sources:
  orders: # Two more arrive, and one is corrected, after production is built.
    - id int, customer int, amount decimal(10, 2), status text
    - (1, 1, 10, 'paid'), (2, 1, 20, 'paid'), (3, 2, 30, 'open'), (4, 3, 40, 'paid'), (5, 3, null, 'open')
  events: # One more arrives after production is built, and another after the job.
    - id int, size int
    - (1, 1), (2, 2)
  fixed:
    - id int, label text, x float8
    - (1, 'a', 0.1), (2, 'a', 0.7), (3, 'b', 1e9), (4, null, null)
  people:
    - id int, email text, salary int
    - (1, 'ann@example.com', 7777)
source_yaml:
  people:
    columns:
      - {name: email, config: {meta: {contains_pii: true}}}
      - {name: salary, config: {meta: {contains_pii: true}}}
overnight:
  - insert into raw.orders values (6, 2, 60, 'paid'), (7, 4, 70, 'open')
  - update raw.orders set amount = 11 where id = 1
  - insert into raw.events values (3, 3)
after_the_job:
  - insert into raw.events values (4, 4)
  - drop table main.gone_from_production
  - update pr.altered_by_hand set label = 'z' where id = 1
files_before:
  seeds/rates.csv: "label,rate\na,1\nb,2\n"
  macros/fee.sql: "{% macro fee(amount) %}{{ amount }} * 1{% endmacro %}"
  snapshots/history.yml:
    snapshots:
      - {name: history, relation: ref('filtered'), config: {unique_key: id, strategy: check, check_cols: all}}
files_after:
  seeds/rates.csv: "label,rate\na,1\nb,3\n"
  macros/fee.sql: "{% macro fee(amount) %}{{ amount }} * 2{% endmacro %}"

models:
  # Rows that arrive late
  refactored:
    before: select * from @orders
    after: with orders as (select * from @orders) select id, customer, amount, status from orders
    key: id
    expect: {status: same, keys: [id], rows: [7, 7, 0, 0, 0], notes: [], query: null}
  below_refactored:
    before: select customer, sum(amount) as revenue from @refactored group by 1
    expect: {status: same, rows: [4, 4, 0, 0, 0]}
  filtered:
    before: select * from @orders
    after: select id, customer, cast(amount * 2 as decimal(10, 2)) as amount, status from @orders where status = 'paid'
    yaml: {columns: [{name: id, data_tests: [unique]}]}
    expect:
      status: changed
      own_effect: true
      rows: [7, 4, 0, 3, 4]
      caused_by: []
      columns:
        amount: {status: changed, changed_rows: 4, sum_before: "231.00", sum_after: "262.00", nulls_before: 1, nulls_after: 0}
        status: {status: same, changed_rows: 0, sum_before: null}
    expect_if_built:
      examples:
        removed: [{id: "3"}, {id: "5"}, {id: "7"}]
        changed: [{id: "1"}, {id: "2"}, {id: "4"}]
  ephemeral_below:
    before: "{{ config(materialized='ephemeral') }} select filtered.customer, @filtered.amount from @filtered -- @filtered"
    expect: {status: changed, caused_by: [filtered]}
  view_below:
    before: >-
      {{ config(materialized='view') }} with filtered as (select 1 as one)
      select customer, sum(e.amount) as revenue from @ephemeral_below e cross join filtered group by 1
    key: customer
    expect: {status: changed, rows: [4, 3, 0, 1, 3], caused_by: [filtered], edited: false}
  unharmed_below:
    before: select id from @filtered where status = 'paid' limit 100
    expect: {status: same, rows: [4, 4, 0, 0, 0]}
  names_its_input:
    before: select id, cast('@filtered' as text) as origin from @filtered where status = 'paid'
    expect: {status: same}
  names_itself:
    before: select id, cast('{{ this }}' as text) as origin from @fixed
    after: select (id), cast('{{ this }}' as text) as origin from @fixed
    expect: {status: same}
  below_snapshot:
    before: select id, amount from @history
    expect: {status: changed, own_effect: false, says: "it reads history, which is a snapshot"}
  drops_only_late_rows:
    before: select * from @orders
    after: select * from @orders where id < 6
    key: id
    expect: {status: changed, rows: [7, 5, 0, 2, 0]}
  deferred:
    before: select * from @orders
  on_deferred:
    before: select id, amount from @deferred
    after: select id, amount from @deferred where id > 1
    key: id
    expect: {status: changed, rows: [5, 4, 0, 1, 0]}
  now_reads_the_source:
    before: select id, amount from @deferred
    after: select id, amount from @orders
    expect: {status: same, says: from the sources}
  now_reads_a_copy:
    before: select id, amount from @orders
    after: select id, amount from @deferred where id > 1
    expect: {status: changed, rows: [7, 6, 0, 1, 0]}
  arrives_after_the_job:
    before: select * from @events
    after: select id, size from @events where id > 1
    key: id
    expect: {status: changed, rows: [4, 3, 0, 1, 0], says: both versions}
  by_macro:
    before: select id, {{ fee('amount') }} as fee from @orders
    key: id
    expect: {status: changed, rows: [7, 7, 0, 0, 6], edited: true}
  by_seed:
    before: select id, rate from @fixed inner join @rates using (label)
    key: id
    expect: {status: changed, rows: [3, 3, 0, 0, 1], caused_by: [rates]}
  limited_outside_production:
    before: select id from @orders {% if target.name != 'prod' %} where id > 3 {% endif %}
    after: select (id) from @orders {% if target.name != 'prod' %} where id > 3 {% endif %}
    expect: {status: same, rows: [4, 4, 0, 0, 0]}
  reads_a_var:
    before: select id, amount * {{ var('rate') }} as amount from @orders
    after: select id, {{ var('rate') }} * amount as amount from @orders
    key: id
    expect: {status: same}
    expect_if_parsed: {status: changed, own_effect: false, says: its value of rate}
  reads_a_var_and_only_grows:
    before: select id, {{ var('rate') }} as rate from @orders
    after: select (id), {{ var('rate') }} as rate from @orders
    expect: {status: same}
  asks_the_warehouse:
    before: >-
      {% set found = run_query('select max(email) from ' ~ source('raw', 'people')) if execute %}
      select id from @fixed where '{{ found[0][0] if found }}' <> ''
    after: select id from @fixed where id > 1
    expect: {status: changed, rows: [4, 3, 0, 1, 0], says: also lists}

  # Materializations
  incremental:
    before: >-
      {{ config(materialized='incremental', unique_key='id') }} select * from @orders
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}
    after: >-
      {{ config(materialized='incremental', unique_key='id') }} select id, customer, amount, status from @orders
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}
    expect: {status: same, keys: [id], says: full refresh}
  incremental_runs_only:
    before: >-
      {{ config(materialized='incremental') }} select * from @orders
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}
    after: >-
      {{ config(materialized='incremental') }} select * from @orders
      {% if is_incremental() %} where id >= (select max(id) from {{ this }}) {% endif %}
    expect: {status: not_compared, says: incremental runs}
  made_ephemeral:
    before: select * from @orders
    after: "{{ config(materialized='ephemeral') }} select * from @orders"
    expect: {status: same}
  below_made_ephemeral:
    before: select id, amount from @made_ephemeral
    expect: {status: same}
  loses_a_hook:
    before: "{{ config(post_hook='delete from {{ this }} where id = 1') }} select id from @fixed"
    after: select id from @fixed
    expect: {status: changed, rows: [3, 4, 1, 0, 0], says: hooks}
  keeps_its_hook:
    before: "{{ config(post_hook='delete from {{ this }} where id = 1') }} select id from @orders"
    after: "{{ config(post_hook='delete from {{ this }} where id = 1') }} select (id) from @orders"
    expect: {status: same}
  hook_calls_a_changed_macro:
    before: "{{ config(post_hook='update {{ this }} set id = {{ fee(7) }}') }} select id from @fixed"
    expect: {status: changed, rows: [4, 4, 4, 4, 0], says: hooks}
  python_below_refactored:
    only: duckdb
    language: py
    before: "def model(dbt, session):\n    return dbt.ref('refactored')"
    expect: {status: same, says: Neither its code nor its inputs}
  python_below_filtered:
    only: duckdb
    language: py
    before: "def model(dbt, session):\n    return dbt.ref('filtered')"
    expect: {status: changed, own_effect: false, says: Python}
  brand_new:
    before: null
    after: select * from @fixed
    expect: {status: new, rows: [0, 4, 4, 0, 0]}
  deleted:
    before: select * from @orders
    after: null
    expect: {status: removed}
  takes_in_deleted:
    before: select id, amount from @deleted
    after: select id, amount from @orders
    expect: {status: same}
  fails_to_build:
    before: select id from @fixed
    after: select no_such_column from @fixed
    expect: {status: not_compared, says: failed to build}
  gone_from_production:
    before: select id from @fixed
    after: select (id) from @fixed
    expect: {status: not_compared, says: cannot be read}
  altered_by_hand:
    before: select id, label from @fixed
    after: select (id), label from @fixed
    key: id
    expect: {status: changed, rows: [4, 4, 0, 0, 1], says: not what its SQL gives}

  # Columns that differ on every run
  stamped:
    before: >-
      select id, amount, current_timestamp as loaded_at, cast('{{ run_started_at }}' as text) as started,
      cast('{{ invocation_id }}' as text) as run, random() as draw from @orders
    after: >-
      select id, case when id = 2 then null else amount end as amount, current_timestamp as loaded_at,
      cast('{{ run_started_at }}' as text) as started, cast('{{ invocation_id }}' as text) as run, random() as draw
      from @orders
    key: id
    expect: {status: changed, rows: [7, 7, 0, 0, 1], volatile_columns: [draw, loaded_at, started, run], notes: []}
  below_stamped:
    before: select id, loaded_at, draw from @stamped
    expect: {status: same, rows: [7, 7, 0, 0, 0], volatile_columns: [draw, loaded_at]}
  random_key:
    before: select gen_random_uuid() as id, amount from @orders
    after: select gen_random_uuid() as id, (amount) from @orders
    key: id
    expect: {status: same, keys: [], volatile_columns: [id]}
  made_random:
    before: select id, cast(2 as float8) as draw from @fixed
    after: select id, random() as draw from @fixed
    key: id
    expect: {status: changed, rows: [4, 4, 0, 0, 4], volatile_columns: []}
  other_time:
    before: select id, current_timestamp as due from @fixed
    after: select id, current_timestamp + interval '1 day' as due from @fixed
    key: id
    expect: {status: changed, rows: [4, 4, 0, 0, 4], volatile_columns: []}

  # Keys
  broken_key:
    before: select id, label from @fixed
    after: select id, label from @fixed union all select id, label from @fixed where id < 3
    key: id
    expect: {status: changed, keys: [], rows: [4, 6, 2, 0, 0], says: "breaks the key (id): it leaves 2 keys"}
  no_key:
    before: select label, 1 as n from @fixed
    after: select label, case when id = 1 then 5 else 1 end as n from @fixed
    expect:
      status: changed
      rows: [4, 4, 1, 1, 0]
      says: No key is declared
      columns: {n: {status: changed, changed_rows: 1, sum_before: "4", sum_after: "8"}, label: {status: same}}
  one_null_key:
    before: select label, count(*) as n from @fixed group by 1
    after: select label, count(label) as n from @fixed group by 1
    key: label
    expect: {status: changed, keys: [label], rows: [3, 3, 0, 0, 1]}
  many_null_keys:
    before: select case when id < 3 then id end as k, id as n from @fixed
    after: select case when id < 3 then id end as k, id + id % 2 as n from @fixed
    key: k
    expect: {status: changed, keys: [k], rows: [4, 4, 1, 1, 1]}
  renamed_key:
    before: select id, label from @fixed
    after: select id as number, label from @fixed
    yaml_before: {columns: [{name: id, data_tests: [unique]}]}
    yaml_after: {columns: [{name: number, data_tests: [unique]}]}
    expect: {status: changed, keys: [], rows: [4, 4, 0, 0, 0], columns: {id: {status: removed}, number: {status: added}}}
  expression_key:
    before: select id, label from @fixed
    after: select id, upper(label) as label from @fixed
    key: [id + 1]
    expect: {status: changed, keys: [id + 1], rows: [4, 4, 0, 0, 3]}
  contract_key:
    before: select id, cast(x / 3 as decimal(20, 4)) as x from @fixed
    after: select id, cast(x / 3 as decimal(20, 4)) as x from @fixed where id > 1
    yaml:
      config: {contract: {enforced: true}}
      columns: [{name: id, data_type: int, constraints: [{type: primary_key}]}, {name: x, data_type: "decimal(20, 4)"}]
    expect: {status: changed, keys: [id], rows: [4, 3, 0, 1, 0]}
  awkward_names:
    before: select id as "order no", id as "2024-01", label as "select", 1 as "a""b, (c)", 1 as side, 1 as "नाम" from @fixed
    after: select id as "order no", id as "2024-01", label as "select", 2 as "a""b, (c)", 1 as side, 1 as "नाम" from @fixed
    key: [order no, 2024-01]
    expect: {keys: [order no, 2024-01], rows: [4, 4, 0, 0, 4], columns: {'a"b, (c)': {changed_rows: 4}}}

  # Columns and types
  retyped:
    before: select id, id as a, cast(id as decimal(10, 2)) as b, id as c, array[id] as d from @fixed
    after: >-
      select cast(id as text) as id, cast(id as bigint) as a, cast(id as decimal(12, 4)) as b, label as c,
      array[label] as d from @fixed
    key: id
    expect:
      rows: [4, 4, 0, 0, 4]
      columns:
        id: {status: retyped}
        a: {status: retyped, changed_rows: 0}
        b: {status: retyped, changed_rows: 0}
        c: {status: retyped, changed_rows: 4, sum_before: "10", sum_after: null}
        d: {status: retyped, changed_rows: 4}
  nothing_in_common:
    before: select id from @fixed
    after: select label from @fixed
    expect: {status: changed, rows: [4, 4, 4, 4, 0]}
  reordered:
    before: select id, id * 2 as twice from @fixed
    after: select id * 2 as twice, id from @fixed
    expect: {status: same, says: another order}
  stacks_reordered:
    before: select 0 as a, 0 as b union all select * from @reordered
    expect: {status: changed, rows: [5, 5, 4, 4, 0]}
  uncommon_types:
    before: select id, cast('[1]' as json) as j, array[id] as a, id > 1 as b, interval '1 day' as i from @fixed
    after: select id, cast('[1]' as json) as j, array[1] as a, id > 1 as b, interval '1 day' as i from @fixed
    key: id
    expect: {rows: [4, 4, 0, 0, 3], columns: {a: {changed_rows: 3}, j: {status: same}}}
  hashes:
    only: duckdb
    before: select cast(1.6e38 as hugeint) as digest, cast(id as hugeint) as n from @fixed
    after: select cast(1.6e38 as hugeint) as digest, cast(id + 0 as hugeint) as n from @fixed
    expect: {status: same, columns: {digest: {sum_after: null}, n: {sum_after: "10"}}}
  empty:
    before: select * from @fixed where false
    after: select * from @fixed where 1 = 0
    expect: {status: same, rows: [0, 0, 0, 0, 0]}
  float_noise:
    before: select id, x * 3 as a, 0 * x as b, cast('NaN' as float8) as c, id * 100.0 / 7 as d from @fixed
    after: >-
      select id, x / 10 * 30 as a, least(x, 1) + 0.2 - least(x, 1) - 0.2 + 0 * x as b, cast('NaN' as float8) as c,
      id / 7.0 * 100 as d from @fixed
    key: id
    expect: {status: same}
  float_noise_without_key:
    before: select cast(0.3 as float8) as a, x * 3 as b from @fixed
    after: select cast(0.1 as float8) + 0.2 as a, x / 10 * 30 as b from @fixed where id <> 2
    expect: {rows: [4, 3, 0, 1, 0]}
  small_real_changes:
    before: select id, x, id * cast(1e-12 as float8) as tiny from @fixed
    after: select id, x + 0.01 as x, id * cast(2e-12 as float8) as tiny from @fixed
    key: id
    expect: {columns: {x: {changed_rows: 3}, tiny: {changed_rows: 4}}}
  wide:
    before: select id {% for n in range(450) %}, id + {{ n }} as c{{ n }}{% endfor %} from @fixed
    after: select id {% for n in range(450) %}, id + {{ n if n < 449 else 0 }} as c{{ n }}{% endfor %} from @fixed
    key: id
    expect: {rows: [4, 4, 0, 0, 4], columns: {c449: {changed_rows: 4, sum_after: "10"}, c448: {status: same}}}

  wide_without_key:
    before: select id {% for n in range(350) %}, id + {{ n }} as c{{ n }}{% endfor %} from @fixed
    after: select id {% for n in range(350) %}, id + {{ n }} as c{{ n }}{% endfor %} from @fixed where id > 1
    expect: {rows: [4, 3, 0, 1, 0]}

  # Privacy
  personal_key:
    before: select email as contact, 1 as n from @people
    after: select email as contact, 2 as n from @people
    key: contact
    expect: {status: changed, keys: [contact], examples: {}}
  fails_on_a_personal_value:
    before: "{{ config(materialized='view') }} select id from @people"
    after: "{{ config(materialized='view') }} select cast(email as int) as id from @people"
    expect: {status: not_compared, says: withheld}
  personal:
    before: select email as contact, id, salary as pay, salary as dropped from @people
    after: select email as contact, id, 1 as pay from @people
    key: [lower(contact), id]
    expect: {columns: {pay: {changed_rows: 1, sum_before: "***"}, dropped: {sum_before: "***"}}}
    expect_if_built: {examples: {changed: [{lower(contact): "***", id: "1"}]}}
