"""Fills a batch's record from typed text. The form, the commands and delivery lists all come through here."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from herbscope.core.batch import Batch
from herbscope.core.errors import StationError
from herbscope.core.record import now
from herbscope.core.rulebook import RuleKind
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.names import Names
from herbscope.pharmacy.typed_values import plain, read_amount, read_date, read_packages, read_unit, read_yes_or_no

LONGEST_TEXT, LONGEST_NOTE = 120, 500
Texts = Mapping[str, str]  # By the name of a field of Batch. An empty text clears the field.


def read_text(text: str, limit: int = LONGEST_TEXT) -> str:
    if len(text := tidy(text)) > limit:
        raise StationError("“{value}…” is longer than {limit} characters.", value=text[:20], limit=limit)
    return text


def read_note(text: str) -> str:
    return read_text(text, LONGEST_NOTE)


def read_batch_number(text: str) -> str:
    number = plain(read_text(text))
    if re.fullmatch(r"\d(\.\d+)?[Ee]\+\d+", number):
        raise StationError("A spreadsheet has rounded the batch number to “{value}”. Store it as text.", value=number)
    return number


class FieldReader:
    def __init__(self, names: Names, suppliers: Iterable[str]) -> None:
        self._names = names
        self._suppliers = {fold(name): name for name in suppliers}
        self._readers: dict[str, Callable[[str], Any]] = {
            **dict.fromkeys(("drawer", "specification", "origin", "manufacturer", "approval_number"), read_text),
            "herb": lambda text: self.herb_name(text) if text else "",
            "batch_number": read_batch_number,
            "supplier": self._supplier,
            "made": _optional(read_date),
            "arrived": _optional(read_date),
            "quantity": _optional(read_amount),
            "unit": lambda text: read_unit(read_text(text)),
            "packages": _optional(read_packages),
            "precious": read_yes_or_no,
            "note": read_note,
        }

    def herb_name(self, written: str) -> str:
        kind, herbs = self._names.meaning(written := read_text(written))
        if kind is RuleKind.ALIAS:
            return herbs[0]
        if kind:
            raise StationError("“{name}” may be {herbs}. Write which one it is.", name=written, herbs="、".join(herbs))
        if near := "、".join(self._names.near(written)[:4]):
            raise StationError(
                "“{name}” is neither in the catalogue nor taught. Close to it: {herbs}.", name=written, herbs=near
            )
        raise StationError("“{name}” is neither in the catalogue nor taught.", name=written)

    def filled(self, sheet: Batch, texts: Texts) -> Batch:
        values = {name: self._readers[name](read_note(text)) for name, text in texts.items()}
        if amount := values.get("quantity"):
            values["quantity"], unit = amount
            if unit and fold(values.get("unit") or unit) != fold(unit):
                raise StationError("“{value}” is not in {unit}.", value=tidy(texts["quantity"]), unit=values["unit"])
            values |= {"unit": unit} if unit else {}
        return _checked(replace(sheet, **values))

    def _supplier(self, text: str) -> str:
        """The first spelling stays, so that one supplier's rejections add up."""
        return self._suppliers.setdefault(fold(text), read_text(text))


def _optional(read: Callable[[str], object]) -> Callable[[str], object]:
    return lambda text: read(text) if text else None


def _checked(sheet: Batch) -> Batch:
    if not sheet.herb:
        raise StationError("The herb is missing.")
    if not fold(sheet.batch_number):
        raise StationError("The batch number is missing.")
    if sheet.quantity == 0:
        raise StationError("The quantity must be more than 0.")
    if sheet.made and sheet.made > (latest := min(sheet.arrived or date.max, now().date())):
        raise StationError("The date of making, {made}, lies after {latest}.", made=sheet.made, latest=latest)
    if sheet.packages and (last := max(sheet.package_verdicts, default=0)) > sheet.packages:
        raise StationError("Package {number} has a photo, so there cannot be fewer packages.", number=last)
    return sheet
