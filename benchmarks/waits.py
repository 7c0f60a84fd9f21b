"""Times what else users wait for, small and large, from start to exit: python -m benchmarks.waits DATA"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.counter import lesson_folder, phone_photos, python
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.training.cutouts import cut_pieces
from herbscope.training.trial_scenes import spread_out


def main(data: Path, work: Path) -> None:
    def wait(name: str, *command: object, home: str = "home") -> None:
        start = time.perf_counter()
        peak = python(work / home, "-m", "benchmarks.memory", *command).split()[-1]
        print(f"| {name} | {time.perf_counter() - start:.1f} s | {peak} MB |", flush=True)

    print("| Command | Takes | Peak memory |\n|---|---|---|")
    phone, lesson, trays = phone_photos(data, work, 20), lesson_folder(data, work), datasets.trays(data, "test")
    wait("`teach`, one photo", "teach", "--herb", "枸杞子", datasets.herb_photos(data, "train")[0].path)
    wait(f"`teach`, {len(list(lesson.glob('*.xml')))} boxed trays", "teach", lesson)
    wait("`identify`, one photo of 12 MP", "identify", phone[0])
    wait("`identify`, 20 of them", "identify", *phone)
    for suffix in ("jpg", "png"):
        huge = Image.open(trays[0].path).resize((16320, 12240), Image.Resampling.NEAREST)
        huge.save(path := work / f"huge.{suffix}", compress_level=1)
        wait(f"`identify`, two {suffix.upper()} photos of 200 MP", "identify", path, path)
    marked = next(one for one in datasets.piece_photos(data, "test") if one.path.parent.name == "jujubes")
    pieces = cut_pieces(load_photo(marked.path).pixels, marked)
    for count in (30, 300):
        scene, _ = spread_out(np.random.default_rng(0), (pieces * count)[:count])
        Image.fromarray(scene.pixels).save(path := work / "pieces.jpg", quality=92)
        wait(f"`identify --pieces`, {count} pieces", "identify", "--pieces", path)
    prescription = " ".join(f"{herb}10g" for herb, _ in trays[0].named_boxes)
    wait("`check`, no photo", "check", prescription)
    wait("`check`, one tray of 12 MP", "check", prescription, phone[0])
    wait("`vial`, one photo", "vial", datasets.vial_photos(data, "test")[0].path)
    wait("`library export`", "library", "export", work / "herbs.herblib")
    wait("`library import`, at a new station", "library", "import", work / "herbs.herblib", home="other")
    for herb in {one.herb for one in datasets.herb_photos(data, "val")}:
        (folder := work / "epoch" / herb).mkdir(parents=True)
        for one in [one for one in datasets.herb_photos(data, "train") if one.herb == herb][:10]:
            shutil.copy(one.path, folder)
    wait("`train convformer`, one epoch on 310 photos", "train", "convformer", work / "epoch", "--epochs", 1)
    piles = [work / f"pile-{number}.jpg" for number in range(len(trays))]
    for path, tray in zip(piles, trays, strict=True):
        Image.fromarray(load_photo(tray.path).crop(tray.boxes[0].grown(0.3))).save(path, quality=92)
    for records in (30, 2230):
        if records > 30:
            wait("`identify`, 200 photos of one pile", "identify", *piles * 10)
            wait("`identify`, 2,000 of them", "identify", *piles * 100)
        wait(f"`records list`, {records} records", "records", "list")
        wait("`records report`", "records", "report", 2, work / f"{records}.pdf")
        wait("`records export`", "records", "export", work / f"{records}.xlsx")
        wait("`records backup`", "records", "backup", work / f"{records}.zip")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
