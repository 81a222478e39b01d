"""Spark with a Hive catalog in the current folder. It is spoken to as hive/HiveSession.java is."""

import importlib
import json
import sys


def main() -> None:
    # Only Spark's own environment has it, so a type checker elsewhere could not follow an import statement.
    builder = importlib.import_module("pyspark.sql").SparkSession.builder
    settings = {
        "spark.master": "local[1]",
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.parquet.mergeSchema": "true",
    }
    spark = builder.config(map=settings).enableHiveSupport().getOrCreate()
    refusal = importlib.import_module("pyspark.errors").PySparkException
    for line in sys.stdin:
        reply: dict[str, object]
        try:
            reply = {"rows": [json.loads(row) for row in spark.sql(json.loads(line)).toJSON().collect()]}
        except refusal as error:
            reply = {"error": str(error)}
        print("reply", json.dumps(reply), flush=True)
    spark.stop()


if __name__ == "__main__":
    main()
