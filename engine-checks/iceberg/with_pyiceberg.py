"""Reads a table with PyIceberg. A request has `catalog`, `table`, and `column` and `value` if rows must match."""

from conversation import Request, Rows, serve, take_standard_output
from pyiceberg.catalog import load_catalog
from pyiceberg.expressions import AlwaysTrue, EqualTo


def read(request: Request) -> Rows:
    properties = dict(request["catalog"])
    catalog = load_catalog(properties.pop("name"), **properties)
    wanted = EqualTo(term=request["column"], value=request["value"]) if "column" in request else AlwaysTrue()
    table = catalog.load_table(request["table"]).scan(row_filter=wanted).to_arrow()
    rows: Rows = table.to_pylist(maps_as_pydicts="strict")
    return rows


if __name__ == "__main__":
    serve(take_standard_output(), read)
