# Each case is a model. `expect` has a verdict for each of its premises, in the order they are written; the verdict
# on its grain is compared only where the case gives one. `says` is text that its findings must contain.
# `@name` is a table of shop.yml or another case.

# Joins that multiply rows

lookup_holds:
  sql: select o.*, c.country from @orders o left join @customers c on o.customer_id = c.customer_id
  expect: {fanout: [unguarded]}
  says: [tieout.grain, "columns: [customer_id]"]
lookup_with_duplicate:
  sql: select o.*, c.country from @orders o left join @customers_bad c using (customer_id)
  expect: {fanout: [broken]}
  says: [turns 2 rows into 4, left join bad.customers as c on o.customer_id = c.customer_id]
duplicate_that_no_row_uses:
  sql: select o.*, c.country from @orders o left join @customers_bad c using (customer_id) where o.status = 'open'
  expect: {fanout: [unguarded]}
  says: ["where: status = 'open'"]
through_import_ctes_and_renames:
  sql: |
    with o as (select * from @orders),
    c as (select customer_id as id, country as land from @customers_bad),
    renamed as (select * from (select order_id, customer_id as buyer, total from o) inner_orders),
    joined as (
        select renamed.*, land
        from renamed
        left join c on buyer = id
    )
    select land, sum(total) as revenue from joined group by 1
  expect: {fanout: [broken]}
  says: ["through_import_ctes_and_renames.sql:7", "sum(joined.total)", "source('bad', 'customers')"]
expression_keys:
  sql: select o.order_id, c.name from @orders o left join @customers_bad c on lower(o.email) = c.email
  tests: [unique: {column_name: order_id}]
  expect: {fanout: [broken], grain: [broken]}
  says: ["lower(email): email", breaks the declared grain]
comma_join:
  sql: select sum(o.total) as total from @orders o, @customers_bad c where c.customer_id = o.customer_id
  expect: {fanout: [broken], orphans: [unguarded]}
quoted_names:
  sql: select sum(o.total) as total from @orders o left join @odd x on x."Customer Id" = o.customer_id
  expect: {fanout: [broken]}
  says: [turns 2 rows into 4, "source('shop', 'odd')"]
reserved_name_in_filter:
  sql: select o.* from @orders o left join @odd x on x."Customer Id" = o.customer_id and x."order" = 'x'
  expect: {fanout: [unguarded]}
  says: ['"order" = ']
safe_by_on_condition:
  sql: select o.* from @orders o left join @customers_bad c on o.customer_id = c.customer_id and c.is_active
  expect: {fanout: [unguarded]}
  says: ["to_where: is_active"]
safe_by_later_filter:
  sql: |
    with joined as (select o.total, c.is_active from @orders o left join @customers_bad c using (customer_id))
    select sum(total) as total from joined where is_active
  expect: {fanout: [harmless]}
safe_by_later_join:
  sql: |
    select sum(o.total) as total
    from @orders o
    left join @customers_bad c using (customer_id)
    inner join (select 'BR' as country) wanted on wanted.country = c.country
  expect: {fanout: [harmless, unguarded], orphans: [undecided]}
safe_by_distinct:
  sql: select distinct o.order_id, o.total from @orders o left join @customers_bad c using (customer_id)
  expect: {fanout: [harmless]}
distinct_that_keeps_the_copies:
  sql: select distinct o.order_id, c.name from @orders o left join @customers_bad c using (customer_id)
  expect: {fanout: [broken]}
safe_by_later_row_number:
  sql: |
    with ranked as (
        select o.*, c.name, row_number() over (partition by o.order_id order by c.name) as n
        from @orders o left join @customers_bad c using (customer_id)
    )
    select sum(total) as total from ranked where n = 1
  expect: {fanout: [harmless], ties: [unguarded]}
filter_that_cannot_be_followed:
  sql: |
    with ranked as (
        select o.*, c.name, max(c.name) over (partition by o.order_id) as last_name
        from @orders o left join @customers_bad c using (customer_id)
    )
    select sum(total) as total from ranked where name = last_name
  expect: {fanout: [undecided]}
aggregated_side:
  sql: |
    with lines as (select order_id, sum(quantity) as units from @items group by order_id)
    select sum(total) as total, sum(units) as units from @orders left join lines using (order_id)
  expect: {fanout: [harmless]}
