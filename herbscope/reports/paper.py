"""A4 pages with a running head, and tables that may break anywhere."""

import re
from collections.abc import Iterator, Sequence

from fpdf import FPDF

from herbscope.core.description import Row, Section
from herbscope.core.locations import FONT
from herbscope.imaging.marks import AMBER, BLUE, GREEN, GREY, RED

INK, MUTED, RULE, SHADE, ACCENT, WHITE = "#17211f", "#586764", "#c9d3d0", "#eef3f2", "#0d6b62", "#ffffff"
TONES = {"good": GREEN, "unsure": AMBER, "bad": RED, "neutral": GREY, "person": BLUE}
MARGIN, TOP, BOTTOM = 16, 21, 274  # Millimetres, as are all lengths here.
BODY, SMALL = 9.0, 7.0  # Points.
PAD = 1.2
WHOLE_ROW = 60  # A row up to this height is never split between pages.
# A word or one Chinese character, with its punctuation. fpdf2 can break only at spaces, or else within words too.
_UNBROKEN = re.compile(r"[（“]?(?:[^\s\u2e80-\uffff]+|.)[，。、；：？！）”]* *")


def leading(size: float) -> float:
    return size * 0.49


class Paper(FPDF):
    def __init__(self, running_head: str, warning: str, foot: Sequence[str]) -> None:
        super().__init__(format="A4")
        self._running_head, self._warning, self._foot = running_head, warning, foot
        self.add_font("text", fname=FONT)
        self.set_font("text", size=BODY)
        self.set_margins(MARGIN, TOP)
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # Or "{nb}" in someone's note would become a number.
        self.c_margin = 0
        self._known = self.fonts["text"].cmap  # type: ignore[union-attr]
        self.add_page()

    def lines(self, text: str, width: float, size: float = BODY) -> list[str]:
        """A character that the font lacks is spelled by its code, since it may be part of a name."""
        self.set_font_size(size)
        result: list[str] = []
        for line in text.expandtabs(1).splitlines():
            result.append("")
            room = width
            for part in self._parts(line, width):
                if self.get_string_width(part.rstrip()) > room and result[-1]:
                    result.append("")
                    room = width
                result[-1] += part
                room -= self.get_string_width(part)
        return result

    def _parts(self, line: str, width: float) -> Iterator[str]:
        spelled = "".join(one if ord(one) in self._known else f"[U+{ord(one):04X}]" for one in line)
        for part in _UNBROKEN.findall(spelled):
            yield from [part] if self.get_string_width(part.rstrip()) <= width else part

    def put(self, x: float, y: float, lines: Sequence[str], size: float = BODY, colour: str = INK) -> float:
        """Returns the y below the last line."""
        self.set_font_size(size)
        self.set_text_color(colour)
        for number, line in enumerate(lines):
            self.text(x, y + (number + 0.77) * leading(size), line)
        return y + len(lines) * leading(size)

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.set_fill_color(colour)
        self.rect(x, y, width, height, "F")

    def rule(self, x: float, y: float, width: float, colour: str = RULE) -> None:
        self.fill(x, y - 0.1, width, 0.2, colour)

    def make_room(self, height: float) -> bool:
        """True if that took a new page."""
        if full := self.y + height > BOTTOM:
            self.add_page()
        return full

    def paragraph(self, text: str, size: float = BODY, colour: str = INK) -> None:
        for line in self.lines(text, self.epw, size):
            self.make_room(leading(size))
            self.y = self.put(MARGIN, self.y, [line], size, colour)

    def heading(self, title: str, first_part: float) -> None:
        """Stays on one page with the first part of what follows."""
        self.y += 4
        self.make_room(8 + first_part)
        self.paragraph(title, 11.5, ACCENT)
        self.y += 0.8
        self.rule(MARGIN, self.y, self.epw, ACCENT)

    def section(self, section: Section) -> None:
        rows = [self._wrapped(row, section) for row in section.rows]
        self.heading(section.title, min(_height(rows[0]), WHOLE_ROW) + 14)
        self._header(section)
        for number, (row, cells) in enumerate(zip(section.rows, rows, strict=True)):
            height = sum(map(_height, rows[number : number + (2 if row.tone == "heading" else 1)]))
            room = height if height <= WHOLE_ROW else 3 * leading(BODY)
            while True:
                if self.make_room(room):
                    self._header(section)
                fitting = max(int((BOTTOM - self.y - 2 * PAD) / leading(BODY) + 1e-6), 1)
                self._draw([lines[:fitting] for lines in cells], section, row.tone)
                cells, room = [lines[fitting:] for lines in cells], BOTTOM
                if not any(cells):
                    break

    def finish_pages(self) -> None:
        """The head and the foot go on last, when the number of pages is known."""
        for page in range(1, self.pages_count + 1):
            self.page, self.current_font_is_set_on_page = page, False
            self.set_fill_color(WHITE)  # fpdf2 writes a colour only if it changes, and knows only the last page's.
            self.put(MARGIN, 10, self.lines(self._running_head, self.epw, 8)[:1], 8, MUTED)
            if self._warning:
                [warning] = self.lines(self._warning, self.epw, 10)
                width = self.get_string_width(warning) + 6
                self.fill(MARGIN + self.epw - width, 8.3, width, 6.6, RED)
                self.put(MARGIN + self.epw - width + 3, 9.1, [warning], 10, WHITE)
            self.rule(MARGIN, 16, self.epw)
            self.rule(MARGIN, BOTTOM + 3, self.epw)
            foot = [line for text in self._foot for line in self.lines(text, self.epw - 16, SMALL)]
            self.put(MARGIN, BOTTOM + 4, foot, SMALL, MUTED)
            count = self.lines(f"{page} / {self.pages_count}", self.epw)
            self.put(MARGIN + self.epw - self.get_string_width(count[0]), BOTTOM + 4, count, BODY, MUTED)

    def _widths(self, section: Section, cells: int) -> list[float]:
        return [self.epw] if cells == 1 else [self.epw * share / 100 for share in section.widths]

    def _wrapped(self, row: Row, section: Section) -> list[list[str]]:
        widths = self._widths(section, len(row.cells))
        return [self.lines(cell, width - 2 * PAD) for cell, width in zip(row.cells, widths, strict=True)]

    def _header(self, section: Section) -> None:
        if section.header:
            self._draw(self._wrapped(Row(section.header), section), section, "header")

    def _draw(self, cells: list[list[str]], section: Section, tone: str) -> None:
        x, height = float(MARGIN), _height(cells)
        if tone == "heading":
            self.fill(x, self.y + 0.1, self.epw, height, SHADE)
        for column, (lines, width) in enumerate(zip(cells, self._widths(section, len(cells)), strict=True)):
            is_label = tone == "header" or (not section.header and column == 0 and len(cells) > 1)
            self.put(x + PAD, self.y + PAD, lines, colour=MUTED if is_label else TONES.get(tone, INK))
            x += width
        self.y += height
        self.rule(MARGIN, self.y, self.epw)


def _height(cells: list[list[str]]) -> float:
    return max(1, *map(len, cells)) * leading(BODY) + 2 * PAD
