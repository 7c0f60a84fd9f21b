"""The two baselines that are no networks. Their weights are their training features, from which they refit."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import torch
from skimage.feature import hog
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from torch import Tensor, nn

from herbscope.vision.published.inputs import stretched


class Shallow(nn.Module):
    def __init__(self, describe: Callable[[np.ndarray], np.ndarray], estimator: Callable[[int], Any]) -> None:
        super().__init__()
        self._describe, self._new_estimator = describe, estimator

    def _features(self, images: np.ndarray) -> np.ndarray:
        return np.stack([self._describe(image) for image in images]).astype(np.float16).astype(np.float32)

    def learn(self, images: np.ndarray, targets: list[int]) -> None:
        self.restore({"features": torch.from_numpy(self._features(images)), "targets": torch.tensor(targets)})

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        for name, tensor in tensors.items():
            self.register_buffer(name, tensor)
        features, targets = tensors["features"].float().numpy(), tensors["targets"].numpy()
        self._estimator = self._new_estimator(len(targets)).fit(features, targets)

    def forward(self, images: Tensor) -> Tensor:
        """Logits."""
        features = self._features(images.cpu().numpy())
        if isinstance(self._estimator, KNeighborsClassifier):
            return torch.from_numpy(self._estimator.predict_proba(features)).clamp(min=1e-9).log()
        margins = self._estimator.decision_function(features)
        return torch.from_numpy(margins if margins.ndim == 2 else np.column_stack([-margins, margins]))


def knn() -> Shallow:
    return Shallow(
        lambda image: stretched(image, 32).ravel() / 255,
        lambda examples: KNeighborsClassifier(min(5, examples), weights="distance"),
    )


def hog_svm() -> Shallow:
    return Shallow(
        lambda image: hog(stretched(image, 128), pixels_per_cell=(16, 16), cells_per_block=(2, 2), channel_axis=-1),
        lambda examples: SVC(C=10),
    )
