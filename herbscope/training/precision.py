"""Average precision, by pycocotools."""

import contextlib
import io

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from herbscope.core.geometry import Box
from herbscope.vision.detector import Detection


def average_precision(truths: list[list[Box]], found: list[list[Detection]]) -> float:
    """COCO's AP at an IoU of 0.5."""

    def entry(image: int, box: Box) -> dict[str, object]:
        return {"image_id": image, "category_id": 1, "bbox": [box.x1, box.y1, box.width, box.height], "area": box.area}

    marks = [entry(image, box) for image, boxes in enumerate(truths) for box in boxes]
    results = [entry(image, one.box) | {"score": one.score} for image, ones in enumerate(found) for one in ones]
    if not results:
        return 0
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = {
            "info": {},
            "images": [{"id": image} for image in range(len(truths))],
            "categories": [{"id": 1}],
            "annotations": [mark | {"id": number, "iscrowd": 0} for number, mark in enumerate(marks, 1)],
        }
        truth.createIndex()
        judge = COCOeval(truth, truth.loadRes(results), "bbox")
        judge.evaluate()
        judge.accumulate()
    return round(float(judge.eval["precision"][0, :, 0, 0, -1].mean()), 3)
