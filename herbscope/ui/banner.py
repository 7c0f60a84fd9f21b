"""One verdict in shape, colour and word, readable from a metre away."""

from PySide6.QtWidgets import QFrame

from herbscope.ui.headline import Headline
from herbscope.ui.theme import picture
from herbscope.ui.widgets import column, label, row, say, set_tone


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setMinimumHeight(92)
        self._symbol = label()
        self._symbol.setFixedWidth(52)
        self.title, self.detail = label(role="headline", wrap=True), label(role="subline", wrap=True)
        self.setLayout(row(self._symbol, column(self.title, self.detail, spacing=0), margin=12))

    def announce(self, headline: Headline) -> None:
        set_tone(self, headline.tone)
        self._symbol.setPixmap(picture(headline.symbol or headline.tone, 44, "white"))
        self.title.setText(headline.title)
        say(self.detail, headline.detail)
