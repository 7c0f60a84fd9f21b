"""A prescription while it is read, and what can be settled only once all of it is."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from herbscope.core.errors import StationError
from herbscope.core.prescription import Prescription
from herbscope.pharmacy.names import Names
from herbscope.pharmacy.prescription.amounts import Amount, number
from herbscope.pharmacy.prescription.entry import Entry
from herbscope.pharmacy.prescription.tokens import Kind, Token, plain
from herbscope.pharmacy.prescription.wording import TITLE

MAX_LINES = 200


def several_prescriptions() -> StationError:
    return StationError(
        "This seems to be two prescriptions: a title, number, patient, dose count or usage comes twice. Enter one."
    )


def _too_many_lines() -> StationError:
    return StationError("The prescription is too long (the limit is {limit} herbs).", limit=MAX_LINES)


@dataclass
class Draft:
    names: Names
    entries: list[Entry] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    number: str = ""
    counts: set[int] = field(default_factory=set)
    known: int = 0  # How many of the entries are known names.
    # For each thing that a prescription has once, after how many herbs it came.
    _marks: dict[Kind, set[int]] = field(default_factory=lambda: defaultdict(set))
    _counted_at: int = 0

    def add(self, entry: Entry) -> Entry:
        if len(self.entries) == MAX_LINES:
            raise _too_many_lines()
        self.entries.append(entry)
        self.known += entry.word in self.names
        return entry

    def remove(self, entry: Entry) -> None:
        self.entries.remove(entry)
        self.known -= entry.word in self.names

    def begin_table(self) -> None:
        """Above the first header, text with no herb's name and no dose is the form's own heading."""
        if not self.known:
            self.entries = [
                entry
                for entry in self.entries
                if self.names.mentioned(entry.word) or any(dose.amount.is_weight for dose in entry.doses)
            ]

    def mark(self, what: Kind) -> None:
        self._marks[what].add(self.known)

    def set_number(self, code: str) -> None:
        if self.number not in ("", code):
            raise several_prescriptions()
        self.number = code

    def add_count(self, written: str) -> None:
        if count := int(number(written) or 0):
            self.counts.add(count)

    def mark_count(self) -> None:
        # A hospital system may repeat the count after every herb.
        if self.known - self._counted_at != 1:
            self.mark(Kind.COUNT)
        self._counted_at = self.known

    def prescription(self) -> Prescription:
        if not any(entry.word for entry in self.entries):
            raise StationError("No herb was found in the prescription.")
        if any(len(places) > 1 and places != {0, self.known} for places in self._marks.values()):
            raise several_prescriptions()
        self._settle_title_below()
        self._settle_leading_numbers()
        self._settle_times()
        if len(self.counts) > 1:
            raise StationError(
                "The prescription gives different numbers of doses ({counts}). Keep one.",
                counts=", ".join(map(str, sorted(self.counts))),
            )
        doses = min(self.counts, default=None)
        for entry in self.entries:
            entry.unsure_dose |= entry.maybe_total and (doses or 1) > 1
        lines = tuple(line for entry in self.entries for line in entry.lines(self.names))
        if len(lines) > MAX_LINES:
            raise _too_many_lines()
        return Prescription(lines, self.number, " ".join(dict.fromkeys(self.titles)), doses)

    def _settle_title_below(self) -> None:
        """Among herbs that have no doses, 六一散 may be one of them."""
        last = self.entries[-1]
        title = plain(last.word)
        if (
            self.titles not in ([], [last.word])
            or not self.known
            or not last.opens_line
            or len(last.tokens) > 1
            or last.word in self.names
        ):
            return
        if TITLE.fullmatch(title) and (self.entries[-2].doses or title.endswith(("汤", "加减", "加味"))):
            self.titles.append(self.entries.pop().word)
            if last.times:
                self.add_count(last.times.value)

    def _settle_leading_numbers(self) -> None:
        """They number the lines if they count from 1, or if the herbs have other doses."""
        led = [(entry, entry.leading) for entry in self.entries if entry.leading]
        values = sorted(token.amount.grams or 0 for _, token in led)
        if values == list(range(1, len(led) + 1)) or any(entry.doses for entry, _ in led):
            return
        for entry, token in led:
            entry.doses.append(token)
            entry.tokens.insert(0, token)
            entry.unsure_dose |= values[0] == 1 and len(set(values)) == len(values) > 1  # Or a list with a gap.

    def _settle_times(self) -> None:
        """×7 after the last herb alone counts the doses. Anywhere else it may count packets."""
        timed = [(entry, entry.times) for entry in self.entries if entry.times]
        for entry, token in timed:
            if len(timed) == 1 and entry is self.entries[-1] and entry.doses and not self.counts:
                self.add_count(token.value)
            else:
                entry.take(replace(token, kind=Kind.AMOUNT, amount=Amount(clear=False)))


def unclear(text: str) -> Token:
    return Token(Kind.AMOUNT, text, amount=Amount(text=text, clear=False))
