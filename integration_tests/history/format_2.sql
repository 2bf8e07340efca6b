-- The four tables as format 2 wrote them.
create schema if not exists main;

create table main.tieout_results (
    format_version integer,
    recorded_at timestamp,
    invocation_id text,
    check_id text,
    test_id text,
    test_name text,
    test_type text,
    model_name text,
    status text,
    severity text,
    owner text,
    dimension text,
    tier text,
    acknowledged_until date,
    failures bigint,
    duration_seconds decimal(28,6),
    message text,
    failing_rows text,
    environment text,
    run_day date,
    judged_period timestamp,
    node_id text,
    upstream text,
    pattern text,
    affected_from date,
    affected_until date,
    hidden_keys text,
    rows_query text,
    series text
);

insert into main.tieout_results values
(2, '2027-01-05 20:43:50.915559', '4ccc9cc4-2e46-4bd8-a2f1-1cc0fffb565f', 'ec60c3c61f07dc2b94b4a2f413885533', 'test.consumer.short_day.1de7682b79', 'short_day', 'tieout.volume', 'raw.loads', 'warn', 'warn', null, 'volume', null, null, 1, '1.431000', null, '[{"problem": "drop", "period_start": "2024-03-11", "measure": "rows", "actual": "100.0", "expected": "400.0", "lower_bound": "342.25", "upper_bound": "462.25", "change_percent": "-75.0"}]', 'dev.main', '2024-03-12', '2024-03-11 00:00:00', 'source.consumer.raw.loads', '|source.consumer.raw.loads|', 'missing', '2024-03-11', '2024-03-11', null, 'select *
from "warehouse"."raw"."loads"
where "day" >= date ''2024-03-11''
    and "day" < date ''2024-03-12''', '[{"row": {"problem": "drop", "period_start": "2024-03-11", "measure": "rows", "actual": "100.0", "expected": "400.0", "lower_bound": "342.25", "upper_bound": "462.25", "change_percent": "-75.0"}, "points": [["2024-01-30", null, "400", "400", "342.25", "462.25"], ["2024-01-31", null, "400", "400", "342.25", "462.25"], ["2024-02-01", null, "400", "400", "342.25", "462.25"], ["2024-02-02", null, "400", "400", "342.25", "462.25"], ["2024-02-03", null, "400", "400", "342.25", "462.25"], ["2024-02-04", null, "400", "400", "342.25", "462.25"], ["2024-02-05", null, "400", "400", "342.25", "462.25"], ["2024-02-06", null, "400", "400", "342.25", "462.25"], ["2024-02-07", null, "400", "400", "342.25", "462.25"], ["2024-02-08", null, "400", "400", "342.25", "462.25"], ["2024-02-09", null, "400", "400", "342.25", "462.25"], ["2024-02-10", null, "400", "400", "342.25", "462.25"], ["2024-02-11", null, "400", "400", "342.25", "462.25"], ["2024-02-12", null, "400", "400", "342.25", "462.25"], ["2024-02-13", null, "400", "400", "342.25", "462.25"], ["2024-02-14", null, "400", "400", "342.25", "462.25"], ["2024-02-15", null, "400", "400", "342.25", "462.25"], ["2024-02-16", null, "400", "400", "342.25", "462.25"], ["2024-02-17", null, "400", "400", "342.25", "462.25"], ["2024-02-18", null, "400", "400", "342.25", "462.25"], ["2024-02-19", null, "400", "400", "342.25", "462.25"], ["2024-02-20", null, "400", "400", "342.25", "462.25"], ["2024-02-21", null, "400", "400", "342.25", "462.25"], ["2024-02-22", null, "400", "400", "342.25", "462.25"], ["2024-02-23", null, "400", "400", "342.25", "462.25"], ["2024-02-24", null, "400", "400", "342.25", "462.25"], ["2024-02-25", null, "400", "400", "342.25", "462.25"], ["2024-02-26", null, "400", "400", "342.25", "462.25"], ["2024-02-27", null, "400", "400", "342.25", "462.25"], ["2024-02-28", null, "400", "400", "342.25", "462.25"], ["2024-02-29", null, "400", "400", "342.25", "462.25"], ["2024-03-01", null, "400", "400", "342.25", "462.25"], ["2024-03-02", null, "400", "400", "342.25", "462.25"], ["2024-03-03", null, "400", "400", "342.25", "462.25"], ["2024-03-04", null, "400", "400", "342.25", "462.25"], ["2024-03-05", null, "400", "400", "342.25", "462.25"], ["2024-03-06", null, "400", "400", "342.25", "462.25"], ["2024-03-07", null, "400", "400", "342.25", "462.25"], ["2024-03-08", null, "400", "400", "342.25", "462.25"], ["2024-03-09", null, "400", "400", "342.25", "462.25"], ["2024-03-10", null, "400", "400", "342.25", "462.25"], ["2024-03-11", "drop", "100", "400", "342.25", "462.25"]]}]'),
(2, '2027-01-05 20:43:50.915559', '4ccc9cc4-2e46-4bd8-a2f1-1cc0fffb565f', '8e8aa4ee424661b3454b7e10b4eae7cd', 'test.consumer.stale.723f21fdf3', 'stale', 'tieout.fresh', 'raw.loads', 'warn', 'warn', null, 'timeliness', null, null, 1, '0.199000', null, '[{"problem": "stale", "newest": "2024-03-11", "age_hours": "216.0"}]', 'dev.main', '2024-03-20', null, 'source.consumer.raw.loads', '|source.consumer.raw.loads|', 'silent', '2024-03-12', '2024-03-20', null, 'select *
from "warehouse"."raw"."loads"', null),
(2, '2027-01-05 20:43:50.915559', '4ccc9cc4-2e46-4bd8-a2f1-1cc0fffb565f', 'a7e10b840b2ee94d779783bba8086daa', 'test.consumer.tieout_source_not_empty_raw_every_type_1.14a97befc8', 'tieout_source_not_empty_raw_every_type_1', 'tieout.not_empty', 'raw.every_type', 'pass', 'error', null, 'completeness', null, null, 0, '0.063000', null, null, 'dev.main', '2024-03-12', null, 'source.consumer.raw.every_type', null, null, null, null, null, null, null),
(2, '2027-01-05 20:43:50.915559', '4ccc9cc4-2e46-4bd8-a2f1-1cc0fffb565f', 'dbef782e1901623459e2d84490f7a7f0', 'test.consumer.tieout_source_not_empty_raw_every_type_2.b071403ddf', 'tieout_source_not_empty_raw_every_type_2', 'tieout.not_empty', 'raw.every_type', 'pass', 'error', null, 'completeness', null, null, 0, '0.049000', null, null, 'dev.main', '2024-03-12', null, 'source.consumer.raw.every_type', null, null, null, null, null, null, null),
(2, '2027-01-05 20:43:50.915559', '4ccc9cc4-2e46-4bd8-a2f1-1cc0fffb565f', '5d4bcde285b222027c35b2e1a80de686', 'test.consumer.tieout_source_unchanged_raw_every_type_g.593bbd3352', 'tieout_source_unchanged_raw_every_type_g', 'tieout.unchanged', 'raw.every_type', 'pass', 'error', null, 'consistency', null, null, 0, '0.469000', null, null, 'dev.main', '2024-03-12', null, 'source.consumer.raw.every_type', null, null, null, null, null, null, null);

create table main.tieout_baselines (
    format_version integer,
    saved_at timestamp,
    baseline_id text,
    model_name text,
    group_id text,
    row_count bigint,
    fingerprint text,
    key_1 text,
    key_2 text,
    key_3 text,
    key_4 text,
    key_5 text,
    key_6 text,
    key_7 text,
    key_8 text,
    key_9 text,
    key_10 text,
    environment text,
    test_id text,
    salt text
);

insert into main.tieout_baselines values
(2, '2027-01-05 20:43:42.086812', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', '94916c95b099b3062f3a7f4cdbcde8a8', 1, '0f67863d60b12a37b8dc4ac4e760d5eb', null, null, null, null, null, null, null, null, null, null, 'dev.main', 'test.consumer.tieout_source_unchanged_raw_every_type_g.593bbd3352', '6b88d4208e6210c08841818c1fc5787c'),
(2, '2027-01-05 20:43:42.086812', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', '937f3b9f052e1c584d1dd9f04a9acc52', 2, 'fec7fd3ce2f6c801ea172cab9efe1f90', 'é|', null, null, null, null, null, null, null, null, null, 'dev.main', 'test.consumer.tieout_source_unchanged_raw_every_type_g.593bbd3352', '6b88d4208e6210c08841818c1fc5787c'),
(2, '2027-01-05 20:43:42.086812', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', null, null, null, null, null, null, null, null, null, null, null, null, null, 'dev.main', 'test.consumer.tieout_source_unchanged_raw_every_type_g.593bbd3352', '6b88d4208e6210c08841818c1fc5787c');

create table main.tieout_runs (
    format_version integer,
    recorded_at timestamp,
    environment text,
    invocation_id text
);

insert into main.tieout_runs values
(2, '2027-01-05 20:43:55.417555', 'dev.main', '78a51801-75d8-42e9-a984-762b95364724');

create table main.tieout_notifications (
    format_version integer,
    recorded_at timestamp,
    environment text,
    route_id text,
    check_id text,
    status text
);

insert into main.tieout_notifications values
(2, '2027-01-05 20:44:01.846104', 'dev.main', 'fa5fc59de5ba3849ac7a89fd88c7aa65', 'ec60c3c61f07dc2b94b4a2f413885533', 'warn'),
(2, '2027-01-05 20:44:01.846104', 'dev.main', 'fa5fc59de5ba3849ac7a89fd88c7aa65', '8e8aa4ee424661b3454b7e10b4eae7cd', 'warn');
