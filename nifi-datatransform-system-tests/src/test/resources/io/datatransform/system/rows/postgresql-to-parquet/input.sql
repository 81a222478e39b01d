SELECT v[1]::BIGINT AS id, v[2]::INTEGER AS items, v[3]::DECIMAL(12, 2) AS total, v[4]::DOUBLE AS weight,
    trim(v[5], chr(39))::TIMESTAMPTZ AS placed_at, nullif(v[6], 'NULL')::DATE AS shipped_on
FROM (SELECT string_split(unnest(regexp_extract_all(content, '(?m)^  \((.*)\)', 1)), ', ') AS v FROM read_text($1 || '/../../../../../examples/postgresql-to-parquet/input/*/*.sql'))
