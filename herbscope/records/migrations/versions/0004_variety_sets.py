"""Sets of varieties share the library's tables. A review can hold a vial. Earlier rows leave the new columns empty."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("library_changes", sa.Column("variety_set", sa.String))
    op.add_column("library_references", sa.Column("view", sa.String))
    op.add_column("reviews", sa.Column("vial", sa.JSON))
