"""The Backup tab: the daily backup, a backup as one file, restoring, and verifying the records."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from herbscope.core.record import now
from herbscope.ui.banner import Banner
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline
from herbscope.ui.history.report_button import ask_where
from herbscope.ui.language import explain, tr
from herbscope.ui.site.backup_dialog import ErrandBar, RestoreDialog
from herbscope.ui.site.backup_keeper import Chore, Errand, Keeper
from herbscope.ui.widgets import STRETCH, Part, button, column, frame, label, row, say


class BackupPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.keeper = desk, (keeper := desk.kept(Keeper))
        self.folder, self.last = label(wrap=True), label(role="muted", wrap=True)
        self.choose = button(tr("Choose a folder…"), self._choose_daily, "folder", primary=True)
        self.daily_now = button(tr("Back up now"), keeper.back_up_daily)
        self.off = button(tr("Turn off"), lambda: keeper.set_daily(""))
        self.back_up = button(tr("Back up to a file…"), self._back_up, "save")
        self.from_file = button(tr("Restore a file…"), self._restore_file)
        self.from_folder = button(tr("Restore a folder…"), self._restore_folder)
        self.head = QLineEdit(placeholderText=tr("Chain head from a report (optional)"))
        self.head.setAccessibleName(self.head.placeholderText())
        self.verify = button(tr("Verify"), lambda: keeper.verify(self.head.text()))
        self.head.returnPressed.connect(self.verify.click)
        self.banner, self.stop = Banner(), button(tr("Stop"), keeper.stop)
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(tr("Findings"))
        self.report.setProperty("role", "report")
        whole = tr("Records, photos, library and settings. A restore keeps what it replaces.")
        checked = tr("Finds records and photos that were changed or removed outside HerbScope.")
        cards = column(
            _card(tr("Daily backup"), self.folder, self.last, row(self.choose, self.daily_now, self.off, STRETCH)),
            _card(
                tr("Back up and restore"),
                label(whole, "muted", True),
                row(self.back_up, self.from_file, self.from_folder, STRETCH),
            ),
            _card(tr("Verify the records"), label(checked, "muted", True), row(self.head, self.verify)),
            STRETCH,
            spacing=12,
        )
        outcome = frame(column(self.banner, ErrandBar(keeper), self.report, row(STRETCH, self.stop), margin=14))
        self.setLayout(body := row(cards, outcome, spacing=12))
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        keeper.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        keeper, folder = self.keeper, self._desk.station.settings.backup_folder
        idle, last = keeper.running is None, keeper.last_daily
        self.folder.setText(folder or tr("Off. Choose a folder on another disk, and what is new is copied every day."))
        when = tr("Last backup: {time}", time=f"{last:%Y-%m-%d %H:%M}") if last else tr("No backup was found there.")
        say(self.last, when if folder and (last or idle) else "")
        for action in (self.choose, self.back_up, self.from_file, self.from_folder, self.verify):
            action.setEnabled(idle)
        for action in (self.daily_now, self.off):
            action.setEnabled(idle and bool(folder))
        self.stop.setVisible(not idle)
        if keeper.running:
            headline, lines = Headline("neutral", _doing(keeper.running.chore), symbol="save"), []
        elif keeper.finished:
            headline, lines = _outcome(keeper.finished), _details(keeper.finished)
        else:
            advice = tr("Results and findings appear here.")
            headline, lines = Headline("neutral", tr("Backup"), advice, "save"), []
        self.banner.announce(headline)
        self.report.setPlainText("\n\n".join(lines))

    def _choose_daily(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Daily backup")):
            self.keeper.choose_daily(Path(name))

    def _back_up(self) -> None:
        name = f"HerbScope-{now():%Y-%m-%d}.zip"
        if path := ask_where(self, tr("Back up to a file…"), name, {"ZIP (*.zip)": ".zip"}):
            self.keeper.back_up(path)

    def _restore_file(self) -> None:
        kinds = f"{tr('Backup')} (*.zip *.json);;{tr('All files')} (*)"
        self._restore(QFileDialog.getOpenFileName(self, tr("Restore a backup"), "", kinds)[0])

    def _restore_folder(self) -> None:
        daily = self._desk.station.settings.backup_folder
        self._restore(QFileDialog.getExistingDirectory(self, tr("Restore a backup"), daily))

    def _restore(self, name: str) -> None:
        if name:
            RestoreDialog(self.window(), self.keeper, Path(name)).show()


def _card(title: str, *parts: Part) -> QWidget:
    return frame(column(label(title, "name"), *parts, margin=14))


def _doing(chore: Chore) -> str:
    return {Chore.RESTORE: tr("Restoring…"), Chore.VERIFY: tr("Verifying…")}.get(chore, tr("Backing up…"))


def _outcome(errand: Errand) -> Headline:
    if errand.error:
        failures = {Chore.RESTORE: tr("Not restored"), Chore.VERIFY: tr("Not verified")}
        return Headline("unsure" if errand.stopped else "bad", failures.get(errand.chore, tr("Not backed up")))
    found = tr("Findings: {count}", count=errand.found)
    if errand.chore is Chore.VERIFY:
        return Headline("bad", found) if errand.found else Headline("good", tr("The records are intact"))
    title = tr("Restored") if errand.chore is Chore.RESTORE else tr("Backed up")
    return Headline("unsure", title, found) if errand.found else Headline("good", title)


def _details(errand: Errand) -> list[str]:
    if errand.error:
        lines = [explain(errand.error)]
    elif errand.chore is Chore.VERIFY:
        lines = [tr("Chain head: {head}", head=errand.answer)]
    elif errand.chore is Chore.RESTORE:
        lines = [tr("What it replaced is kept in {name}", name=errand.answer.path)]
    else:
        lines = [str(errand.answer.path), tr("Chain head: {head}", head=errand.answer.head)]
    lines += map(explain, errand.findings)
    if more := errand.found - len(errand.findings):
        lines.append(tr("And {count} more, which this command lists: herbscope records verify", count=more))
    return lines