side_aggregated_too_finely:
  sql: |
    with lines as (select order_id, sku, sum(quantity) as units from @items group by order_id, sku)
    select sum(total) as total from @orders left join lines using (order_id)
  expect: {fanout: [broken]}
  says: [tieout.reconciles]
deduplicated_side:
  sql: |
    with ranked as (select *, row_number() over (partition by customer_id order by name) as n from @customers_bad)
    select o.*, c.name from @orders o left join ranked c on c.customer_id = o.customer_id and c.n = 1
  expect: {fanout: [harmless], ties: [unguarded]}
union_side:
  sql: |
    with everyone as (select customer_id from @customers union all select customer_id from @vip_customers)
    select sum(o.total) as total from @orders o left join everyone using (customer_id)
  expect: {fanout: [broken]}
  says: [first move]
join_in_a_union_branch:
  sql: |
    with both_kinds as (
        select 0 as amount union all
        select o.total from @orders o left join @customers_bad c using (customer_id)
    )
    select sum(amount) as amount from both_kinds
  expect: {fanout: [broken]}
anti_join:
  sql: select c.* from @customers c left join @orders o using (customer_id) where o.customer_id is null
  expect: {fanout: [harmless]}
anti_join_on_another_column:
  sql: select c.* from @customers c left join @orders o using (customer_id) where o.order_id is null
  expect: {fanout: [harmless]}
join_inside_exists:
  sql: |
    select * from @items i where exists (
        select 1 from @orders o inner join @customers_bad c using (customer_id) where o.order_id = i.order_id
    )
  expect: {fanout: [harmless]}
null_safe_join:
  sql: |
    select sum(o.total) as total
    from @orders_bad o left join (select email from @orders_bad where status = 'guest') guests
        on o.email is not distinct from guests.email
  expect: {fanout: [broken]}
  says: [turns 2 rows into 4]
range_only:
  sql: select o.order_id, t.tier from @orders o left join @tiers t on o.ordered_at >= t.valid_from
  expect: {fanout: [not_analysed]}

# One-to-many on purpose

orders_to_items:
  sql: select o.order_id, o.total, i.item_id, i.quantity from @orders o left join @items i using (order_id)
  expect: {fanout: [harmless]}
sums_of_the_many_side:
  sql: |
    select o.order_id, o.total, sum(i.quantity) as units, count(*) as lines, count(o.order_id) as n, max(o.total) as most
    from @orders o left join @items i using (order_id) group by 1, 2
  expect: {fanout: [harmless]}
sum_of_the_one_side:
  sql: select o.status, sum(o.total) as revenue from @orders o left join @items i using (order_id) group by o.status
  expect: {fanout: [broken]}
  says: ["model: sum(revenue)", "to: sum(total)"]
count_of_the_one_side:
  sql: select count(c.customer_id) as buyers from @customers c left join @orders o using (customer_id)
  expect: {fanout: [broken]}
count_named_for_the_many_side:
  sql: select count(c.customer_id) as order_count from @customers c left join @orders o using (customer_id)
  expect: {fanout: [undecided]}
sum_within_groups_that_part_the_copies:
  sql: select i.category, sum(o.total) as revenue from @orders o left join @items i using (order_id) group by 1
  expect: {fanout: [harmless]}
sum_of_one_copy:
  sql: select sum(case when i.category = 'food' then o.total end) as food from @orders o left join @items i using (order_id)
  expect: {fanout: [harmless]}
one_to_many_against_the_grain:
  sql: select o.order_id, i.sku from @orders o left join @items i using (order_id)
  tests: [unique: {column_name: order_id}]
  expect: {fanout: [broken], grain: [broken]}
summed_downstream:
  sql: select o.order_id, o.total, i.sku from @orders o left join @items i using (order_id)
  config: {materialized: ephemeral}
  expect: {fanout: [broken]}
  says: [in sums_its_ephemeral_parent counts the copies]
sums_its_ephemeral_parent:
  sql: select sum(total) as total from @summed_downstream
  expect: {}
total_of_the_looked_up_side:
  sql: select sum(o.total) as revenue from @items i left join @orders o using (order_id)
  expect: {fanout: [broken]}
price_of_the_looked_up_side:
  sql: select sum(p.price) as list_value, sum(p.price * i.quantity) as revenue from @items i left join @prices p using (sku)
  expect: {fanout: [undecided]}
lookup_known_only_from_the_data:
  sql: select sum(p.price * i.quantity) as revenue from @items i left join @prices_bad p using (sku)
  expect: {fanout: [broken]}
