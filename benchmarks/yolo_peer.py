"""YOLO11n at 640 px on its fastest CPU runtime. Ultralytics is AGPL, so this runs in an environment of its own.

For each line of input, the name of a file of frames, it prints the seconds that they took, and the runtime.
"""

import os
import sys
import time
from contextlib import redirect_stdout

# All three runtimes would otherwise send usage data.
os.environ |= {"CI": "true", "YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "false", "ORT_DISABLE_TELEMETRY": "1"}
os.environ |= {"YOLO_VERBOSE": "false", "YOLO_CONFIG_DIR": "."}

import numpy as np
from ultralytics import YOLO


def seconds(model: YOLO, frames: np.ndarray, size: tuple[int, int]) -> float:
    start = time.perf_counter()
    for frame in frames:
        model.predict(frame, imgsz=size, device="cpu", verbose=False)
    return time.perf_counter() - start


def fastest(frames: np.ndarray, size: tuple[int, int]) -> tuple[str, YOLO]:
    rivals = {"torch": YOLO("yolo11n.yaml")}
    for runtime in ("onnx", "openvino"):
        rivals[runtime] = YOLO(YOLO("yolo11n.yaml").export(format=runtime, imgsz=size), "detect")
    return min(rivals.items(), key=lambda rival: min(seconds(rival[1], frames[:1], size) for _ in range(12)))


def serve() -> None:
    chosen = {}
    for line in sys.stdin:
        frames = np.load(line.strip())
        height, width = (-(-side * 640 // max(frames.shape[1:3]) // 32) * 32 for side in frames.shape[1:3])
        with redirect_stdout(sys.stderr):
            if (size := (height, width)) not in chosen:
                chosen[size] = fastest(frames, size)
            runtime, model = chosen[size]
            taken = seconds(model, frames, size)
        print(taken, runtime, flush=True)


if __name__ == "__main__":
    serve()
