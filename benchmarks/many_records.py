"""Times paging and search in a million made-up records against ten thousand, in one run.

python -m benchmarks.many_records FOLDER keeps both databases there (3 GB), so a second run only measures.
"""

import random
import statistics
import sys
import time
import tracemalloc
from datetime import date, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import insert

from herbscope.core.batch import Batch
from herbscope.core.case import Kind, kind_of
from herbscope.core.findings import Candidate, Findings, Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.prescription import Line, Prescription
from herbscope.core.recheck import Recheck, State
from herbscope.core.search import Query
from herbscope.core.signing import Ruling, Signature, SignOff
from herbscope.pharmacy.catalogue import herbs
from herbscope.records.archive import Archive
from herbscope.records.logbook import Logbook
from herbscope.records.rows import as_json
from herbscope.records.schema import CaseRow, InspectionRow, RevisionRow

SIZES, PART, PAGE, ROUNDS = (10_000, 1_000_000), 5_000, 50, 31
END, DAYS = datetime(2026, 12, 31).astimezone(), 1825
HERBS = list(herbs())[:300]
OPERATORS = [f"QC-{number}" for number in range(8)]
QUERIES = {
    "Newest page": Query(),
    "One month, two years ago": Query(date(2024, 12, 1), date(2024, 12, 31)),
    "Herb": Query(herb=HERBS[7]),
    "Operator": Query(operator="QC-3"),
    "Verdict": Query(verdict=Verdict.MISMATCH),
    "Supplier": Query(supplier="Supplier 2"),
    "Batch": Query(batch="0005020"),
    "Prescription": Query(prescription="0005010"),
    "Operator, verdict and year": Query(date(2023, 1, 1), date(2023, 12, 31), operator="QC-3", verdict=Verdict.MATCH),
    "Common values that never meet": Query(kind=Kind.PHOTO, operator="QC-3", verdict=Ruling.ACCEPTED),
    "Batch and a common verdict": Query(batch="0005020", verdict=Verdict.UNSURE),
}


def _sheet(rng: random.Random, number: int, operator: str) -> Recheck | Batch:
    signed = SignOff(Ruling.ACCEPTED, Signature(operator))
    if number % 20 == 0:
        return Batch(rng.choice(HERBS), f"{number:07}", supplier=f"Supplier {rng.randrange(5)}", sign_off=signed)
    lines = tuple(Line(herb, herb, 10) for herb in rng.sample(HERBS, 10))
    return Recheck(Prescription(lines, f"{number:07}"), states=(State.SEEN,) * 10, sign_off=signed)


def _findings(rng: random.Random) -> dict[str, Any]:
    candidates = (tuple(Candidate(herb, 0.9) for herb in rng.sample(HERBS, 5)) for _ in range(5))
    items = tuple(Item(Box(10, 10, 200, 200), Status.IDENTIFIED, five) for five in candidates)
    return Findings(Task.PILES, 1920, 1080, items, expected=items[0].name, verdict=rng.choice(list(Verdict))).to_json()


def build(logbook: Logbook, size: int) -> None:
    """Five years: nine photos of five piles to each prescription or batch. No photo files and no seals."""
    rng = random.Random(0)
    findings = [_findings(rng) for _ in range(5_000)]
    photo = {"source": "camera", "source_name": "", "photo_sha256": "0" * 64, "program_version": ""}
    for first in range(1, size + 1, PART):
        photos, cases, revisions = [], [], []
        for number in range(first, first + PART):
            operator = rng.choice(OPERATORS)
            signed = {"time": (END - timedelta(DAYS * (1 - number / size))).isoformat(), "operator": operator}
            if number % 10:
                photos.append(photo | signed | {"id": number, "findings": rng.choice(findings)})
            else:
                sheet = _sheet(rng, number, operator)
                cases.append({"id": number, "kind": kind_of(sheet), "program_version": ""})
                revisions.append(signed | {"case_id": number, "reason": "", "changes": as_json(sheet)})
        with logbook.database.session(write=True) as session:
            for table, rows in ((InspectionRow, photos), (CaseRow, cases), (RevisionRow, revisions)):
                session.connection().execute(insert(table), rows)
    Archive(logbook.database).reindex()


def peak_megabytes(archive: Archive, records: int) -> float:
    tracemalloc.start()
    for _ in islice(archive.find(Query()), records):
        pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main(folder: Path) -> None:
    archives = []
    for size in SIZES:
        archives.append(archive := Archive((logbook := Logbook(folder / str(size))).database))
        if not archive.page(Query(), 1):
            build(logbook, size)
    cases = {name: (query, (None, None)) for name, query in QUERIES.items()}
    deep: Any = tuple(size // 10 for size in SIZES)
    cases |= {"Page, nine tenths down": (Query(), deep), "Operator, as far down": (QUERIES["Operator"], deep)}
    for name, (query, afters) in cases.items():
        times: list[list[float]] = [[], []]
        found = [0, 0]
        for _ in range(ROUNDS):
            for side, (archive, after) in enumerate(zip(archives, afters, strict=True)):
                start = time.perf_counter()
                found[side] = len(archive.page(query, PAGE, after))
                times[side].append(1000 * (time.perf_counter() - start))
        small, large = map(statistics.median, times)
        print(f"{name}: {small:.1f} ms for {found[0]} records, {large:.1f} ms for {found[1]}, {large / small:.2f}×")
    peaks = peak_megabytes(archives[0], SIZES[0]), peak_megabytes(archives[1], 5 * SIZES[0])
    print("Peak memory while listing 10,000 and 50,000 records: {:.1f} and {:.1f} MB".format(*peaks))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
