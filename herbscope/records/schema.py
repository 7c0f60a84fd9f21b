"""The tables as they are today. Every change needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Base(DeclarativeBase):
    pass


class InspectionRow(Base):
    __tablename__ = "inspections"

    id: Mapped[int] = mapped_column(primary_key=True)
    time: Mapped[str]  # ISO 8601, with the station's offset from UTC.
    operator: Mapped[str]
    source: Mapped[str]
    source_name: Mapped[str]
    photo_sha256: Mapped[str]
    findings: Mapped[dict[str, Any]] = mapped_column(JSON)  # The models' result, with their ids and checksums.
    program_version: Mapped[str]
    reviews: Mapped[list[ReviewRow]] = relationship(lazy="selectin", order_by="ReviewRow.id")


class ReviewRow(Base):
    __tablename__ = "reviews"

    id: Mapped[int] = mapped_column(primary_key=True)
    inspection_id: Mapped[int] = mapped_column(ForeignKey("inspections.id"), index=True)
    time: Mapped[str]
    operator: Mapped[str]
    decision: Mapped[str]
    item: Mapped[int | None]
    name: Mapped[str | None]
    note: Mapped[str]
    box: Mapped[list[float] | None] = mapped_column(JSON(none_as_null=True))
    vial: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class ChangeRow(Base):
    """Its id is the library's version. Replaying the changes up to one gives the library of that version."""

    __tablename__ = "library_changes"

    id: Mapped[int] = mapped_column(primary_key=True)
    time: Mapped[str]
    operator: Mapped[str]
    action: Mapped[str]
    herbs: Mapped[list[str]] = mapped_column(JSON)
    added: Mapped[list[int]] = mapped_column(JSON)  # Reference ids.
    removed: Mapped[list[int]] = mapped_column(JSON)
    undoes: Mapped[int | None] = mapped_column(ForeignKey("library_changes.id"))
    variety_set: Mapped[str | None]  # Empty for the herbs. Each set has versions of its own.


class ReferenceRow(Base):
    __tablename__ = "library_references"

    id: Mapped[int] = mapped_column(primary_key=True)
    herb: Mapped[str]
    photo_sha256: Mapped[str]
    box: Mapped[list[float]] = mapped_column(JSON)
    origin: Mapped[str]
    view: Mapped[str | None]  # Of a variety, whose name is then in `herb`.


class LookRow(Base):
    """What an embedder made of a reference photo. A missing one is computed again."""

    __tablename__ = "library_looks"

    picture: Mapped[str] = mapped_column(primary_key=True)
    embedder: Mapped[str] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class CaseRow(Base):
    """A prescription, a batch or a refill. No inspection has its id."""

    __tablename__ = "cases"

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    program_version: Mapped[str]
    revisions: Mapped[list[RevisionRow]] = relationship(lazy="selectin", order_by="RevisionRow.id")


class _Signed:
    id: Mapped[int] = mapped_column(primary_key=True)
    time: Mapped[str]
    operator: Mapped[str]
    reason: Mapped[str]


class RevisionRow(_Signed, Base):
    __tablename__ = "revisions"

    case_id: Mapped[int] = mapped_column(ForeignKey("cases.id"), index=True)
    changes: Mapped[dict[str, Any]] = mapped_column(JSON)  # The new values of the sheet's fields that changed.


class SiteChangeRow(_Signed, Base):
    __tablename__ = "site_changes"

    topic: Mapped[str]
    key: Mapped[str]
    value: Mapped[Any] = mapped_column(JSON, nullable=False)


class SealRow(Base):
    __tablename__ = "seals"

    id: Mapped[int] = mapped_column(primary_key=True)
    table_name: Mapped[str]
    row_id: Mapped[int]
    digest: Mapped[str]


class ListingRow(Base):
    """A record's entry in the search index. Its terms are in the FTS5 table `listing_terms`, under its place."""

    __tablename__ = "listings"

    place: Mapped[int] = mapped_column(primary_key=True)
    record_id: Mapped[int] = mapped_column(index=True, unique=True)
    kind: Mapped[str]
    mismatch: Mapped[bool]
    overruled: Mapped[bool]
    facets: Mapped[dict[str, list[str]]] = mapped_column(JSON)
    decision: Mapped[str | None]
    supplier: Mapped[str | None] = mapped_column(index=True)


SEALED = tuple(
    row.__tablename__
    for row in (InspectionRow, ReviewRow, ChangeRow, ReferenceRow, CaseRow, RevisionRow, SiteChangeRow)
)
