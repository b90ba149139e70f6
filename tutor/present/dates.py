"""Dates in the reader's language and calendar."""

from datetime import date

from tutor.present.language import Translator, Words

_NEW_YEAR_1404 = date(2025, 3, 21)


def _new_year(year: int) -> int:
    """The first day of a Solar Hijri year, on a count of days. Eight years in 33 are leap years."""
    return 365 * year + (8 * year + 21) // 33


def _solar_hijri(day: date) -> tuple[int, int]:
    count = _new_year(1404) + (day - _NEW_YEAR_1404).days
    year = count // 365
    while _new_year(year) > count:
        year -= 1
    # Six months of 31 days, then months of 30.
    past = count - _new_year(year)
    month, rest = divmod(past, 31) if past < 6 * 31 else divmod(past - 6, 30)
    return month + 1, rest + 1


def month_and_day(t: Translator, day: date) -> tuple[int, int]:
    return _solar_hijri(day) if t.lang == "fa" else (day.month, day.day)


def day_name(t: Translator, day: date) -> Words:
    month, number = month_and_day(t, day)
    return t("train.date", day=number, month=Words(t("train.months").split(",")[month - 1]))
