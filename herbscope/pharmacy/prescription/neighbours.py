"""What the tokens beside a word say about it."""

import re

from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.tokens import Kind, Token, plain


def kind_at(line: list[Token], place: int) -> Kind | None:
    return line[place].kind if place < len(line) else None


def is_dosed(line: list[Token], place: int, *, prose: bool, bare: bool) -> bool:
    """Whether a dose or a footnote follows the word. Prose has other figures too: 体重60kg, 12床."""
    is_title = wording.TITLE.fullmatch(plain(line[place].text))
    for at, token in enumerate(line[place + 1 : place + 5], place + 1):
        if token.kind is Kind.AMOUNT:
            if prose and (not token.amount.clear or re.search("kg|ml|[斤升合分袋杯盅丸]", plain(token.text))):
                return False
            if token.amount.bare:
                is_line_number = plain(token.after) in (".", ". ", ")") and not token.follows_closely
                return not is_line_number and not (prose and (not bare or token.leads_closely))
            return at > place + 1 or not leads_a_word(line, at) or not (prose or is_title)
        if token.kind is Kind.NOTE and not prose:
            return True
        if token.kind not in (Kind.NOTE, Kind.EACH) and not (token.kind is Kind.WORD and token.bracketed):
            break
    return False


def leads_a_word(line: list[Token], place: int) -> bool:
    """As the dose in 姓名：张三 6g甘草 does."""
    token = line[place]
    touches_word = token.leads_closely and kind_at(line, place + 1) is Kind.WORD
    return token.amount.is_weight and touches_word and not token.follows_closely
