"""Runs each request's `sql` in Spark, after setting its `settings`. The argument is the class path of Iceberg."""

import sys

from conversation import Request, Rows, serve, take_standard_output
from pyspark.sql import SparkSession


def start(class_path: str) -> SparkSession:
    settings = {
        "spark.driver.extraClassPath": class_path,
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
    }
    builder = SparkSession.Builder().master("local[1]")
    for name, value in settings.items():
        builder = builder.config(name, value)
    return builder.getOrCreate()


def run(spark: SparkSession, request: Request) -> Rows:
    for name, value in request["settings"].items():
        spark.conf.set(name, value)
    return [row.asDict(recursive=True) for row in spark.sql(request["sql"]).collect()]


if __name__ == "__main__":
    output = take_standard_output()
    session = start(sys.argv[1])
    serve(output, lambda request: run(session, request))
