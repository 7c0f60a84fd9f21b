"""The one place that knows where shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and an installer carry these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
MODELS = _ROOT / "models"
BACKBONES, NOTICES = _ROOT / "backbones", _ROOT.parent / "THIRD-PARTY.txt"  # Only an installer brings these.
FONT = RESOURCES / "fonts" / "HerbScopeSans.otf"