many_to_many_of_unknown_intent:
  sql: select i.item_id, p.price from @items i left join @prices_bad p using (sku)
  expect: {fanout: [undecided]}
running_total:
  sql: |
    select a.order_id, sum(b.total) as so_far
    from @orders a left join @orders b on a.customer_id = b.customer_id and b.ordered_at <= a.ordered_at
    group by a.order_id
  expect: {fanout: [harmless]}

# Point-in-time joins

versions_hold:
  sql: |
    select o.*, t.tier from @orders o inner join @tiers t on t.customer_id = o.customer_id
        and o.ordered_at >= t.valid_from and o.ordered_at < coalesce(t.valid_to, date '9999-12-31')
  expect: {fanout: [unguarded], orphans: [unguarded]}
  says: ["until: valid_to"]
versions_overlap:
  sql: |
    select o.*, t.tier from @orders o left join @tiers_bad t on t.customer_id = o.customer_id
        and t.valid_from <= o.ordered_at and (o.ordered_at < t.valid_to or t.valid_to is null)
  expect: {fanout: [broken]}
  says: [turns 1 row into 2, "until: valid_to"]
between_counts_the_boundary_twice:
  sql: |
    select o.*, t.tier from @orders o left join @tiers t on t.customer_id = o.customer_id
        and o.ordered_at between t.valid_from and coalesce(t.valid_to, date '9999-12-31')
  expect: {fanout: [broken]}
no_version_yet:
  sql: |
    select o.* from @orders o inner join @tiers t on t.customer_id = o.customer_id
        and o.ordered_at - 372 >= t.valid_from and (o.ordered_at - 372 < t.valid_to or t.valid_to is null)
  expect: {fanout: [unguarded], orphans: [broken]}

# Inner joins that drop rows

orphans_and_null_keys:
  sql: select o.* from @orders_bad o inner join @customers c using (customer_id)
  expect: {fanout: [unguarded], orphans: [broken]}
  says: [drops 2 rows, tieout.no_orphans]
orphans_on_the_right:
  sql: select o.* from @customers c inner join @orders_bad o using (customer_id)
  expect: {fanout: [harmless], orphans: [broken]}
customers_without_orders:
  sql: select o.* from @customers c inner join @orders o using (customer_id)
  expect: {fanout: [harmless], orphans: [unguarded]}
orphans_filtered_out_later:
  sql: |
    with joined as (select o.* from @orders_bad o inner join @customers c using (customer_id))
    select * from joined where status <> 'guest'
  expect: {fanout: [unguarded], orphans: [unguarded]}
join_as_a_filter:
  sql: |
    with active as (select * from @customers where is_active)
    select o.* from @orders o inner join active using (customer_id)
  expect: {fanout: [unguarded], orphans: [harmless]}
active_customers:
  sql: select * from @customers where is_active
  expect: {}
join_to_a_filtered_model:
  sql: select o.* from @orders o inner join @active_customers c using (customer_id)
  expect: {fanout: [unguarded], orphans: [undecided]}
join_to_a_list:
  sql: select o.* from @orders o inner join @vip_customers v using (customer_id)
  expect: {fanout: [unguarded], orphans: [undecided]}
unmatched_rows_in_another_branch:
  sql: |
    select o.order_id from @orders_bad o inner join @customers c using (customer_id)
    union all select order_id from @orders_bad where status = 'guest'
  expect: {fanout: [unguarded], orphans: [undecided]}

# Existing tests

stg_customers:
  sql: select * from @customers
  tests: [unique: {column_name: customer_id}]
  expect: {grain: [guarded]}
stg_orders:
  sql: select * from @orders
  tests:
    - not_null: {column_name: customer_id}
    - relationships: {column_name: customer_id, to: ref('stg_customers'), field: customer_id}
  expect: {}
guarded_by_dbt_tests:
  sql: select o.*, c.name from @stg_orders o inner join @stg_customers c using (customer_id)
  expect: {fanout: [guarded], orphans: [guarded]}
guarded_by_its_own_grain:
  sql: select o.*, c.name from @orders o left join @customers c using (customer_id)
  tests: [tieout.grain: {columns: order_id}]
  expect: {fanout: [guarded], grain: [guarded]}
accepted_with_a_warning:
  sql: select * from @customers_bad
  tests: [unique: {column_name: customer_id, config: {severity: warn}}]
  expect: {grain: [guarded]}

