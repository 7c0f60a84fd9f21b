"""Watches the system calls of the whole product, its native libraries and its other processes included."""

import json
import re
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
AT_THE_WINDOW = """
from PySide6.QtCore import QTimer
from herbscope.cli.main import main
from herbscope.core.findings import Task
from herbscope.station.inputs import sample_photo
from herbscope.station.settings import Settings, data_home
from herbscope.ui.window import PAGES, MainWindow

def visit(window):
    window.desk.record_saved.connect(lambda record: print("logged") or window._app.exit())
    window.herbs.sources.open_paths([sample_photo(Task.PILES)])
    for attribute, *_ in PAGES:
        window.show_page(getattr(window, attribute))

Settings(operator="QC-01").write(data_home())
MainWindow.import_pages = visit
raise SystemExit(main([]))
"""


@pytest.fixture
def watched(tmp_path):
    def run(*arguments):
        strace = "strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg,listen"
        command = [*strace, "--decode-fds=socket", "--output", tmp_path / "calls", sys.executable, *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False)
        if "PTRACE" in done.stderr or "ptrace" in done.stderr:
            pytest.skip("this machine allows no tracing")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout, re.findall(r".*(?:AF_INET|<TCP|<UDP).*", (tmp_path / "calls").read_text())

    return run


def test_the_watch_sees_a_connection(watched):
    talk = "import socket as s; server = s.create_server(('127.0.0.1', 0)); s.create_connection(server.getsockname())"
    assert any("connect" in call for call in watched("-c", talk)[1])


def test_the_self_test_passes_with_no_connection_and_leaves_the_data_folder_alone(watched, home):
    from herbscope.ui.upkeep.self_test import CHECKS

    output, calls = watched("-m", "herbscope", "self-test", "--json")
    assert [(line["check"], line["ok"]) for line in map(json.loads, output.splitlines())] == [(n, True) for n in CHECKS]
    assert (calls, [path.name for path in home.glob("*") if path.name != "logs"]) == ([], [])


def test_the_window_opens_no_connection(watched):
    assert watched("-c", AT_THE_WINDOW) == ("logged\n", [])
