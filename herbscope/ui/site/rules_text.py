"""Rules and changes to them, in the window's language."""

from collections.abc import Iterable

from herbscope.core.rulebook import Rule, RuleChange, RuleEdit, RuleKind, in_grams
from herbscope.station.rule_words import KINDS
from herbscope.ui.language import tr


def kind_word(kind: RuleKind) -> str:
    return tr(KINDS[kind])


def kind_meaning(kind: RuleKind) -> str:
    incompatible = tr("A warning when this herb, or a form of it, is prescribed with any of the others.")
    two_sign = tr("A warning that two people must sign.")
    return {
        RuleKind.DOSE: tr("A warning above this many grams in one dose. Forms with no limit of their own count too."),
        RuleKind.OPPOSED: incompatible,
        RuleKind.FEARED: incompatible,
        RuleKind.CONTROLLED: two_sign,
        RuleKind.NARCOTIC: two_sign,
        RuleKind.PROCESSED: tr("A warning that this name means the processed drug, not the raw poison."),
        RuleKind.LOOK_ALIKE: tr("Advice, not a warning. Say in the note how to tell the herbs apart."),
        RuleKind.FORM: tr("The others are made from this herb, and its safety rules apply to them."),
        RuleKind.ALIAS: tr("This name is read as the one other herb."),
        RuleKind.COMBINED: tr("This name is read as all of the other herbs."),
        RuleKind.AMBIGUOUS: tr("This name may be any of the other herbs, so HerbScope asks."),
    }[kind]


def content(rule: Rule) -> str:
    said = "、".join(rule.others) if rule.grams is None else f"≤ {in_grams(rule.grams)} g"
    return " · ".join(filter(None, (said, rule.note)))


def rule_line(rule: Rule) -> str:
    return f"[{kind_word(rule.kind)}] " + ": ".join(filter(None, (rule.name, content(rule))))


def in_order(rules: Iterable[Rule]) -> list[Rule]:
    """Safety rules before the ways of writing names."""
    return sorted(rules, key=lambda rule: list(KINDS).index(rule.kind))


def edit_lines(edit: RuleEdit) -> list[str]:
    sides = ("−", edit.removed), ("+", edit.added)
    return [f"{sign} {rule_line(rule)}" for sign, rules in sides for rule in in_order(rules)]


def change_text(change: RuleChange) -> str:
    heading = f"{change.time:%Y-%m-%d %H:%M} · {change.operator} · {change.version}"
    return "\n".join([heading, tr("Reason: {reason}", reason=change.reason), *edit_lines(change.edit)])
