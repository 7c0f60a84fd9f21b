"""The ImageNet weights that the papers start from, and the scaling that those weights expect."""

from collections.abc import Mapping

from torch import Tensor, nn

from herbscope.vision.backbone_store import Backbone

type Weights = Mapping[str, Tensor] | None  # None leaves a network at its random start.


def _timm(name: str, revision: str, sha256: str, size: int) -> Backbone:
    return Backbone(f"timm/{name}", revision, "model.safetensors", sha256, size)


DENSENET121 = _timm(
    "densenet121.tv_in1k",
    "f0d0f2698a02cb133b09d48396db6e1e46fe9f3b",
    "c894c6d9caa317a8ca1942986dee7a16a86c77734a4d691d2abe05389cfef358",
    32334434,
)
DENSENET201 = _timm(
    "densenet201.tv_in1k",
    "8d2e0f14ef7363343a1a15d6535db01e161ab3a9",
    "0f5db56213cd09ba5b4c53ddcdab0ae1c9a11bbd8fc07f0da71b0c099b2fd971",
    81113690,
)
MOBILENET = _timm(
    "mobilenetv3_large_100.ra_in1k",
    "96f46a1c52932f27492dff66c72378eb99b443a7",
    "f425af34cc1cead2b5d6211f789a1f30b94835dc32f9c0fcc5a916e4fd2dde85",
    22058321,
)
RESNET18 = _timm(
    "resnet18.tv_in1k",
    "bbd144b3e5565108aad885f145491d11bc6ce807",
    "694f673df6520a3158624e8a89af086f59923ee4cd7436fe5bc3bc71d295ad81",
    46807446,
)
RESNET50 = _timm(
    "resnet50.tv_in1k",
    "78f3ecfdb38e06d9b8397f662e7ab8fee96026fa",
    "5d061a3c593d795bfe682d9b152bafbcf550579873492def3515b46db1189888",
    102469840,
)
VGG16 = _timm(
    "vgg16.tv_in1k",
    "b8d8aa2dd860af9233c8c67385a8097fd6c35d3f",
    "57b026918159a6bf9faf8405c3a551903768e7138989d9c6224a14227203fad8",
    553432986,
)
WIDE_RESNET50 = _timm(
    "wide_resnet50_2.racm_in1k",
    "30f73aceaaa1911830a9795b83ab1908dba18719",
    "03b71d65fb2c73bb0de079a1781009f27a782ec481d2f64ab3bde9b1cdec3000",
    275835296,
)


def started[Part: nn.Module](part: Part, weights: Weights) -> Part:
    """Every tensor of `part` must be among the weights; the rest of them, such as ImageNet's head, is not used."""
    if weights is not None:
        part.load_state_dict({name: weights[name] for name in part.state_dict()})
    return part
