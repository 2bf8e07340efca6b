"""The dbt project that a command runs in: its nodes, its tests and its warehouse."""
