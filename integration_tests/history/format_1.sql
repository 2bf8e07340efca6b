-- The two tables as format 1 wrote them.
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
    failing_rows text
);

insert into main.tieout_results values
(1, '2024-03-12 23:06:05.842303', 'ce106394-e9c9-4229-a1f9-c7c4d22cf59e', '63a6c657c4eab4923ef915b46ff6352e', 'test.consumer.builtin.9bc6fadec1', 'builtin', 'not_null', 'raw.every_type', 'pass', 'error', null, 'completeness', null, null, 0, '0.215000', null, null),
(1, '2024-03-12 23:06:05.842303', 'ce106394-e9c9-4229-a1f9-c7c4d22cf59e', 'fae8e7fd529b1b72ce359669e707d3b1', 'test.consumer.named.16e63ce9fd', 'named', 'tieout.grain', 'raw.every_type', 'fail', 'error', null, 'uniqueness', null, null, 2, '0.093000', null, '[{"problem": "duplicate", "g": "é|", "row_count": "2"}, {"problem": "null_key", "g": null, "row_count": "1"}]'),
(1, '2024-03-12 23:06:05.842303', 'ce106394-e9c9-4229-a1f9-c7c4d22cf59e', 'b5180c9b85e87ddfdcf4c460d5edd063', 'test.consumer.tieout_source_rules_raw_every_type__max_50___n.a093dbbbfe', 'tieout_source_rules_raw_every_type__max_50___n', 'tieout.rules', 'raw.every_type', 'warn', 'warn', null, 'validity', null, null, 1, '0.103000', null, '[{"problem": "broken_rule", "rule": "n.max", "failed_rows": "1", "total_rows": "3", "failed_percent": "33.333333333333336", "examples": "100.0000"}]'),
(1, '2024-03-12 23:06:05.842303', 'ce106394-e9c9-4229-a1f9-c7c4d22cf59e', '5d4bcde285b222027c35b2e1a80de686', 'test.consumer.tieout_source_unchanged_raw_every_type_g.593bbd3352', 'tieout_source_unchanged_raw_every_type_g', 'tieout.unchanged', 'raw.every_type', 'pass', 'error', null, 'consistency', null, null, 0, '0.181000', null, null);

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
    key_10 text
);

insert into main.tieout_baselines values
(1, '2024-03-12 23:06:03.655732', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', 'd41d8cd98f00b204e9800998ecf8427e', 1, 'ce186ece406adfad4b803b893a908053', null, null, null, null, null, null, null, null, null, null),
(1, '2024-03-12 23:06:03.655732', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', 'ef890ad3bb3846523e53ffe3871b18a3', 2, 'f582e5bf12c18f1727797e3f58794577', 'é|', null, null, null, null, null, null, null, null, null),
(1, '2024-03-12 23:06:03.655732', '107fb98576b8a85cfc6001de14e67e5e', 'raw.every_type', null, null, null, null, null, null, null, null, null, null, null, null, null);