# Latest rows

ties_below_first_place:
  sql: |
    select * from (select *, row_number() over (partition by order_id order by version desc) as n from @updates) ranked
    where n = 1
  expect: {ties: [unguarded]}
  says: ["partition_by: [order_id]", "order_by: [version desc]"]
tie_for_first_place:
  sql: |
    with ranked as (select *, row_number() over latest as n from @updates_bad window latest as (partition by order_id order by version desc))
    select order_id, state from ranked where n <= 1
  expect: {ties: [broken]}
  says: [2 rows tie, in 1 partition]
tie_in_unused_columns:
  sql: |
    with ranked as (select *, row_number() over (partition by order_id order by version) as n from @updates)
    select order_id, state from ranked where n = 1
  expect: {ties: [harmless]}
tie_in_a_partition_left_out:
  sql: |
    with ranked as (select *, row_number() over (partition by order_id order by version desc) as n from @updates_bad)
    select * from ranked where n = 1 and order_id <> 11
  expect: {ties: [harmless]}
distinct_on:
  sql: select distinct on (1) order_id as id, state from @updates_bad order by id, version desc
  expect: {ties: [broken]}
rank_keeps_ties:
  sql: |
    select * from (select *, rank() over (partition by order_id order by version desc) as n from @updates_bad) ranked
    where n = 1
  expect: {ties: [undecided]}
ranked_groups:
  sql: |
    with ranked as (
        select order_id, category, row_number() over (partition by order_id order by count(*) desc) = 1 as is_top
        from @items group by 1, 2
    )
    select * from ranked where is_top
  expect: {ties: [broken]}
ranked_here:
  sql: select *, row_number() over (partition by order_id order by version desc) as n from @updates_bad
  expect: {ties: [broken]}
picked_downstream:
  sql: select * from @ranked_here where n = 1
  expect: {}
qualify_clause:
  only: duckdb
  sql: select * from @updates_bad qualify row_number() over (partition by order_id order by version desc) = 1
  expect: {ties: [broken]}
duckdb_joins:
  only: duckdb
  sql: |
    select o.status, sum(o.total) as total from @orders o
    semi join @items i on i.order_id = o.order_id
    asof left join @tiers t on t.customer_id = o.customer_id and o.ordered_at >= t.valid_from
    group by all
  expect: {fanout: [harmless, harmless]}

# Grain

undeclared_grain:
  sql: select order_id, sku, quantity from @items
  expect: {grain: [unproven]}
declared_grain_is_broken:
  sql: select order_id, sku, quantity from @items
  tests: [unique: {column_name: order_id}]
  expect: {grain: [broken]}
  says: ["unique by (order_id, sku)"]
declared_grain_is_too_wide:
  sql: select counter as reading_id, sensor from @readings
  tests: [tieout.grain: {columns: [reading_id, sensor]}]
  expect: {grain: [unguarded]}
  says: ["columns: [reading_id]"]
declared_grain_is_too_wide_by_accident:
  sql: select * from @orders
  tests: [tieout.grain: {columns: [order_id, status]}]
  expect: {grain: [guarded]}
unique_skips_nulls:
  sql: select nullif(customer_id, 1) as customer_id from @customers_bad where customer_id < 5
  tests: [unique: {column_name: customer_id}]
  expect: {grain: [guarded]}
group_by_is_wider_than_the_grain:
  sql: select counter as reading_id, sensor, count(*) as n from @readings group by 1, 2
  expect: {grain: [unguarded]}
  says: ["is (reading_id)", "also grouped by (sensor)"]
one_season_so_far:
  sql: select 2024 + 0 * order_id as season, customer_id, sum(total) as total from @orders group by 1, 2
  expect: {grain: [unguarded]}
  says: ["columns: [season, customer_id]"]
incremental_reads_all_rows:
  sql: |
    select o.* from @orders o left join @customers_bad c using (customer_id)
    {% if is_incremental() %} where o.ordered_at > (select max(ordered_at) from {{ this }}) {% endif %}
  config: {materialized: incremental, unique_key: order_id}
  expect: {fanout: [broken]}
current_and_prior:
  sql: |
    select order_id, 'current' as period, ordered_at, total from @orders
    union all select order_id, 'prior', ordered_at + 365, total from @orders
  tests: [tieout.grain: {columns: [order_id, period]}]
  expect: {mirror: [broken]}
  says: [2 times too large, "columns: [order_id]"]
