"""What every model shares: its base, its keys, and columns that read the same on SQLite and PostgreSQL."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter
from sqlalchemy import (
    DateTime,
    Dialect,
    ForeignKey,
    ForeignKeyConstraint,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    inspect,
)
from sqlalchemy.orm import DeclarativeBase, MappedAsDataclass, relationship


class Instant(TypeDecorator[datetime]):
    """An aware time, kept as naive UTC because SQLite drops time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Document(TypeDecorator[Any]):
    """A typed value, kept as JSON text."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        """Validates and serialises the value."""
        return TypeAdapter(self.shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else self.adapter.dump_json(value).decode()

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[Any], Any]:
        """Decode with the fewest calls: a command reads hundreds of these columns, most of them null."""
        decode = self.adapter.validator.validate_json
        return lambda value: None if value is None else decode(value)


class Row(MappedAsDataclass, DeclarativeBase):
    """A model. Fields hold immutable values, so a change is always an assignment that the session sees."""

    __table__: ClassVar[Table]
    type_annotation_map: ClassVar = {str: Text, datetime: Instant}
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )

    def values(self) -> dict[str, Any]:
        """Return each column's value."""
        return {name: getattr(self, name) for name in self.__table__.c.keys()}  # noqa: SIM118

    def as_stored(self) -> Self:
        """Return a copy without the changes that are still to be written."""
        state = inspect(self)
        histories = {name: state.attrs[name].history for name in set(state.attrs.keys()) - state.unmodified}
        return replace(self, **{name: one.deleted[0] for name, one in histories.items() if one.deleted})


def campaign_key() -> ForeignKey:
    """Tie a column to a campaign, so that the row is deleted with it."""
    return ForeignKey("campaigns.id", ondelete="CASCADE")


def child_of(table: str, column: str, parent_column: str = "id") -> ForeignKeyConstraint:
    """Tie a row to another of the same campaign, so that it is deleted with it."""
    parents = [f"{table}.campaign_id", f"{table}.{parent_column}"]
    return ForeignKeyConstraint(["campaign_id", column], parents, ondelete="CASCADE")


def inserted_after(parent: type[Row]) -> dict[str, Any]:
    """Return mapper arguments. A session orders its inserts by relationships, not by foreign keys."""
    return {"properties": {"_parent": relationship(parent, lazy="raise")}}
