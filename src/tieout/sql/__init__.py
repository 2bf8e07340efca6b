"""Static analysis of compiled SQL. Nothing here judges data."""