mirror_summed_downstream:
  sql: select order_id, lens, ordered_at, total from @orders cross join (select 'a' as lens union all select 'b') lenses
  expect: {mirror: [broken]}
sums_both_halves:
  sql: select ordered_at, sum(total) as total from @mirror_summed_downstream group by 1
  expect: {}
mirror_read_with_care:
  sql: select order_id, period, total from @orders cross join (select 'current' as period union all select 'prior') periods
  expect: {mirror: [harmless]}
sums_one_half:
  sql: select sum(case when period = 'current' then total end) as total from @mirror_read_with_care
  expect: {}
actual_and_budget:
  sql: select order_id, 'actual' as scenario, total from @orders union all select order_id, 'budget', total + 5 from @orders
  expect: {}

# Shapes that only look broken, and faults that are easy to miss

lookup_written_first:
  sql: select c.country, count(*) as orders from @customers_bad c left join @orders o using (customer_id) group by 1
  expect: {fanout: [broken]}
  says: [bad.customers has several rows]
right_join:
  sql: select sum(o.total) as total from @customers_bad c right join @orders o on o.customer_id = c.customer_id
  expect: {fanout: [broken]}
full_join_of_totals:
  sql: |
    with spend as (select customer_id, sum(total) as spend from @orders group by 1),
    changes as (select customer_id, count(*) as changes from @tiers group by 1)
    select sum(spend) as spend, sum(changes) as changes from spend full join changes using (customer_id)
  expect: {fanout: [harmless]}
two_child_tables:
  sql: |
    select o.order_id, sum(i.quantity) as units, count(u.version) as updates
    from @orders o left join @items i using (order_id) left join @updates u using (order_id) group by 1
  expect: {fanout: [harmless, broken]}
key_repeated_by_an_earlier_join:
  sql: |
    with changes as (select o.order_id, t.tier from @orders o left join @tiers t using (customer_id))
    select i.item_id, changes.tier from @items i left join changes using (order_id)
  expect: {fanout: [undecided, undecided]}
total_shared_out:
  sql: |
    with sized as (select *, 2 as lines from @orders)
    select sum(total / lines) as total from sized left join @items i using (order_id)
  expect: {fanout: [harmless]}
sum_of_the_first_copy:
  sql: |
    with lines as (
        select o.total, row_number() over (partition by o.order_id order by i.item_id) as n
        from @orders o left join @items i using (order_id)
    )
    select sum(case when n = 1 then total else 0 end) as total from lines
  expect: {fanout: [harmless], ties: [unguarded]}
window_sum_of_the_one_side:
  sql: select i.item_id, sum(o.total) over () as revenue from @orders o left join @items i using (order_id)
  expect: {fanout: [broken]}
nullable_unique_column:
  sql: select case when i.item_id = 7 then i.sku end as sku from @orders o left join @items i using (order_id)
  tests: [unique: {column_name: sku}]
  expect: {fanout: [harmless]}
random_key:
  sql: select md5(cast(random() as text)) as line_id, o.order_id from @orders o left join @items i using (order_id)
  tests: [unique: {column_name: line_id}]
  expect: {fanout: [harmless]}
every_version:
  sql: select o.order_id, o.total, c.is_active from @orders o left join @customers_bad c using (customer_id)
  expect: {fanout: [undecided]}
one_version:
  sql: select * from @every_version where is_active
  expect: {}
warning_on_the_dimension:
  sql: select sum(o.total) as total from @orders o left join @accepted_with_a_warning c using (customer_id)
  expect: {fanout: [broken]}
optional_key:
  sql: select order_id, case when order_id = 10 then customer_id end as customer_id from @orders
  tests: [relationships: {column_name: customer_id, to: ref('stg_customers'), field: customer_id}]
  expect: {}
join_on_an_optional_key:
  sql: select o.* from @optional_key o inner join @stg_customers c using (customer_id)
  expect: {fanout: [guarded], orphans: [undecided]}
inner_join_after_a_left_join:
  sql: |
    select o.order_id from @orders o
    left join (select * from @tiers where valid_to is null and customer_id < 4) t using (customer_id)
    inner join @customers c on c.customer_id = t.customer_id
  expect: {fanout: [unguarded, unguarded], orphans: [broken]}
