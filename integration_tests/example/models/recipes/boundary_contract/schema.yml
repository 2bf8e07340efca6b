sources:
  - name: bronze
    tables:
      - name: lab_samples
        config:
          meta: {owner: laboratory}
        data_tests:
          - tieout.has_columns:
              name: samples_keep_their_columns
              arguments:
                columns: {sample_id: integer, plot_id: text, sampled_at: timestamp, moisture: decimal, grade: text}
          - tieout.rules:
              name: samples_follow_the_rules
              arguments:
                keys: sample_id
                columns:
                  plot_id: {required: true, pattern: "P[0-9]{3}"}
                  moisture: {required: true, min: 5, max: 40}
                  grade: {values: [A, B, C]}
                warn_above_percent: 0

models:
  - name: samples_accepted
    data_tests:
      - tieout.reconciles:
          name: few_samples_are_rejected
          arguments:
            to: source('bronze', 'lab_samples')
            tolerance_percent: 0.5
