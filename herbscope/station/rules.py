"""The rules in force: the shipped ones, with what the site has added and removed."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from pathlib import Path

import msgspec

from herbscope.core.errors import StationError
from herbscope.core.rulebook import (
    INHERITED,
    MUTUAL,
    PAIRED,
    SPELLINGS,
    Rule,
    Rulebook,
    RuleChange,
    RuleEdit,
    parts_of,
    rows_of,
)
from herbscope.core.site import Topic
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.kinship import Kinship
from herbscope.pharmacy.rule_checks import RuleChecker, read_grams
from herbscope.pharmacy.rulebook import is_shipped, shipped, shipped_parts
from herbscope.records.register import Values
from herbscope.station.rule_table import read_rules, write_rules
from herbscope.station.station import Station

__all__ = ["RuleFile", "Rules", "about", "is_shipped", "read_grams"]

# The register holds each save as a whole under this key, and the site's differences under those of `Rule.parts`:
# a rule, or False for a shipped one that is removed. So what a later release adds still arrives.
SAVE = "save"
Parts = dict[str, Rule]


@dataclass(frozen=True)
class RuleFile:
    """A checked file, held against the rules that were in force when it was read."""

    parts: Parts
    against: Rulebook

    def result(self, replace: bool) -> Parts:
        return self.parts if replace else parts_of(self.against.rules) | self.parts

    def edit(self, replace: bool) -> RuleEdit:
        return RuleEdit.between(parts_of(self.against.rules), self.result(replace))

    @property
    def unlisted(self) -> tuple[Rule, ...]:
        """In force, but not in the file."""
        return rows_of(part for key, part in parts_of(self.against.rules).items() if key not in self.parts)

    @property
    def unlisted_safety(self) -> list[Rule]:
        shipped_safety = {key for key, part in shipped_parts().items() if part.kind not in SPELLINGS}
        return [rule for rule in self.unlisted if not shipped_safety.isdisjoint(rule.parts)]


class Rules:
    """Safe from any thread. Wherever a method takes an `operator`, that person has signed in."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._held: tuple[Values, Rulebook] | None = None

    def current(self) -> Rulebook:
        """Follows every change at once, also one made by another process or by a restore."""
        values, held = self._station.register.values(Topic.RULES), self._held
        if held is None or held[0] != values:
            self._held = held = values, _rulebook(values)
        return held[1]

    def history(self) -> list[RuleChange]:
        """Newest first."""
        return [
            RuleChange(one.value["version"], one.time, one.operator, one.reason, msgspec.convert(one.value, RuleEdit))
            for one in self._station.register.history(Topic.RULES)
            if one.key == SAVE
        ]

    def add(self, rule: Rule, operator: str, reason: str, instead_of: Rule | None = None) -> RuleChange:
        """A rule about the same herb, pair or name as an earlier one takes its place."""
        self._station.staff.require_administrator(operator)
        new = self._checker().checked(rule).parts

        def alter(parts: Parts) -> Parts:
            if instead_of and not instead_of.is_among(parts):
                raise _changed_elsewhere()
            return _without(parts, instead_of.parts if instead_of else ()) | new

        return self._save(alter, operator, reason)

    def remove(self, rule: Rule, operator: str, reason: str) -> RuleChange:
        """Only the pairs that are given or, with no `others`, all of that herb's pairs of this kind."""
        self._station.staff.require_administrator(operator)
        wanted = self._checker().standard(rule)

        def alter(parts: Parts) -> Parts:
            keys = list(wanted.parts)
            if wanted.kind in PAIRED and not keys:
                sides = 2 if wanted.kind in MUTUAL else 1
                keys = [key for key, one in parts.items() if one.kind is rule.kind and wanted.name in one.herbs[:sides]]
            if not keys or not all(key in parts and parts[key].kind is rule.kind for key in keys):
                raise StationError("There is no such rule for {name}.", name=wanted.name)
            return _without(parts, set(keys))

        return self._save(alter, operator, reason)

    def export(self, path: Path) -> Rulebook:
        write_rules(path, (rulebook := self.current()).rules)
        return rulebook

    def read(self, path: Path) -> RuleFile:
        rulebook = self.current()
        return RuleFile(read_rules(path, RuleChecker(rulebook, self._station.library.counts())), rulebook)

    def take(
        self, file: RuleFile, operator: str, reason: str, replace: bool = False, remove_shipped: bool = False
    ) -> RuleChange | None:
        """Adds and alters; with `replace`, also removes what the file lacks. None if that changes nothing."""
        self._station.staff.require_administrator(operator)
        if replace and not remove_shipped and (lost := file.unlisted_safety):
            raise StationError(
                "The file lacks shipped safety rules ({count}), such as those for {herbs}. Nothing was changed.",
                count=len(lost),
                herbs=" ".join(dict.fromkeys(rule.name for rule in lost[:5])),
            )

        def alter(parts: Parts) -> Parts:
            if parts != parts_of(file.against.rules):
                raise _changed_elsewhere()
            return file.result(replace)

        return self._save(alter, operator, reason) if file.edit(replace) else None

    def _checker(self) -> RuleChecker:
        return RuleChecker(self.current(), self._station.library.counts())

    def _save(self, alter: Callable[[Parts], Parts], operator: str, reason: str) -> RuleChange:
        if not fold(reason):
            raise StationError("Give a reason for changing the rules.")
        versions = []

        def change(values: Values) -> Values:
            before = parts_of(_rulebook(values).rules)
            if not (edit := RuleEdit.between(before, alter(before))):
                raise StationError("The rules already say that.")
            number = values.get(SAVE, {"number": 0})["number"] + 1
            versions.append(_version(number))
            gone = {key: False if key in shipped_parts() else None for key in parts_of(edit.removed)}
            new = {key: None if is_shipped(part) else part for key, part in parts_of(edit.added).items()}
            whole = {"number": number, "version": versions[0], "added": edit.added, "removed": edit.removed}
            return {**gone, **new, SAVE: whole}

        self._station.register.change(Topic.RULES, change, operator, tidy(reason))
        return next(one for one in self.history() if one.version == versions[0])


def about(rulebook: Rulebook, written: str) -> list[Rule]:
    """The rules that name this herb, and those that it inherits."""
    kinship = Kinship(rulebook)
    name, *sources = kinship.lineage(kinship.standard(written))
    return [
        rule
        for rule in rulebook.rules
        if name in rule.herbs
        or fold(rule.name) == fold(written)
        or (rule.kind in INHERITED and not set(sources).isdisjoint(rule.herbs))
    ]


def _rulebook(values: Values) -> Rulebook:
    """The site's own rules come last, so they win where one name has two spellings."""
    if not values:
        return shipped()
    own = msgspec.convert([value for key, value in values.items() if value and key != SAVE], list[Rule])
    kept = _without(shipped_parts(), values).values()
    return Rulebook(rows_of(kept) + rows_of(own), _version(values[SAVE]["number"]))


def _version(number: int) -> str:
    return f"{shipped().version}+{number}"


def _without(parts: Parts, keys: Container[str]) -> Parts:
    return {key: part for key, part in parts.items() if key not in keys}


def _changed_elsewhere() -> StationError:
    return StationError("The rules have just been changed elsewhere. Look at them again.")
