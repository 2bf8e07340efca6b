"""`tieout diff`: what a pull request does to the data."""
