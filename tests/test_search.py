from dataclasses import replace
from datetime import date, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from herbscope.core.batch import Batch
from herbscope.core.case import Kind
from herbscope.core.errors import StationError
from herbscope.core.findings import Candidate, Findings, Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Origin, Review, Source
from herbscope.core.search import Query, SupplierTally
from herbscope.core.signing import Ruling, Signature, SignOff
from herbscope.core.site import Topic
from herbscope.station.station import Station


@pytest.fixture
def station(home):
    station = Station(home)
    yield station
    station.close()


def log(station, herb, operator="甲", day=1, verdict=None):
    item = Item(Box(0, 0, 5, 5), Status.IDENTIFIED, (Candidate(herb, 0.95),))
    findings = Findings(Task.PILES, 9, 9, (item,), expected=verdict and herb, verdict=verdict)
    origin = Origin(Source.FILE, "a.jpg", operator, datetime(2026, 3, day, 23, 59).astimezone())
    return station.logbook.add(b"photo", origin, findings).id


def found(station, **query):
    return [record.id for record in station.archive.find(Query(**query))]


def test_any_search_gives_what_a_scan_of_all_records_gives(station):
    herbs, operators, verdicts = ["甘草", "炙甘草", "黄芪"], ["甲", "甲乙", 'x" OR *'], list(Verdict)
    facts = [(herbs[n % 3], operators[n // 3 % 3], 1 + n * 5 % 4, verdicts[n // 9 % 3]) for n in range(30)]
    records = {log(station, *fact): fact for fact in facts}

    @settings(suppress_health_check=list(HealthCheck))
    @given(*(st.sampled_from(["", *values]) for values in (herbs, operators, verdicts)), *[st.integers(1, 4)] * 2)
    def check(herb, operator, verdict, first, last):
        query = Query(date(2026, 3, first), date(2026, 3, last), herb=herb, operator=operator, verdict=verdict)
        wanted = [
            number
            for number, (h, o, day, v) in sorted(records.items(), key=lambda pair: (-pair[1][2], -pair[0]))
            if herb in ("", h) and operator in ("", o) and verdict in ("", v) and first <= day <= last
        ]
        paged = []
        while page := station.archive.page(query, 4, paged[-1] if paged else None):
            paged += [record.id for record in page]
        assert paged == wanted

    check()


def test_search_follows_reviews_and_revisions(station):
    photo = log(station, "甘草")
    [case] = station.casebook.begin([Batch("黄芪", "007", supplier="Ａ 药业")], "甲")
    assert (photo, case.id) == (1, 2)
    assert found(station, batch="007", supplier="a药业", verdict="unfinished") == [case.id]
    assert found(station, batch="7") == []

    station.review(photo, Review(Decision.CORRECTED, "乙", 0, "白芍"))
    rejected = SignOff(Ruling.REJECTED, Signature("丙"), "霉烂")
    change = lambda case: replace(case.sheet, batch_number="008", sign_off=rejected)  # noqa: E731
    revision = station.casebook.amend(case.id, Batch, change, "丙", "typo").revisions[-1]
    assert (revision.operator, revision.reason, revision.earlier["batch_number"]) == ("丙", "typo", "007")
    for _ in range(2):
        assert found(station, herb="白芍", operator="乙", verdict="corrected") == found(station, herb="甘草") == [photo]
        assert found(station, batch="008", kind=Kind.BATCH, verdict="rejected", operator="丙") == [case.id]
        assert found(station, batch="007") == found(station, verdict="unfinished") == []
        station.archive.reindex()

    overview = station.archive.overview()
    assert [(one.kind, one.records, one.decided, one.overruled) for one in overview.days] == [
        (Kind.PHOTO, 1, 1, 1),
        (Kind.BATCH, 1, 1, 0),
    ]
    assert overview.suppliers == [SupplierTally("Ａ 药业", 1, 1)]
    with pytest.raises(StationError, match="not a photo"):
        station.logbook.get(case.id)
    with pytest.raises(StationError, match="not a batch"):
        station.casebook.get(photo, Batch)


def test_a_site_change_keeps_the_earlier_value(station):
    for value in ("3", "3", "2.0", None):
        station.register.change(Topic.FOREIGN_LIMIT, lambda _, value=value: {"": value}, "甲", "why")
    history = station.register.history(Topic.FOREIGN_LIMIT)
    assert [(one.earlier, one.value) for one in history] == [("2.0", None), ("3", "2.0"), (None, "3")]
    assert station.register.values(Topic.FOREIGN_LIMIT) == {}