nested_and_shadowed_ctes:
  sql: |
    with c as (select * from @customers_bad), outer_query as (
        with c as (select * from @customers), o as (select * from @orders)
        select o.*, c.name from o left join c using (customer_id)
    )
    select * from outer_query -- c is not read
  expect: {fanout: [unguarded]}
star_over_both_sides:
  sql: |
    with joined as (select * from @orders o left join @customers_bad c on o.customer_id = c.customer_id)
    select sum(total) as total from joined
  expect: {fanout: [broken]}
recursive_cte:
  sql: |
    with recursive chain as (
        select order_id, 1 as depth from @orders where order_id = 10
        union all select o.order_id, depth + 1 from chain inner join @orders o on o.order_id = chain.order_id + 1
    )
    select chain.*, o.total from chain left join @orders o using (order_id)
  expect: {fanout: [not_analysed, unguarded], orphans: [not_analysed]}
list_of_values:
  sql: |
    select o.*, labels.label from @orders o
    left join (values ('paid', 'P'), ('open', 'O')) as labels (status, label) on labels.status = o.status
  expect: {fanout: [unguarded]}
lateral_and_series:
  sql: |
    select o.order_id, n, c.name from @orders o cross join generate_series(1, 2) as copies (n)
    left join lateral (select max(sku) as sku from @items i where i.order_id = o.order_id) last_item on true
    left join @customers c on c.customer_id = o.customer_id
  expect: {fanout: [unguarded]}
table_named_directly:
  sql: select sum(orders.total) as total from raw.orders left join raw.customers_bad on raw.orders.customer_id = customers_bad.customer_id
  expect: {fanout: [broken]}
parenthesised_joins:
  sql: select i.item_id from @items i left join (@orders o inner join @customers c on c.customer_id = o.customer_id) on o.order_id = i.order_id
  expect: {fanout: [not_analysed, not_analysed]}
lines_of_orders:
  sql: select o.order_id, i.sku from @orders o left join @items i using (order_id)
  expect: {fanout: [harmless]}
looks_up_a_single_line:
  sql: select v.customer_id, l.sku from @vip_customers v left join @lines_of_orders l on l.order_id = v.customer_id + 11
  tests: [unique: {column_name: customer_id}]
  expect: {fanout: [guarded]}
row_comparison:
  sql: select o.* from @orders o left join @customers_bad c on (o.customer_id, lower(o.email)) = (c.customer_id, c.email)
  expect: {fanout: [broken]}
  says: ["lower(email): email"]
join_to_the_newest:
  sql: |
    with newest as (select customer_id, max(valid_from) as valid_from from @tiers group by 1)
    select t.* from @tiers t inner join newest using (customer_id, valid_from)
  expect: {fanout: [harmless], orphans: [harmless]}
count_within_one_parent:
  sql: select c.customer_id, count(c.name) as n from @customers c left join @orders o using (customer_id) group by 1
  expect: {fanout: [harmless]}
from_first_and_pivot:
  only: duckdb
  sql: |
    with wide as (pivot @items on category in ('food', 'toys') using sum(quantity) group by order_id, sku)
    from @orders o left join wide using (order_id) select sum(o.total) as total
  expect: {fanout: [broken]}
first_row_overall:
  sql: select * from (select *, row_number() over (order by version) as n from @updates) ranked where n = 1
  expect: {ties: [broken]}

# What the data says, whatever the names

payable_account_of_the_currency:
  sql: |
    select b.bill_id, b.amount, a.account_id
    from @bills b left join @accounts a on a.currency = b.currency and a.kind = 'payable'
  expect: {fanout: [unguarded]}
  says: ["columns: [currency]", "kind = 'payable'"]
second_payable_account:
  sql: |
    with payable as (select account_id, currency from @accounts_bad where kind = 'payable')
    select b.bill_id, b.amount, payable.account_id from @bills b left join payable using (currency)
  expect: {fanout: [broken]}
  says: [turns 3 rows into 6, gets the whole amount]
second_account_summed_by_account:
  sql: select a.account_id, sum(b.amount) as amount from @bills b left join @accounts_bad a using (currency) group by 1
  expect: {fanout: [broken]}
bridge_to_tags:
  sql: select t.tag, sum(i.quantity) as units from @items i left join @tags t using (sku) group by 1
  expect: {fanout: [undecided]}
lookup_loaded_twice:
  sql: select c.name, n.region from @customers c left join @countries_bad n using (country)
  expect: {fanout: [broken]}
  says: [exact copies]
