"""A record as one row of a spreadsheet."""

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase, Kind
from herbscope.core.recheck import Recheck
from herbscope.core.record import Decision, Record
from herbscope.station.batch_wording import FIELDS
from herbscope.station.describing.batch import defect_words
from herbscope.station.describing.photo import found_names, photo_decision
from herbscope.station.describing.recheck import seen_names
from herbscope.station.describing.words import KINDS, SOURCES, VERDICTS, joined, listed, ruling_outcome
from herbscope.station.language import Language
from herbscope.station.recheck_wording import caution_text, dose_text, line_name
from herbscope.station.vial_wording import vial_words
from herbscope.station.wording import translatable
from herbscope.tables.writing import Cell

Cells = dict[str, Cell]
COLUMNS = {
    "id": translatable("Record number"),
    "kind": translatable("Kind of record"),
    "time": translatable("Time"),
    "operator": translatable("Operator"),
    "herb": FIELDS["herb"],
    "prescription": translatable("Prescription number"),
    "batch_number": FIELDS["batch_number"],
    "supplier": FIELDS["supplier"],
    "verdict": translatable("The model's result"),
    "seen": translatable("Seen by the model"),
    "decision": translatable("The person's decision"),
    "by_eye": translatable("Seen by a person"),
    "overruled": translatable("Model overruled"),
    "reason": translatable("Reason"),
    "signer": translatable("Signed by"),
    "signed": translatable("Signed at"),
    "second": translatable("Second signature"),
    "doses": translatable("Doses"),
    "warnings": translatable("Warnings"),
    **FIELDS,
    "foreign_mean": translatable("Foreign matter (%)"),
    "foreign_limit": translatable("Foreign matter limit (%)"),
    "defects": translatable("Defects"),
    "vials": translatable("Vials"),
    "photos": translatable("Records of its photos"),
    "source": translatable("Source"),
    "sha256": translatable("SHA-256 of the photo"),
    "library": translatable("Version of the library"),
    "rules": translatable("Version of the rules"),
}


def cells_of(record: Record | AnyCase, tr: Language) -> list[Cell]:
    cells = _photo(record, tr) if isinstance(record, Record) else _case(record, tr)
    cells["id"] = record.id
    words = {True: tr("Yes"), False: None}
    return [words[cell] if isinstance(cell, bool) else cell for cell in map(cells.get, COLUMNS)]


def _photo(record: Record, tr: Language) -> Cells:
    origin, findings = record.origin, record.findings
    cells: Cells = {
        "kind": tr(KINDS[Kind.PHOTO]),
        "time": origin.time,
        "operator": origin.operator,
        "herb": findings.expected or findings.yardstick.product,
        "verdict": findings.verdict and tr(VERDICTS[findings.verdict]),
        "seen": found_names(findings, tr),
        "decision": photo_decision(record, tr).word,
        "by_eye": listed(dict.fromkeys(entry.vouched_name for entry in record.entries), tr),
        "overruled": record.is_edited or record.decision is Decision.REJECTED,
        "reason": "\n".join(review.note for review in record.reviews if review.note),
        "source": joined(tr(SOURCES[origin.source]), origin.name),
        "vials": "\n".join(f"{index + 1}. {vial_words(vial, tr)}" for index, vial in record.vials.items()),
        "sha256": record.photo_sha256,
        "library": findings.library_version,
    }
    if record.reviews:
        cells |= {"signer": record.reviews[-1].operator, "signed": record.reviews[-1].time}
    return cells


def _case(case: AnyCase, tr: Language) -> Cells:
    sheet = case.sheet
    cells: Cells = {
        "kind": tr(KINDS[case.kind]),
        "time": case.time,
        "operator": case.operator,
        "verdict": tr(VERDICTS[sheet.verdict]),
        "decision": ruling_outcome(sheet, tr).word,
        "overruled": sheet.is_overruled,
        "photos": listed(map(str, sheet.photos), tr),
    }
    if sign_off := sheet.sign_off:
        cells |= {"reason": sign_off.reason, "signer": sign_off.signer.name, "signed": sign_off.signer.time}
        cells["second"] = sign_off.second.name if sign_off.second else None
    return cells | (_batch(sheet, tr) if isinstance(sheet, Batch) else _recheck(sheet, tr))


def _recheck(sheet: Recheck, tr: Language) -> Cells:
    lines = sheet.prescription.lines
    return {
        "herb": listed((" ".join([line_name(one, tr), dose_text(one), *one.notes]).strip() for one in lines), tr),
        "prescription": sheet.prescription.number,
        "doses": sheet.prescription.doses,
        "seen": seen_names(sheet, tr),
        "by_eye": listed((line_name(line, tr) for line, _, ticked in sheet.rows if ticked), tr),
        "warnings": "\n".join(caution_text(one, tr, tr.chinese) for one in sheet.warnings),
        "rules": sheet.rules_version,
    }


def _batch(sheet: Batch, tr: Language) -> Cells:
    figures = {"foreign_mean": sheet.foreign_mean and float(sheet.foreign_mean), "foreign_limit": sheet.foreign_limit}
    return {name: getattr(sheet, name) for name in FIELDS} | figures | {"defects": defect_words(sheet, tr)}
