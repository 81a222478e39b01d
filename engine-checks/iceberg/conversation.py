"""Answers the system tests: a request is a line of JSON on standard input, and its rows a line on standard output."""

import base64
import json
import os
import sys
import traceback
from collections.abc import Callable
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

type Request = dict[str, Any]
type Rows = list[dict[str, Any]]


def take_standard_output() -> int:
    """Sends what libraries and their child processes print to standard error, and returns the real output."""
    answers = os.dup(1)
    os.dup2(2, 1)
    return answers


def serve(output: int, answer: Callable[[Request], Rows]) -> None:
    with open(output, "w", encoding="utf-8") as answers:
        for line in sys.stdin.buffer:
            try:
                reply = json.dumps({"rows": answer(json.loads(line))}, default=_as_json)
            except Exception:  # noqa: BLE001 - the test that asked reports it
                reply = json.dumps({"error": traceback.format_exc()})
            print(reply, file=answers, flush=True)


def _as_json(value: object) -> object:
    if isinstance(value, datetime):
        # As Java prints an Instant.
        precision = "microseconds" if value.microsecond % 1000 else "milliseconds" if value.microsecond else "seconds"
        return value.astimezone(UTC).isoformat(timespec=precision).replace("+00:00", "Z")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal):
        # A float would lose digits.
        return f"decimal {value}"
    if isinstance(value, bytes | bytearray):
        return base64.b64encode(value).decode()
    raise TypeError(type(value))
