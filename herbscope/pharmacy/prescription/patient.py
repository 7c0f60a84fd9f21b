"""Finds a patient's details where no label marks them."""

from dataclasses import replace

from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.draft import Draft
from herbscope.pharmacy.prescription.neighbours import is_dosed, kind_at
from herbscope.pharmacy.prescription.tokens import Kind, Token, plain

_ABOUT_THE_PATIENT = (Kind.PERSON, Kind.DETAIL, Kind.PATIENT, Kind.PRIVATE)


def without_patient(line: list[Token], draft: Draft) -> list[Token]:
    """A line such as 张三 男 45岁 风寒感冒 has no labels, so all its unknown words count as the patient's."""
    if not any(token.kind in (Kind.PATIENT, Kind.PRIVATE) for token in line):
        return line
    if any(token.kind is Kind.PATIENT for token in line):
        draft.mark(Kind.PATIENT)
    above = draft.entries[-1] if draft.entries else None
    if line[0].kind is Kind.PATIENT and above and not draft.known and not above.doses:
        draft.remove(above)  # The name, on a line of its own.
    words = [place for place, token in enumerate(line) if token.kind is Kind.WORD]
    beside = {place for place in words if kind_at(line, place + 1) in (Kind.PATIENT, Kind.PRIVATE)}
    # The first word may be a herb's name too: there are people called 白薇.
    known = {place for place in words if draft.names.split(line[place].text) and not (place == 0 and 0 in beside)}
    last = max(place for place, token in enumerate(line) if token.kind in _ABOUT_THE_PATIENT)
    dosed = {at for at in words if is_dosed(line, at, prose=at not in known, bare=at > last or bool(known))}
    first_herb = min(known | dosed, default=len(line))

    def is_private(place: int, token: Token) -> bool:
        if token.kind is Kind.AMOUNT:
            return place < first_herb and (token.amount.bare or not known | dosed)
        if token.kind is not Kind.WORD or place in known or place in dosed:
            return False
        if place > last and wording.SURE_TITLE.fullmatch(plain(token.text)):
            return False
        return place in beside or (place < first_herb and (place < last or not known - dosed))

    return [replace(token, kind=Kind.FILLER) if is_private(at, token) else token for at, token in enumerate(line)]
