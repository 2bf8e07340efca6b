"""`tieout notify`: tells owners what has opened or been resolved."""
