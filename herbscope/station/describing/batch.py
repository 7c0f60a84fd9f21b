"""A batch's acceptance, or a drawer refill, in words."""

from decimal import Decimal

from herbscope.core.batch import Batch, Sample
from herbscope.core.case import Case
from herbscope.core.description import Description, Picture, Row, Section
from herbscope.core.findings import Verdict
from herbscope.pharmacy.acceptance import USUAL_FOREIGN_LIMIT, objections_to
from herbscope.station.batch_wording import DEFECTS, FIELDS, OBJECTIONS, SIZES, VIAL_COUNT, size_ranges
from herbscope.station.describing.case import describe_case
from herbscope.station.describing.trail import Facts
from herbscope.station.describing.words import VERDICT_TONES, VERDICTS, joined, listed, pairs
from herbscope.station.language import Language


def describe_batch(case: Case[Batch], tr: Language) -> Description:
    sheet = case.sheet
    objections = objections_to(case, sheet.foreign_limit or USUAL_FOREIGN_LIMIT)  # As it was, not by today's limit.
    return describe_case(
        case,
        tr,
        title=tr("Drawer refill") if sheet.is_refill else tr("Batch acceptance"),
        subject=joined(sheet.herb, sheet.batch_number, sheet.supplier),
        details=_details(sheet, tr) | _opened(sheet, tr),
        sections=[
            Section(tr("Warnings"), [Row((tr(OBJECTIONS[one.kind], **one.details),), "bad") for one in objections]),
            _sampling(sheet, tr),
            pairs(tr("Vials"), vials := _vials(sheet, tr)),
            Section(tr("Foreign matter"), _foreign_matter(sheet, tr)),
        ],
        pictures=[_picture(one, sheet, tr) for one in sheet.samples]
        + [Picture(one.record, label) for one, label in zip(sheet.vial_counts, vials, strict=True)],
        facts=_facts,
    )


def defect_words(sheet: Batch, tr: Language) -> str:
    return listed((tr(DEFECTS[defect]) for defect in sheet.defects), tr)


def _details(sheet: Batch, tr: Language) -> Facts:
    def worded(value: object) -> str:
        if isinstance(value, bool):
            return tr("Yes") if value else ""
        return "" if value is None else f"{value:f}" if isinstance(value, Decimal) else str(value)

    fields = {tr(label): worded(getattr(sheet, name)) for name, label in FIELDS.items()}
    return fields | {tr("Defects"): defect_words(sheet, tr)}


def _opened(sheet: Batch, tr: Language) -> Facts:
    if sheet.is_refill:
        return {}
    return {
        tr("Packages to open"): str(sheet.packages_to_open or ""),
        tr("Packages photographed"): str(len(sheet.package_verdicts)),
    }


def _label(sample: Sample, sheet: Batch, tr: Language) -> str:
    package = tr("Photo") if sheet.is_refill else tr("Package {number}", number=sample.package)
    return joined(package, f"#{sample.record}")


def _picture(sample: Sample, sheet: Batch, tr: Language) -> Picture:
    tone, stamp = ("neutral", tr("Set aside")) if sample.set_aside else (VERDICT_TONES[sample.verdict], "")
    return Picture(sample.record, _label(sample, sheet, tr), tr(VERDICTS[sample.verdict]), tone, stamp)


def _remarks(sample: Sample, sheet: Batch, tr: Language) -> str:
    parts = [tr("Set aside")] * sample.set_aside
    if sample.herb not in ("", sheet.herb):
        parts.append(tr("Checked against {herb}", herb=sample.herb))
    if sample.pieces is not None:
        counts = {"count": sample.pieces, "odd": sample.odd, "blemished": sample.blemished}
        parts.append(tr("{count} pieces, {odd} odd, {blemished} blemished", **counts))
    if sample.lengths_mm:
        parts.append(tr(SIZES, **size_ranges(sample.lengths_mm, sample.widths_mm)))
    return joined(*parts)


def _sampling(sheet: Batch, tr: Language) -> Section:
    rows = []
    for one in sorted(sheet.samples, key=lambda sample: sample.package):
        tone = "neutral" if one.set_aside else "" if one.verdict is Verdict.MATCH else VERDICT_TONES[one.verdict]
        rows.append(Row((_label(one, sheet, tr), tr(VERDICTS[one.verdict]), _remarks(one, sheet, tr)), tone))
    return Section(tr("Samples"), rows, (tr("Photo"), tr("Model"), tr("Note")), (28, 16, 56))


def _vials(sheet: Batch, tr: Language) -> Facts:
    return {
        joined(one.product or tr("Vials"), f"#{one.record}"): tr(VIAL_COUNT, **vars(one)) for one in sheet.vial_counts
    }


def _weighings(sheet: Batch, tr: Language) -> Facts:
    sums = (f"{one.foreign_grams:f} g / {one.sample_grams:f} g = {one.per_cent:.4f}%" for one in sheet.weighings)
    return {tr("Weighing {number}", number=number): words for number, words in enumerate(sums, 1)}


def _limit(sheet: Batch) -> str:
    return "" if sheet.foreign_limit is None else f"{sheet.foreign_limit:f}%"


def _foreign_matter(sheet: Batch, tr: Language) -> list[Row]:
    if sheet.foreign_mean is None:
        return [] if sheet.is_refill else [Row((tr("Not weighed"),))]
    rows = [Row(pair) for pair in _weighings(sheet, tr).items()]
    rows.append(Row((tr("Mean, unrounded"), f"{sheet.foreign_mean:.4f}%")))
    if sheet.foreign_rounded is not None:
        result = tr("Within the limit") if sheet.foreign_passes else tr("Over the limit")
        rounded = tr("Mean, rounded"), joined(f"{sheet.foreign_rounded:f}%", result)
        rows += [Row((tr("Foreign matter limit"), _limit(sheet))), Row(rounded, "" if sheet.foreign_passes else "bad")]
    return rows


def _facts(sheet: Batch, tr: Language) -> Facts:
    samples = {row.cells[0]: joined(*row.cells[1:]) for row in _sampling(sheet, tr).rows}
    return (
        _details(sheet, tr)
        | samples
        | _vials(sheet, tr)
        | _weighings(sheet, tr)
        | {tr("Foreign matter limit"): _limit(sheet)}
    )
