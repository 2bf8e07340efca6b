# The tables that cases.yml reads, as `@name`. A table that ends in `_bad` is declared under the plain name in a
# second source, so that only its rows tell it from the good one.
customers:
  - customer_id int, name text, email text, country text, is_active boolean
  - >-
    (1, 'Ana', 'ana@example.com', 'BR', true), (2, 'Bo', 'bo@example.com', 'SE', true),
    (3, 'Cy', 'cy@example.com', 'BR', false), (4, 'Di', 'di@example.com', 'US', true),
    (5, 'Ed', 'ed@example.com', 'US', true)
customers_bad: >-
  select * from raw.customers
  union all select 1, 'Ana B', 'ana@example.com', 'PT', false
  union all select 5, 'Ed B', 'ed.b@example.com', 'US', true
orders:
  - order_id int, customer_id int, status text, total decimal(8, 2), ordered_at date, email text
  - >-
    (10, 1, 'paid', 10, '2024-01-05', 'ANA@example.com'), (11, 1, 'paid', 20, '2024-02-01', 'ana@example.com'),
    (12, 2, 'paid', 30, '2024-01-09', 'bo@example.com'), (13, 3, 'open', 40, '2024-03-01', 'cy@example.com'),
    (14, 4, 'open', 50, '2024-03-02', 'di@example.com'), (15, 2, 'open', 60, '2024-03-03', 'bo@example.com')
orders_bad: >-
  select * from raw.orders
  union all select 16, 99, 'guest', 70, date '2024-03-04', null
  union all select 17, null, 'guest', 80, date '2024-03-05', null
items:
  - item_id int, order_id int, sku text, quantity int, category text
  - >-
    (1, 10, 'a', 1, 'food'), (2, 10, 'b', 2, 'toys'), (3, 11, 'a', 1, 'food'), (4, 11, 'c', 3, 'tools'),
    (5, 12, 'b', 1, 'toys'), (6, 12, 'd', 2, 'books'), (7, 13, 'e', 1, 'food')
prices:
  - sku text, price decimal(8, 2)
  - ('a', 1), ('b', 2), ('c', 3), ('d', 4), ('e', 5)
prices_bad: select * from raw.prices union all select 'a', 1.5
tiers:
  - customer_id int, tier text, valid_from date, valid_to date
  - >-
    (1, 'basic', '2023-01-01', '2024-02-01'), (1, 'gold', '2024-02-01', null), (2, 'basic', '2023-01-01', null),
    (3, 'basic', '2023-01-01', null), (4, 'gold', '2023-01-01', null)
tiers_bad: select * from raw.tiers union all select 2, 'gold', date '2024-03-01', null
updates:
  - order_id int, version int, state text, note text
  - (10, 1, 'new', 'a'), (10, 1, 'new', 'b'), (10, 2, 'sent', 'c'), (11, 1, 'new', 'd'), (12, 1, 'new', 'e')
updates_bad: >-
  select * from raw.updates union all select 11, 1, 'void', 'f' union all select 12, 1, 'new', 'e'
vip_customers:
  - customer_id int
  - (2)
odd:
  - '"Customer Id" int, "order" text, "it''s *a* `b`" int'
  - (1, 'x', 1), (1, 'y', 1), (2, 'x', 2), (3, 'x', 3)
countries:
  - country text, region text, loaded_at timestamp
  - ('BR', 'south', '2024-01-01'), ('SE', 'north', '2024-01-01'), ('US', 'west', '2024-01-01')
countries_bad: select * from raw.countries union all select * from raw.countries
reloaded: >-
  select * from raw.countries union all select country, region, timestamp '2024-01-02' from raw.countries
bills:
  - bill_id int, currency text, amount decimal(8, 2)
  - (1, 'EUR', 10), (2, 'EUR', 20), (3, 'EUR', 30)
accounts:
  - account_id int, currency text, kind text
  - (1, 'EUR', 'payable'), (2, 'EUR', 'bank')
accounts_bad: select * from raw.accounts union all select 3, 'EUR', 'payable'
tags:
  - sku text, tag text
  - ('a', 'new'), ('a', 'red'), ('b', 'new'), ('b', 'red'), ('c', 'red')
strays: select * from raw.items union all select 8, 99, 'z', 1, 'food'
kunden:
  - nummer int, land text
  - (1, 'BR'), (2, 'SE'), (3, 'BR'), (4, 'US'), (5, 'US')
kunden_bad: select * from raw.kunden union all select * from raw.kunden
readings: >-
  select n % 10 as sensor, n - n % 10 as slot, n * 7 as counter, timestamp '2024-01-01' + n * interval '61 seconds' as seen
  from generate_series(0, 199) numbers (n)