lookup_loaded_again_later:
  sql: select c.name, n.* from @customers c left join @reloaded n using (country)
  expect: {fanout: [broken]}
  says: [loaded twice]
loaded_twice_and_written_first:
  sql: select k.land, count(*) as n from @kunden_bad k left join @orders o on o.customer_id = k.nummer group by 1
  expect: {fanout: [broken]}
one_to_one_loaded_twice:
  sql: select c.name, k.land from @customers c left join @kunden_bad k on k.nummer = c.customer_id
  expect: {fanout: [broken]}
one_line_each_so_far:
  sql: select o.order_id, i.sku from @orders o left join @items i on i.order_id = o.order_id and i.category = 'food'
  expect: {fanout: [unproven]}
missing_from_two_lookups:
  sql: select s.item_id, o.status, p.price from @strays s join @orders o using (order_id) join @prices p using (sku)
  expect: {fanout: [unguarded, unguarded], orphans: [broken, undecided]}
missing_once_in_a_chain:
  sql: select s.item_id, c.name from @strays s join @orders o using (order_id) join @customers c using (customer_id)
  expect: {fanout: [unguarded, unguarded], orphans: [broken, unguarded]}
missing_from_rows_that_a_join_filters_out:
  sql: |
    with cheap as (select * from @prices where price < 3)
    select s.item_id from @strays s join @orders o using (order_id) join cheap using (sku)
  expect: {fanout: [unguarded, unguarded], orphans: [unguarded, harmless]}
dropped_before_a_union:
  sql: |
    with joined as (select o.total from @orders_bad o inner join @customers c using (customer_id))
    select total from joined union all select -total from joined union all select price from @prices
  expect: {fanout: [unguarded], orphans: [broken]}
copies_through_a_union:
  sql: |
    select o.total, c.name, row_number() over (order by o.order_id) as n
    from @orders o left join @customers_bad c using (customer_id)
    union select 0, 'none', 0
  expect: {fanout: [broken]}
cte_in_a_subquery_of_on:
  sql: |
    with starts as (select customer_id, valid_from from @tiers)
    select o.*, c.name from @orders o left join @customers_bad c on c.customer_id = o.customer_id
        and o.ordered_at >= (select min(valid_from) from starts where starts.customer_id = c.customer_id)
  expect: {fanout: [broken]}
first_value_ties:
  sql: select order_id, first_value(state) over (partition by order_id order by version desc) as state from @updates_bad
  expect: {ties: [broken]}
first_value_ties_and_agrees:
  sql: select order_id, first_value(state) over (partition by order_id order by version) as state from @updates
  expect: {ties: [harmless]}
last_value_ties:
  sql: |
    select last_value(state) over (
        partition by order_id order by version rows between unbounded preceding and unbounded following
    ) as state from @updates_bad
  expect: {ties: [broken]}
  says: [version desc]
last_value_holds:
  sql: |
    select last_value(note) over (
        partition by order_id order by version rows between unbounded preceding and unbounded following
    ) as note from @updates
  expect: {ties: [unguarded]}
first_value_that_skips_nulls:
  only: duckdb
  sql: |
    select first_value(nullif(note, 'c') ignore nulls) over (partition by order_id order by version desc) as note
    from @updates
  expect: {ties: [broken]}
unique_in_five_rows:
  sql: select name, email from @customers
  expect: {grain: [unproven]}
amount_and_time_are_no_keys:
  sql: select sensor, counter * 1.5 as level, seen from @readings
  expect: {grain: [unproven]}
key_that_chance_would_repeat:
  sql: select sensor, slot from @readings
  expect: {grain: [unguarded]}
  says: ["columns: [sensor, slot]"]
customer:
  sql: select * from @customers union all select * from @customers
  expect: {grain: [broken]}
  says: [exact copies]
tie_in_a_column_read_from_every_row:
  sql: |
    with ranked as (select *, row_number() over (partition by order_id order by version) as n from @updates)
    select order_id, max(case when n = 1 then state end) as state, max(note) as note from ranked group by 1
  expect: {ties: [harmless]}
tie_in_a_column_read_from_the_first_row:
  sql: |
    with ranked as (select *, row_number() over (partition by order_id order by version) as n from @updates)
    select order_id, max(case when n = 1 then note end) as note from ranked group by 1
  expect: {ties: [broken]}
first_column_nearly_unique:
  sql: select * from @customers_bad where name <> 'Ed B'
  expect: {grain: [undecided]}
