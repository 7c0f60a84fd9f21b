"""Translation. All texts share one Qt Linguist context and are keyed by their English wording."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QComboBox

from herbscope.core.errors import StationError
from herbscope.core.locations import RESOURCES
from herbscope.station.error_log import unexpected
from herbscope.ui.widgets import picker

CONTEXT = "HerbScope"
LANGUAGES = {"zh": "简体中文", "en": "English"}
LANGUAGE_LABEL = "语言 / Language"
_installed: list[QTranslator] = []


def tr(text: str, /, **details: object) -> str:
    return QCoreApplication.translate(CONTEXT, text).format(**details)


def explain(error: BaseException) -> str:
    if isinstance(error, StationError):
        details = {name: explain(one) if isinstance(one, StationError) else one for name, one in error.details.items()}
        return tr(error.template, **details)
    return explain(unexpected())


def resolve(language: str) -> str:
    if language in LANGUAGES:
        return language
    return "zh" if QLocale.system().language() == QLocale.Language.Chinese else "en"


def language_picker(language: str, choose: Callable[[str], object]) -> QComboBox:
    return picker(LANGUAGES, resolve(language), choose)


def is_chinese() -> bool:
    return bool(_installed)


def use_language(language: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if resolve(language) == "zh":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_zh_CN", qt_folder), ("herbscope_zh_CN", str(RESOURCES / "translations"))):
            _installed.append(QTranslator())
            _installed[-1].load(name, folder)
            QCoreApplication.installTranslator(_installed[-1])
