"""Finds the premises in a dbt project that no test guards, and checks them against the data."""
