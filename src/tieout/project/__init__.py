"""The dbt project under review: its nodes, its tests and its connection."""
