{#
  A select of a statistical test's series with their band, for its last `periods` judged periods. The columns are
  those of a failing row; `problem` is NULL for a period that is fine, and the band for one that is not judged.
#}
{% macro band_of_test(test_name, relation, arguments, periods) %}
    {{ return(tieout['test_' ~ test_name](relation, **dict(arguments, lookback=periods, for_chart=true))) }}
{% endmacro %}
