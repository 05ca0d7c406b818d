"""One partition for each upload date, in UTC, today included."""

from collections.abc import Iterable
from datetime import date, timedelta

import dagster as dg

from ocr_assets.store.ledger import Days

# Dagster logs an event for each asset and day of a run, so a long empty stretch is not worth it.
_MAX_GAP = timedelta(days=60)


def upload_dates(first_day: date) -> dg.DailyPartitionsDefinition:
    return dg.DailyPartitionsDefinition(start_date=str(first_day), end_offset=1, timezone="UTC")


def days_of(keys: dg.PartitionKeyRange, first_day: date) -> Days:
    """The first partition also holds every earlier day."""
    first, last = date.fromisoformat(keys.start), date.fromisoformat(keys.end)
    return Days(date.min if first <= first_day else first, last)


def ranges_over(days: Iterable[date], first_day: date) -> list[dict[str, str]]:
    """The run tags of as few ranges as cover these days, the newest first."""
    ranges: list[list[date]] = []
    for day in sorted({max(day, first_day) for day in days}, reverse=True):
        if ranges and ranges[-1][0] - day <= _MAX_GAP:
            ranges[-1][0] = day
        else:
            ranges.append([day, day])
    return [
        {
            "dagster/asset_partition_range_start": str(first),
            "dagster/asset_partition_range_end": str(last),
        }
        for first, last in ranges
    ]
