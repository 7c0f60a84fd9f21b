"""Where the station keeps its data, and the choices that it remembers."""

import getpass
import json
import logging
import os
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from platformdirs import user_data_path

from herbscope.core.files import write_whole
from herbscope.records.folder import SETTINGS_FILE

log = logging.getLogger(__name__)


def data_home() -> Path:
    return (
        Path(os.environ.get("HERBSCOPE_HOME") or user_data_path("HerbScope", appauthor=False)).expanduser().absolute()
    )


@dataclass(frozen=True)
class Settings:
    operator: str = field(default_factory=getpass.getuser)
    language: str = ""  # "zh" or "en"; empty follows the system.
    theme: str = ""  # "light" or "dark"; empty follows the system.
    window: str = ""  # Its place and size, as Qt stores them.
    camera_id: str = ""  # Empty takes the first camera; "none" takes none.
    camera_name: str = ""
    backup_folder: str = ""  # Where the daily backup goes; empty makes none.
    variety_set: str = ""
    training_folder: str = ""  # With the next two, so that a stopped run is easy to resume.
    training_method: str = ""
    training_minutes: str = ""

    @classmethod
    def read(cls, home: Path) -> Settings:
        try:
            stored = dict(json.loads((home / SETTINGS_FILE).read_bytes()))
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError, TypeError) as error:
            log.warning("%s cannot be read (%s); the default settings apply.", home / SETTINGS_FILE, error)
            return cls()
        return cls(**{one.name: stored[one.name] for one in fields(cls) if isinstance(stored.get(one.name), str)})

    def write(self, home: Path) -> None:
        write_whole(home / SETTINGS_FILE, json.dumps(asdict(self), ensure_ascii=False, indent=2).encode())
