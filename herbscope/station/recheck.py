"""Rechecks a prescription: reads it, holds photos of its tray against it, and takes the sign-off."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from herbscope.core.case import Case
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.findings import Findings
from herbscope.core.library import ENOUGH_REFERENCES
from herbscope.core.prescription import Doubt, Line, Prescription
from herbscope.core.recheck import Recheck
from herbscope.core.record import Origin
from herbscope.core.signing import Ruling, Signature, SignOff
from herbscope.core.spelling import tidy
from herbscope.imaging.codes import read_codes
from herbscope.imaging.loader import SUFFIXES, decode_photo, load_photo
from herbscope.pharmacy.catalogue import herbs
from herbscope.pharmacy.kinship import has_dose
from herbscope.pharmacy.names import herb_name
from herbscope.pharmacy.prescription import parse_text, read_prescription
from herbscope.pharmacy.safety import cautions
from herbscope.pharmacy.tally import tallied
from herbscope.station.rules import Rules
from herbscope.station.station import Inspection, Station

MOST_GRAMS = 100_000
DOCUMENTS = (".txt", ".csv", ".tsv", ".xlsx", ".xls")


def names_a_file(text: str) -> bool:
    """So that a mistyped file name is not read as a prescription."""
    return text.lower().endswith((*DOCUMENTS, *SUFFIXES))


class Rechecks:
    """Needs no model, and is safe from any thread."""

    def __init__(self, station: Station) -> None:
        self.station, self.rules = station, Rules(station)

    def read(self, source: str | Path, number: str = "") -> Draft:
        """From text, a file or a photo of a QR code. `number` replaces any that it carries."""
        words = self.rules.current(), self.station.library.counts()
        if isinstance(source, Path) and source.suffix.lower() in SUFFIXES:
            source = self._code_in(source)
        found = read_prescription(source, *words) if isinstance(source, Path) else parse_text(source, *words)
        return Draft(self, self.judged(Recheck(replace(found, number=tidy(number) or found.number)), {}))

    def is_prescription(self, text: str) -> bool:
        """Most codes hold a web address or a product's number."""
        try:
            return bool(self.read(text).sheet.herbs)
        except StationError:
            return False

    def _code_in(self, photo: Path) -> str:
        codes = set(filter(self.is_prescription, read_codes(load_photo(photo).pixels)))
        if len(codes) != 1:
            raise StationError("{name} does not show one QR code that holds a prescription.", name=photo)
        return codes.pop()

    def resume(self, number: int) -> Draft:
        case = self.station.casebook.get(number, Recheck)
        findings = {photo: self.station.logbook.get(photo).findings for photo in case.sheet.photos}
        return Draft(self, case.sheet, case, findings)

    def judged(self, sheet: Recheck, photos: dict[int, Findings]) -> Recheck:
        rulebook = self.rules.current()
        known = {herb for herb, references in self.station.library.counts().items() if references >= ENOUGH_REFERENCES}
        warnings = cautions(sheet.prescription, rulebook)
        return tallied(replace(sheet, warnings=warnings, rules_version=rulebook.version), photos, known)


