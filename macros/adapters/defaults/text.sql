{# Most texts are plain words, which no warehouse escapes. #}
{% macro text_literal(text) %}
    {% if modules.re.fullmatch('[A-Za-z0-9_. -]*', text | string) %}
        {{ return("'" ~ text ~ "'") }}
    {% endif %}
    {{ return(adapter.dispatch('text_literal', 'tieout')(text | string)) }}
{% endmacro %}
{% macro default__text_literal(text) %}
    {# Warehouses disagree on whether a backslash escapes, and a guess would change the text. #}
    {{ return(tieout.not_implemented('text_literal') if '\\' in text else tieout.standard_literal(text)) }}
{% endmacro %}


{# A constant text that is a column by itself, with no `case` or `union` to give it a type. #}
{% macro word(text) %}{{ return(adapter.dispatch('word', 'tieout')(text)) }}{% endmacro %}
{% macro default__word(text) %}{{ return(tieout.text_literal(text)) }}{% endmacro %}


{# Whether a regular expression matches all of `text`. A dot matches a newline too. #}
{% macro matches_whole(text, pattern) %}
    {{ return(adapter.dispatch('matches_whole', 'tieout')(text, pattern)) }}
{% endmacro %}
{% macro default__matches_whole(text, pattern) %}{% do tieout.not_implemented('matches_whole') %}{% endmacro %}


{# Whether text is empty, or holds only the spaces of any script and those without width. NULL for NULL. #}
{% macro is_blank(text) %}{{ return(adapter.dispatch('is_blank', 'tieout')(text)) }}{% endmacro %}
{% macro default__is_blank(text) -%}
    {{ tieout.matches_whole(text, '[\\s\\p{Z}\\x{0B}\\x{85}\\x{200B}\\x{FEFF}]*') }}
{%- endmacro %}


{# The same, for a warehouse whose regular expressions know no classes of Unicode. #}
{% macro is_blank_by_trim(text) -%}
    {%- set spaces = ' \t\n\x0b\x0c\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff' %}
    {%- set widths = '\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b' -%}
    (ltrim({{ text }}, {{ tieout.text_literal(spaces ~ widths) }}) = '')
{%- endmacro %}


{# Text that equals only the very same text, also where its column ignores case, accents or last blanks. #}
{% macro without_collation(text) %}{{ return(adapter.dispatch('without_collation', 'tieout')(text)) }}{% endmacro %}
{% macro default__without_collation(text) %}{{ text }}{% endmacro %}
