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
    reviews: Mapped[list["ReviewRow"]] = relationship(lazy="selectin", order_by="ReviewRow.id")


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
