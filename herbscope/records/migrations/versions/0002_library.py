"""The taught library, append-only like the records, and boxes that people draw."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("box", sa.JSON))
    op.create_table(
        "library_changes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("time", sa.String, nullable=False),
        sa.Column("operator", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("herbs", sa.JSON, nullable=False),
        sa.Column("added", sa.JSON, nullable=False),
        sa.Column("removed", sa.JSON, nullable=False),
        sa.Column("undoes", sa.Integer, sa.ForeignKey("library_changes.id")),
    )
    op.create_table(
        "library_references",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("herb", sa.String, nullable=False),
        sa.Column("photo_sha256", sa.String, nullable=False),
        sa.Column("box", sa.JSON, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
    )
    op.create_table(
        "library_looks",
        sa.Column("picture", sa.String, primary_key=True),
        sa.Column("embedder", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    for table in ("library_changes", "library_references"):
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'the library is append-only'); END"
            )
