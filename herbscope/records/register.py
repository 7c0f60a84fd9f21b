"""Stores how the site is set up: accounts, rules, limits. A change is a new row, so the earlier value stays."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from herbscope.core.record import now
from herbscope.core.site import SiteChange, Topic
from herbscope.records.database import Database
from herbscope.records.rows import as_json
from herbscope.records.schema import SiteChangeRow

Values = dict[str, Any]


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

    def values(self, topic: Topic) -> Values:
        """Each key's newest value, as JSON."""
        with self._database.session() as session:
            return _values(session, topic)

    def change(self, topic: Topic, change: Callable[[Values], Values], operator: str, reason: str = "") -> None:
        """`change` gets the topic's values under the write lock, and returns those to set. None takes one away."""
        with self._database.session(write=True) as session:
            before, signed = _values(session, topic), {"time": now().isoformat(), "operator": operator}
            for key, value in as_json(change(dict(before))).items():
                if value != before.get(key):
                    session.add(SiteChangeRow(**signed, reason=reason, topic=topic, key=key, value=value))

    def history(self, *topics: Topic) -> list[SiteChange]:
        """Newest first."""
        query = select(SiteChangeRow).where(SiteChangeRow.topic.in_(topics)).order_by(SiteChangeRow.id)
        held: dict[tuple[str, str], object] = {}
        changes = []
        with self._database.session() as session:
            for row in session.scalars(query):
                time, earlier = datetime.fromisoformat(row.time), held.get((row.topic, row.key))
                topic, held[row.topic, row.key] = Topic(row.topic), row.value
                changes.append(SiteChange(row.id, time, row.operator, topic, row.key, row.value, earlier, row.reason))
        return changes[::-1]


def _values(session: Session, topic: Topic) -> Values:
    newest = select(func.max(SiteChangeRow.id)).where(SiteChangeRow.topic == topic).group_by(SiteChangeRow.key)
    query = select(SiteChangeRow.key, SiteChangeRow.value).where(SiteChangeRow.id.in_(newest))
    return {key: value for key, value in session.execute(query.order_by(SiteChangeRow.id)) if value is not None}