class Draft:
    """One recheck. From its first photo or `store` on, each change is on the disk before `sheet` shows it."""

    def __init__(
        self,
        rechecks: Rechecks,
        sheet: Recheck,
        case: Case[Recheck] | None = None,
        findings: dict[int, Findings] | None = None,
    ) -> None:
        self.sheet, self.case = sheet, case
        self._rechecks, self._station, self._findings = rechecks, rechecks.station, findings or {}
        self._lock = threading.Lock()

    def store(self, operator: str) -> None:
        self._change(lambda sheet: sheet, operator, store=True)

    def judge_again(self, operator: str) -> None:
        self._change(lambda sheet: sheet, operator)

    def as_read(self) -> Case[Recheck]:
        """The stored case, with the text that is not stored."""
        assert self.case
        return replace(self.case, sheet=self.sheet)

    def photograph(self, data: bytes, origin: Origin) -> Inspection:
        """Belongs to the models' thread."""
        station, photo = self._station, decode_photo(data, origin.name)
        findings = station.inspector.inspect_tray(photo, self.sheet.herbs, station.library.current())
        record = station.logbook.add(data, origin, findings)
        self._findings[record.id] = record.findings
        if self.sheet.sign_off:
            raise PhotoError("Photo record {id} came after the sign-off, and is not part of it.", id=record.id)
        self._change(lambda sheet: replace(sheet, photos=(*sheet.photos, record.id)), origin.operator, store=True)
        return Inspection(record, lambda: photo)

    def miss_photo(self, operator: str) -> None:
        """What an unreadable photo shows is not known, so the others cannot make a match."""
        self._change(lambda sheet: replace(sheet, unread=sheet.unread + 1), operator)

    def set_aside(self, photo: int, aside: bool, operator: str) -> None:
        if photo not in self.sheet.photos:
            raise StationError("Record {id} is not a photo of this prescription.", id=photo)
        self._change(lambda sheet: replace(sheet, set_aside=_switched(sheet.set_aside, photo, aside)), operator)

    def tick(self, index: int, ticked: bool, operator: str) -> None:
        self._line(index)
        self._change(lambda sheet: replace(sheet, ticked=_switched(sheet.ticked, index, ticked)), operator)

    def set_number(self, number: str, operator: str) -> None:
        self._change(
            lambda sheet: replace(sheet, prescription=replace(sheet.prescription, number=tidy(number))), operator
        )

    def answer(self, index: int, written: str, grams: float | None, operator: str) -> None:
        """Says which herb a line in doubt means, and its dose."""
        line, taught = self._line(index), self._station.library.counts()
        name = herb_name(written, self._rechecks.rules.current(), taught)
        if name not in herbs() and name not in taught:  # The safety rules could say nothing of it.
            raise StationError("“{name}” is neither in the catalogue nor taught.", name=name)
        if grams is not None and not 0 < grams < MOST_GRAMS:
            raise StationError("A dose is a number of grams above 0.")
        if grams is None and line.doubt in (Doubt.SHARED_DOSE, Doubt.UNCLEAR_DOSE):
            raise StationError("Give the dose of line {number} in grams.", number=index + 1)
        dose = line if grams in (None, line.grams) else replace(line, grams=grams, amount="")
        self._replace_line(index, [replace(dose, name=name, doubt=None, options=())], operator)

    def strike(self, index: int, operator: str) -> None:
        """Says that an unrecognised line is no herb."""
        line = self._line(index)
        if line.doubt is not Doubt.UNKNOWN or len(self.sheet.prescription.lines) == 1:
            raise StationError("Only unrecognised text can be struck out, and one line must stay.")
        if has_dose(line):  # It may have been a herb after all, so the audit trail must show it.
            self.store(operator)
        self._replace_line(index, [], operator)

    def sign(self, shown: Recheck, ruling: Ruling, operator: str, reason: str = "", dispenser: str = "") -> None:
        """`shown` is the sheet that the signer looked at. Both people have signed in."""
        sign_off = SignOff(ruling, Signature(operator), tidy(reason), Signature(dispenser) if dispenser else None)
        self.judge_again(operator)  # The rules may have changed.

        def signed(sheet: Recheck) -> Recheck:
            if replace(sheet, rules_version="") != replace(shown, rules_version=""):
                raise StationError("The result has changed meanwhile. Look at it again before you sign.")
            if ruling is Ruling.ACCEPTED:
                _require_all_in_order(sheet, sign_off)
            return replace(sheet, sign_off=sign_off)

        self._change(signed, operator, sign_off.reason, store=True)

    def _line(self, index: int) -> Line:
        if not 0 <= index < len(lines := self.sheet.prescription.lines):
            raise StationError("The prescription has no line {number}.", number=index + 1)
        return lines[index]

    def _replace_line(self, index: int, new: list[Line], operator: str) -> None:
        """A tick was for the line as it read before, so it goes."""

        def change(sheet: Recheck) -> Recheck:
            lines = sheet.prescription.lines
            prescription = replace(sheet.prescription, lines=(*lines[:index], *new, *lines[index + 1 :]))
            ticked = (one + (len(new) - 1) * (one > index) for one in sheet.ticked if one != index)
            return replace(sheet, prescription=prescription, ticked=tuple(ticked))

        self._change(change, operator)

    def _change(
        self, change: Callable[[Recheck], Recheck], operator: str, reason: str = "", store: bool = False
    ) -> None:
        with self._lock:
            if self.sheet.sign_off:
                raise StationError("This prescription is signed off. Begin a new recheck.")
            sheet = change(self.sheet)
            sheet = sheet if sheet.sign_off else self._rechecks.judged(sheet, self._findings)
            if self.case or store:
                self.case = self._stored(replace(sheet, prescription=_storable(sheet.prescription)), operator, reason)
            self.sheet = sheet

    def _stored(self, sheet: Recheck, operator: str, reason: str) -> Case[Recheck]:
        if (read := self.case) is None:
            return self._station.casebook.begin([sheet], operator)[0]

        def unless_changed(case: Case[Recheck]) -> Recheck:
            if len(case.revisions) != len(read.revisions):
                raise StationError("Record {id} has just been changed elsewhere. Begin a new recheck.", id=case.id)
            return sheet

        return self._station.casebook.amend(read.id, Recheck, unless_changed, operator, reason)


def _switched(members: tuple[int, ...], member: int, wanted: bool) -> tuple[int, ...]:
    return tuple(sorted({*members, member} if wanted else set(members) - {member}))


def _storable(prescription: Prescription) -> Prescription:
    """A title, or text with neither a herb nor a dose, may be the patient's name. A stored row is never erased."""
    lines = (
        line if line.name or has_dose(line) or line.doubt is Doubt.AMBIGUOUS else Line("", None, doubt=line.doubt)
        for line in prescription.lines
    )
    return replace(prescription, lines=tuple(lines), title="")


def _require_all_in_order(sheet: Recheck, sign_off: SignOff) -> None:
    if open_lines := sheet.open_lines:
        numbers = ", ".join(str(index + 1) for index in open_lines)
        raise StationError("Tick these lines by eye first: {numbers}.", numbers=numbers)
    if sheet.needs_reason and not sign_off.reason:
        raise StationError("Going ahead past a warning or an extra pile takes a reason.")
    if sheet.needs_two and not sign_off.second:
        raise StationError("A controlled drug takes two signatures: the dispenser must sign too.")
