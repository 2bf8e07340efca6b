name: tieout
version: "0.2.1"
config-version: 2
require-dbt-version: [">=1.10.8", "<3.0.0"]
