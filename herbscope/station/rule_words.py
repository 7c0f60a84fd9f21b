"""How the window and the rules' files name the kinds of rule and their columns."""

from herbscope.core.rulebook import RuleKind
from herbscope.core.translatable import translatable

KINDS = {
    RuleKind.DOSE: translatable("Dose limit"),
    RuleKind.OPPOSED: translatable("Opposed (十八反)"),
    RuleKind.FEARED: translatable("Feared (十九畏)"),
    RuleKind.CONTROLLED: translatable("Controlled toxic drug"),
    RuleKind.NARCOTIC: translatable("Narcotic"),
    RuleKind.PROCESSED: translatable("Dispense processed"),
    RuleKind.LOOK_ALIKE: translatable("Look-alike pair"),
    RuleKind.FORM: translatable("Processed forms"),
    RuleKind.ALIAS: translatable("Alias"),
    RuleKind.COMBINED: translatable("Combined name"),
    RuleKind.AMBIGUOUS: translatable("Ambiguous name"),
}
COLUMNS = {
    "kind": translatable("Kind of rule"),
    "name": translatable("Herb or name"),
    "others": translatable("Other herbs"),
    "grams": translatable("Limit (g)"),
    "note": translatable("Note"),
}
UNCHECKED = translatable(
    "The shipped rules were compiled by an AI model, and no pharmacist has checked them. No dose limits are shipped."
)
