from string import Formatter

from PySide6.QtCore import QCoreApplication

from herbscope.ui.language import CONTEXT, use_language
from tools.translations import QT_LACKS, texts_in_use, translated


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_a_compiled_chinese_translation(qapp):
    chinese = translated()
    contexts = dict.fromkeys(texts_in_use(), CONTEXT) | {text: name for name in QT_LACKS for text in QT_LACKS[name]}
    assert set(chinese) == set(contexts), "run python -m tools.translations"
    use_language("zh")
    try:
        for english, wanted in chinese.items():
            assert QCoreApplication.translate(contexts[english], english) == wanted != ""
            assert placeholders(wanted) == placeholders(english)
    finally:
        use_language("en")
