"""The warnings that a prescription raises. They need no model and no photo."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import product

from herbscope.core.prescription import Caution, Concern, Doubt, Line, Prescription
from herbscope.core.rulebook import Rulebook, RuleKind, in_grams
from herbscope.core.spelling import tidy
from herbscope.core.translatable import translatable
from herbscope.pharmacy.kinship import Drug, Kinship, has_dose
from herbscope.pharmacy.look_alikes import look_alikes

CANONS = {RuleKind.OPPOSED: "十八反", RuleKind.FEARED: "十九畏"}
INCOMPATIBLE = translatable("{herb} is incompatible with {other} ({canon}).")
MAYBE_INCOMPATIBLE = translatable("{herb} may be incompatible with {other} ({canon}).")
RESTRICTED = {
    (RuleKind.CONTROLLED, True): translatable("{herb} is a controlled toxic drug. Two people must sign."),
    (RuleKind.CONTROLLED, False): translatable("{herb} may be a controlled toxic drug. Two people must sign."),
    (RuleKind.NARCOTIC, True): translatable("{herb} is a narcotic. Two people must sign."),
    (RuleKind.NARCOTIC, False): translatable("{herb} may be a narcotic. Two people must sign."),
}
NOT_RAW = translatable("{herb} is written without 生, so dispense it processed. The raw drug is a controlled poison.")
OVER_LIMIT = translatable("{herbs}: {grams} g is over the limit of {limit} g for {limited}.")
NO_GRAMS = translatable("{herb} has no dose in grams, so the limit of {limit} g for {limited} cannot be checked.")
REPEATED = translatable("{herb} is on the prescription {count} times.")
MISTAKEN = translatable("{herb} can be mistaken for {other}.")
MISTAKEN_WITH_NOTE = translatable("{herb} can be mistaken for {other}: {note}")
UNKNOWN = translatable("“{written}” is not a known herb.")
UNKNOWN_LINE = translatable("Line {number} is not a known herb.")
AMBIGUOUS = translatable("“{written}” may be {options}. Ask which.")
AMBIGUOUS_LINE = translatable("Line {number} may be {options}. Ask which.")
DOSE_DOUBTS = {
    Doubt.SHARED_DOSE: translatable("{herb}: without 各, the dose may be for each herb or for all of them. Ask which."),
    Doubt.UNCLEAR_DOSE: translatable("{herb}: the dose is unclear."),
}


def cautions(prescription: Prescription, rulebook: Rulebook) -> tuple[Caution, ...]:
    """Gravest first."""
    check = _Check(prescription, rulebook)
    return (
        *check.incompatible(),
        *check.restricted(),
        *check.unprocessed(),
        *check.doses(),
        *check.duplicates(),
        *(_doubt(line, number) for number, line in enumerate(prescription.lines, 1) if line.doubt or not line.name),
        *check.look_alikes(),
    )


class _Check:
    def __init__(self, prescription: Prescription, rulebook: Rulebook) -> None:
        self._rulebook, self._kinship = rulebook, Kinship(rulebook)
        self._lines = [(line, drug) for line in prescription.lines if (drug := self._kinship.drug(line))]
        self._named = Counter(drug.name for _, drug in self._lines if drug.name)
        # For each name, the drugs that its rules bind, and whether they do so for sure.
        self._bound: dict[str, dict[str, bool]] = {}
        for drug in dict.fromkeys(drug for _, drug in self._lines):
            for name in drug.names:
                for source in self._kinship.lineage(name):
                    self._bound.setdefault(source, {}).setdefault(drug.label, name == drug.name)

    def _under(self, name: str) -> list[tuple[str, bool]]:
        return list(self._bound.get(self._kinship.standard(name), {}).items())

    def _names(self, kind: RuleKind) -> set[str]:
        return {self._kinship.standard(rule.name) for rule in self._rulebook.of_kind(kind)}

    def incompatible(self) -> list[Caution]:
        clashes = [
            (not (sure and other_sure), herb, other, CANONS[rule.kind])
            for rule in self._rulebook.of_kind(*CANONS)
            for against in rule.others
            for (herb, sure), (other, other_sure) in product(self._under(rule.name), self._under(against))
            if herb != other
        ]
        found: dict[frozenset[str], Caution] = {}
        for maybe, herb, other, canon in sorted(clashes, key=lambda clash: clash[0]):
            template = MAYBE_INCOMPATIBLE if maybe else INCOMPATIBLE
            details = {"herb": herb, "other": other, "canon": canon}
            found.setdefault(frozenset((herb, other)), Caution(Concern.INCOMPATIBLE, (herb, other), template, details))
        return list(found.values())

    def restricted(self) -> list[Caution]:
        found: dict[str, Caution] = {}
        for rule in self._rulebook.of_kind(RuleKind.CONTROLLED, RuleKind.NARCOTIC):
            for herb, sure in self._under(rule.name):
                template = RESTRICTED[rule.kind, sure]
                found.setdefault(herb, Caution(Concern.TOXIC, (herb,), template, {"herb": herb}, needs_two=True))
        return list(found.values())

    def unprocessed(self) -> list[Caution]:
        plain = self._names(RuleKind.PROCESSED) - self._names(RuleKind.CONTROLLED)
        return [Caution(Concern.TOXIC, (herb,), NOT_RAW, {"herb": herb}) for herb in self._named if herb in plain]

    def doses(self) -> Iterator[Caution]:
        limits = {self._kinship.standard(rule.name): rule.grams for rule in self._rulebook.of_kind(RuleKind.DOSE)}
        counted: dict[str, list[tuple[Line, Drug]]] = {}
        for line, drug in self._lines:
            nearest = (next(filter(limits.get, self._kinship.lineage(name)), None) for name in drug.names)
            for limited in dict.fromkeys(filter(None, nearest)):
                counted.setdefault(limited, []).append((line, drug))
        for limited, lines in counted.items():
            limit = limits[limited] or Decimal()
            details = {"limit": in_grams(limit), "limited": limited}
            # Through str, so that 0.1 g and 0.2 g do not exceed 0.3 g.
            total = sum((Decimal(str(line.grams)) for line, _ in lines if line.grams is not None), Decimal())
            if total > limit:
                herbs = tuple(dict.fromkeys(drug.label for line, drug in lines if line.grams is not None))
                over = {"herbs": " + ".join(herbs), "grams": in_grams(total)}
                yield Caution(Concern.DOSE, herbs, OVER_LIMIT, over | details)
            for herb in dict.fromkeys(drug.label for line, drug in lines if line.grams is None):
                yield Caution(Concern.DOSE, (herb,), NO_GRAMS, {"herb": herb} | details)

    def duplicates(self) -> Iterator[Caution]:
        for herb, count in self._named.items():
            if count > 1:
                yield Caution(Concern.DUPLICATE, (herb,), REPEATED, {"herb": herb, "count": str(count)})

    def look_alikes(self) -> list[Caution]:
        found: dict[frozenset[str], Caution] = {}

        def advise(herb: str, other: str, template: str, chinese: str = "", note: str = "") -> None:
            details = {"herb": herb, "other": other, "note": note}
            advice = Caution(Concern.LOOK_ALIKE, (herb, other), template, details, chinese, needs_reason=False)
            found.setdefault(frozenset((herb, other)), advice)

        # 半夏 and 附子 are everyday drugs. Asking for a reason each time would teach staff to ignore warnings.
        warned = self._names(RuleKind.PROCESSED) | self._names(RuleKind.CONTROLLED)
        for rule in self._rulebook.of_kind(RuleKind.CONTROLLED):
            raw, *sources = self._kinship.lineage(rule.name)
            for herb in sources:
                if herb in self._named and herb not in warned:
                    advise(herb, raw, NOT_RAW)
        pairs = [
            (herb, other, rule.note)
            for rule in self._rulebook.of_kind(RuleKind.LOOK_ALIKE)
            for one in rule.others
            for herb, other in ((rule.name, one), (one, rule.name))
            if herb in self._named
        ]
        for herb, other, note in pairs:
            if note:
                advise(herb, other, MISTAKEN_WITH_NOTE, note=note)
        catalogued = [(herb, one) for herb in self._named for one in look_alikes(herb)]
        for herb, one in sorted(catalogued, key=lambda pair: "毒" not in pair[1].zh):
            advise(herb, one.other, one.en.replace("{", "{{").replace("}", "}}"), one.zh)
        for herb, other, _ in pairs:
            advise(herb, other, MISTAKEN)
        return list(found.values())


def _doubt(line: Line, number: int) -> Caution:
    if line.name and line.doubt in DOSE_DOUBTS:
        return Caution(Concern.NAME, (line.name,), DOSE_DOUBTS[line.doubt], {"herb": line.name})
    is_ambiguous = line.doubt is Doubt.AMBIGUOUS and bool(line.options)
    details = {"options": " / ".join(line.options)} if is_ambiguous else {}
    if not (line.name or has_dose(line)):  # It may be a patient's name, and warnings are stored.
        template = AMBIGUOUS_LINE if is_ambiguous else UNKNOWN_LINE
        return Caution(Concern.NAME, (), template, details | {"number": str(number)})
    written = tidy(line.written)
    return Caution(Concern.NAME, (written,), AMBIGUOUS if is_ambiguous else UNKNOWN, details | {"written": written})
