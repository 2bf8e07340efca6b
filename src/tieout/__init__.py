"""The command-line companion of the tieout dbt package."""
