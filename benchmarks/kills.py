"""Kills a saving process at random moments, and checks what is left: python -m benchmarks.kills [KILLS]"""

import hashlib
import itertools
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from herbscope.core.batch import Batch
from herbscope.core.case import Case
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings, Task
from herbscope.core.record import Decision, Origin, Record, Review, Source
from herbscope.core.search import Query
from herbscope.station.safekeeping import Safekeeping
from herbscope.station.station import Station

LONGEST_WAIT = 0.15
KILLS_A_FOLDER = 25  # Then a new one, so that checking stays quick and more kills meet a first save.
Saved = tuple[str, int, str]  # What it was, its record, and a mark to know it by.


def saves(station: Station, rng: random.Random, earlier: Collection[Saved] = ()) -> Iterator[Saved]:
    """Each is yielded once the storage code has returned, which is when the station reports it."""
    photos, cases = (sorted(record for kind, record, _ in earlier if kind == wanted) for wanted in ("photo", "case"))
    while True:
        kind, mark = rng.choice(["photo", "review", "case", "revision"]), rng.randbytes(8).hex()
        if kind == "photo":
            photo, origin = rng.randbytes(30_000), Origin(Source.CAMERA, "camera", "QC-01")
            photos.append(station.logbook.add(photo, origin, Findings(Task.PILES, 9, 9)).id)
            yield kind, photos[-1], hashlib.sha256(photo).hexdigest()
        elif kind == "case":
            cases.append(station.casebook.begin([Batch("甘草", mark)], "QC-01")[0].id)
            yield kind, cases[-1], mark
        elif kind == "review" and photos:
            yield kind, station.review(rng.choice(photos), Review(Decision.REJECTED, "QC-02", note=mark)).id, mark
        elif kind == "revision" and cases:
            yield kind, station.casebook.amend(rng.choice(cases), Batch, partial(_noted, mark), "QC-02", mark).id, mark


def _noted(note: str, case: Case[Batch]) -> Batch:
    return replace(case.sheet, note=note)


def stored(station: Station) -> Iterator[Saved]:
    for record in station.archive.find(Query()):
        if isinstance(record, Record):
            yield "photo", record.id, record.photo_sha256
            yield from (("review", record.id, review.note) for review in record.reviews)
        else:
            yield "case", record.id, record.revisions[0].changes["batch_number"]
            yield from (("revision", record.id, revision.reason) for revision in record.revisions[1:])


def killed(work: Callable[[Callable[[str], object]], object], after_lines: int, seconds: float) -> list[str]:
    """Forks, kills the child some time after it has said so many lines, and returns all that it said."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            work(lambda line: os.write(writing, f"{line}\n".encode()))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = list(itertools.islice(pipe, after_lines))
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            raise RuntimeError("The saving process ended before it was killed.")
        return lines + list(pipe)


def _save_for_ever(home: Path, seed: float, earlier: set[Saved], say: Callable[[str], object]) -> None:
    for saved in saves(Station(home), random.Random(seed), earlier):
        say(" ".join(map(str, saved)))


def run(folder: Path, kills: int, seed: int = 0) -> Counter[str]:
    rng, tally = random.Random(seed), Counter[str]()
    with closing(Station(folder / "warm-up")) as station:  # The children inherit the imports.
        list(itertools.islice(saves(station, rng), 20))
    for number in range(kills):
        if is_new := number % KILLS_A_FOLDER == 0:
            home, reported, known = folder / str(number), set[Saved](), set[Saved]()
        # In a new folder the kill may fall while the database is made; otherwise it waits for the first save.
        work = partial(_save_for_ever, home, rng.random(), known)
        for line in killed(work, 0 if is_new else 1, rng.uniform(0, LONGEST_WAIT)):
            kind, record, mark = line.split()
            reported.add((kind, int(record), mark))
            tally[kind] += 1
        findings: list[StationError] = []
        with closing(Station(home)) as station:
            Safekeeping(station, findings.append).verify()
            held = set(stored(station))
        tally.update(kills=1, findings=len(findings), lost=len(reported - held))
        tally["killed between commit and report"] += bool(held - reported - known)
        reported, known = reported & held, held
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        result = run(Path(name), int(sys.argv[1]) if sys.argv[1:] else 200)
    print("\n".join(f"{what}: {count}" for what, count in sorted(result.items())))
    sys.exit(int(bool(result["lost"] or result["findings"])))
