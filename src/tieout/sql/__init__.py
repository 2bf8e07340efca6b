"""SQL as text and as expressions. Nothing here knows a dbt project."""
