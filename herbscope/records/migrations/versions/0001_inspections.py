"""Inspections and their reviews, both append-only."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "inspections",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("time", sa.String, nullable=False),
        sa.Column("operator", sa.String, nullable=False),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("source_name", sa.String, nullable=False),
        sa.Column("photo_sha256", sa.String, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.Column("program_version", sa.String, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("inspection_id", sa.Integer, sa.ForeignKey("inspections.id"), nullable=False, index=True),
        sa.Column("time", sa.String, nullable=False),
        sa.Column("operator", sa.String, nullable=False),
        sa.Column("decision", sa.String, nullable=False),
        sa.Column("item", sa.Integer),
        sa.Column("name", sa.String),
        sa.Column("note", sa.String, nullable=False),
    )
    for table in ("inspections", "reviews"):
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'records are append-only'); END"
            )
