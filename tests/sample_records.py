"""Records of every kind, stored without the models."""

import io
from dataclasses import replace
from datetime import date
from decimal import Decimal

from PIL import Image

from herbscope.core.batch import Batch, Defect, Sample, Weighing
from herbscope.core.findings import Candidate, Findings, Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.prescription import Caution, Concern, Line, Prescription
from herbscope.core.recheck import Extra, Recheck, State
from herbscope.core.record import Decision, Origin, Review, Source, now
from herbscope.core.signing import Ruling, Signature, SignOff

SUPPLIER = "=安国<b>药业</b>"


def photo(station, *herbs, expected=None, time=None, operator="张三"):
    Image.new("RGB", (400, 300), tuple(herbs[0].encode()[:3])).save(file := io.BytesIO(), "PNG")
    items = tuple(
        Item(Box(20 + 120 * place, 60, 120 + 120 * place, 200), Status.IDENTIFIED, (Candidate(herb, 0.97),))
        for place, herb in enumerate(herbs)
    )
    verdict = expected and (Verdict.MATCH if herbs == (expected,) else Verdict.MISMATCH)
    findings = Findings(Task.PILES, 400, 300, items, (), (), expected, verdict, {"pile-ssd": "ab12" * 16}, "CPU", 7)
    return station.logbook.add(file.getvalue(), Origin(Source.FILE, "托盘.png", operator, time or now()), findings)


def amend(station, case, operator, why="", **changes):
    return station.casebook.amend(case.id, type(case.sheet), lambda one: replace(one.sheet, **changes), operator, why)


def store_samples(station):
    """Photos 1 and 2 are of prescription 3, photo 4 is of batch 5, and 6 is an unfinished refill."""
    retaken, tray = photo(station, "白芍"), photo(station, "甘草", "黄芪")
    lines = Line("甘草6g", "甘草", 6), Line("海藻9g先煎", "海藻", 9, notes=("先煎",)), Line("䗪虫3g", "䗪虫", 3)
    warning = Caution(Concern.INCOMPATIBLE, ("甘草", "海藻"), "{a} opposes 海藻", {"a": "甘草"}, "甘草反海藻")
    states = State.SEEN, State.NOT_SEEN, State.CHECK_BY_EYE
    extra = (Extra(tray.id, 1, (140, 60, 240, 200), "黄芪", Status.IDENTIFIED),)
    sheet = Recheck(Prescription(lines, "000123", "海藻玉壶汤", 7), (warning,), "rules-9", (retaken.id, tray.id))
    sheet = replace(sheet, set_aside=(retaken.id,), states=states, extra=extra, verdict=Verdict.MISMATCH)
    [recheck] = station.casebook.begin([sheet], "张三")
    sign_off = SignOff(Ruling.ACCEPTED, Signature("李四"), "医师已再次签字", Signature("张三"))
    amend(station, amend(station, recheck, "李四", ticked=(1, 2)), "李四", sign_off=sign_off)

    sample = photo(station, "当归", expected="黄芪")
    station.logbook.review(sample.id, Review(Decision.CORRECTED, "王五", 0, "独活", "闻过"))
    sheet = Batch("黄芪", "0070", supplier=SUPPLIER, made=date(2026, 3, 1), quantity=Decimal("12.50"), packages=1)
    [batch] = station.casebook.begin([sheet], "王五")
    amend(station, batch, "王五", "抄错了", batch_number="007")
    weighings = (Weighing(Decimal(100), Decimal("3.4")),)
    amend(station, batch, "王五", weighings=weighings, foreign_limit=Decimal("3.0"), defects=(Defect.MOULD,))
    amend(station, batch, "王五", samples=(Sample(1, sample.id, Verdict.MISMATCH),))
    amend(station, batch, "王五", sign_off=SignOff(Ruling.REJECTED, Signature("王五"), "品种不符"), disposal="退货")
    station.casebook.begin([Batch("延胡索", "2E5", is_refill=True, drawer="1-2")], "张三")
