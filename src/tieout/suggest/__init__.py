"""`tieout suggest`: writes the missing tests, as a patch."""
