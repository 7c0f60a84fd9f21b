import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SCRIPT = """
from herbscope.cli.main import main
from herbscope.core.locations import MODELS
print(MODELS)
main(["sample", "."])
main(["identify", "generated-tray.jpg", "--annotate", ".", "--json"])
"""


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, env=environment, capture_output=True, check=True)
    models, *_, result = run.stdout.decode().splitlines()
    assert Path(models) == tmp_path / "site" / "herbscope" / "models"
    assert len(json.loads(result)["items"]) == 4
    assert (tmp_path / "generated-tray-record-1.jpg").exists()
