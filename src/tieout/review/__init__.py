"""`tieout review`: finds the premises that no test guards, and checks them against the data."""
