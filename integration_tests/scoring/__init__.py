"""Measures `tieout.volume` on real daily counts. docs/statistics.md explains the trials."""
