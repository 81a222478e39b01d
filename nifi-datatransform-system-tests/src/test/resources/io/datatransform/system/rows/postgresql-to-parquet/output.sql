FROM read_parquet($1 || '/*.parquet')
