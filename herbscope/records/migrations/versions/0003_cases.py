"""Prescriptions and batches, the site's own settings, the hash chain and the search index."""

import sqlalchemy as sa
from alembic import op

from herbscope.records.chain import seal

revision = "0003"
down_revision = "0002"


def _required(**columns: type[sa.types.TypeEngine]) -> list[sa.Column]:
    return [sa.Column(name, kind, nullable=False) for name, kind in columns.items()]


def upgrade() -> None:
    signed = {"time": sa.String, "operator": sa.String, "reason": sa.String}
    tables = {
        "cases": _required(kind=sa.String, program_version=sa.String),
        "revisions": [
            sa.Column("case_id", sa.Integer, sa.ForeignKey("cases.id"), nullable=False, index=True),
            *_required(**signed, changes=sa.JSON),
        ],
        "site_changes": _required(**signed, topic=sa.String, key=sa.String, value=sa.JSON),
        "seals": _required(table_name=sa.String, row_id=sa.Integer, digest=sa.String),
    }
    for table, columns in tables.items():
        op.create_table(table, sa.Column("id", sa.Integer, primary_key=True), *columns)
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'records are append-only'); END"
            )
    op.create_table(
        "listings",
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("record_id", sa.Integer, nullable=False, index=True, unique=True),
        *_required(kind=sa.String, mismatch=sa.Boolean, overruled=sa.Boolean, facets=sa.JSON),
        sa.Column("decision", sa.String),
        sa.Column("supplier", sa.String, index=True),
    )
    op.execute("CREATE VIRTUAL TABLE listing_terms USING fts5(terms, content='', detail=none, columnsize=0)")
    connection = op.get_bind()
    for table in ("inspections", "reviews", "library_references", "library_changes"):
        ids = connection.exec_driver_sql(f"SELECT id FROM {table} ORDER BY id").scalars()
        seal(connection, ((table, row_id) for row_id in ids))
