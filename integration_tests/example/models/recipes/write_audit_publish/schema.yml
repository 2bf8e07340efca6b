sources:
  - name: bronze
    tables:
      - name: silo_readings

models:
  - name: silo_stock_draft
    data_tests:
      - tieout.grain:
          name: one_reading_per_silo
          arguments: {columns: silo}
      - tieout.not_empty:
          name: all_six_silos_were_read
          arguments: {min_rows: 6}
