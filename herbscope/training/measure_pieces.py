"""Measures counting, and the flags on odd and blemished pieces."""

from herbscope.core.findings import Flag, Item, Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.training.cutouts import cut_pieces
from herbscope.training.evaluation import average_precision
from herbscope.training.figures import Figures, rate
from herbscope.training.painting import pick
from herbscope.training.trial import Trial
from herbscope.training.trial_scenes import spread_out
from herbscope.vision.counter import find_pieces

CROWDS = 50, 150, 300
HOSTS, GUESTS = 14, 2


def _photos(trial: Trial) -> list[datasets.BoxedPhoto]:
    return [photo for photo in datasets.piece_photos(trial.data, trial.split) if photo.complete]


def _kind(photo: datasets.BoxedPhoto) -> str:
    return photo.path.stem.partition("-")[0] if photo.path.parent.name == "grid" else photo.path.parent.name


def measure_counting(trial: Trial) -> Figures:
    rng, photos, detector = trial.rng(), _photos(trial), trial.inspector.detector
    found, crowds = [], []
    for number, marked in enumerate(photos):
        photo = load_photo(marked.path)
        found.append(find_pieces(detector, photo))
        if pieces := cut_pieces(photo.pixels, marked):
            scene, boxes = spread_out(rng, [pick(rng, pieces) for _ in range(CROWDS[number % len(CROWDS)])])
            crowds.append(len(find_pieces(detector, scene)) == len(boxes))
    exact = [len(ones) == len(photo.boxes) for ones, photo in zip(found, photos, strict=True)]
    return {
        "Pieces, AP50": average_precision([photo.boxes for photo in photos], found),
        "Piece photos with the exact count": rate(exact),
        "Composed photos of 50 to 300 pieces with the exact count": rate(crowds),
    }


def measure_flags(trial: Trial) -> Figures:
    def flagged(photo: Photo, boxes: list[Box], flag: Flag) -> list[bool]:
        items: tuple[Item, ...] = trial.inspector.inspect(photo, Task.PIECES).items
        return [any(flag in item.flags and item.box.iou(box) > 0.3 for item in items) for box in boxes]

    rng, odd, usual = trial.rng(), [], []
    blemished: list[bool] = []
    sound: list[bool] = []
    # A bean photo may hold several kinds of bean, so beans play only the stranger.
    kinds = [(_kind(one), cut) for one in _photos(trial) if (cut := cut_pieces(load_photo(one.path).pixels, one))]
    for kind, pieces in (pair for pair in kinds if pair[0] != "beans" and len(pair[1]) > 4):
        guests = [pick(rng, pick(rng, [cut for other, cut in kinds if other != kind])) for _ in range(GUESTS)]
        flags = flagged(*spread_out(rng, [*(pieces * HOSTS)[:HOSTS], *guests]), Flag.ODD)
        odd += flags[HOSTS:]
    for marked in (one for one in _photos(trial) if _kind(one) not in ("beans", "jujubes")):
        usual += flagged(load_photo(marked.path), marked.boxes, Flag.ODD)
    for marked, flaws in datasets.jujubes(trial.data, trial.split):
        for flag, flaw in zip(flagged(load_photo(marked.path), marked.boxes, Flag.BLEMISHED), flaws, strict=True):
            (blemished if flaw else sound).append(flag)
    return {
        "Strange pieces flagged": rate(odd),
        "Usual pieces flagged": rate(usual),
        "Blemished jujubes flagged": rate(blemished),
        "Sound jujubes flagged": rate(sound),
    }
