"""Numbers in a language's own digits and signs. Babel knows the signs, but leaves the digits Latin."""

from fractions import Fraction

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

_ZEROS = {"arab": "٠", "arabext": "۰", "beng": "০", "deva": "०", "mymr": "၀"}


class Numerals:
    def __init__(self, locale: Locale) -> None:
        system = locale.default_numbering_system
        zero = ord(_ZEROS.get(system, "0"))
        self._digits = {ord(str(digit)): chr(zero + digit) for digit in range(10)}
        self._signs = self._digits | {
            ord("."): get_decimal_symbol(locale, numbering_system="default"),
            ord(","): get_group_symbol(locale, numbering_system="default"),
            ord("%"): "٪" if system.startswith("arab") else "%",
            ord("-"): "−",
        }

    def digits(self, text: str) -> str:
        return text.translate(self._digits)

    def format(self, number: int | float | Fraction, spec: str = "") -> str:
        """`spec` is Python's. Without a precision a fraction stays one, and zero never has a sign."""
        sign = "+" if spec.startswith("+") and number else ""
        spec = spec.lstrip("+,")
        if spec:
            text = format(float(number), f"{sign}z,{'.0%' if spec == '%' else spec}")
        elif isinstance(number, float):
            text = format(number, f"{sign}z,.2f").rstrip("0").rstrip(".")
        elif number.denominator == 1:
            text = format(int(number), f"{sign},")
        else:
            text = f"{number.numerator:{sign}}/{number.denominator}"
        return text.translate(self._signs)
