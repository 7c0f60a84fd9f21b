"""The table of methods: the five papers, their variants, and the baselines that they compare with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from torch import nn

from herbscope.core.card import Kind
from herbscope.core.errors import StationError
from herbscope.core.variety import View
from herbscope.training.schedules import constant, cosine, plateau, polynomial, warm_cosine
from herbscope.training.workshop.augment import shear_zoom_and_turn
from herbscope.training.workshop.recipe import Recipe, adam, sgd
from herbscope.training.workshop.shallow import hog_svm, knn
from herbscope.vision.backbone_store import Backbone
from herbscope.vision.published import imagenet
from herbscope.vision.published.classifiers import Classifier, Fusion
from herbscope.vision.published.convformer import ConvFormer
from herbscope.vision.published.imagenet import Weights
from herbscope.vision.published.segmenters import FcnDcn, LibrarySegmenter, PlainFcn
from herbscope.vision.published.ssd300 import ssd300

Build = Callable[[int, Weights], nn.Module]

CONVFORMER = Recipe(224, (7, 2, 1), adam, 1e-4, 16, cosine, epochs=100, patience=30)
DENSENET = Recipe(224, (70, 15, 15), adam, 5e-4, 16, plateau, epochs=50, patience=10, augment=shear_zoom_and_turn)
SSD = Recipe(300, (6, 2, 2), adam, 2e-4, 8, warm_cosine, steps=3000, most_reviews=30)
FCN = Recipe(500, (6, 2, 2), sgd, 5e-3, 4, polynomial, steps=20000, most_reviews=20)
JUJUBE = Recipe(224, (68, 12, 20), sgd, 1e-3, 16, constant, epochs=35, repeats=9, patience=10)
SWEEP_RATES, SWEEP_BATCHES = (0.1, 0.01, 0.001, 0.0001), (4, 8, 16, 32, 64, 128, 256)


@dataclass(frozen=True)
class Method:
    kind: Kind
    architecture: str
    build: Build
    recipe: Recipe
    backbone: Backbone | None = None
    views: Sequence[str] = ()  # The branches of a fusion.
    transfers: bool = False  # Whether it must start from a model trained earlier.
    frozen: bool = False  # Whether only the last layer learns.


def _own(architecture: str, build: Callable[[int], nn.Module]) -> Method:
    return Method(Kind.CLASSIFY, architecture, lambda classes, weights: build(classes), CONVFORMER)


def _stock(name: str, recipe: Recipe, backbone: Backbone | None = None, pooling: str = "avg") -> Method:
    dropout = 0.5 if recipe is DENSENET else 0
    build = partial(Classifier, name=name, pooling=pooling, dropout=dropout)
    return Method(Kind.CLASSIFY, f"{name}, {pooling} pooling, dropout {dropout}", build, recipe, backbone)


def _fusion(*views: str, name: str = "resnet18", backbone: Backbone | None = imagenet.RESNET18) -> Method:
    build = partial(Fusion, name=name, views=views)
    return Method(Kind.FUSE, f"{name} branches for {', '.join(views)}", build, JUJUBE, backbone, views)


def _segmenter(name: str, build: Build | None = None) -> Method:
    build = build or partial(LibrarySegmenter, name=name)
    return Method(Kind.SEGMENT, f"{name} on resnet50", build, FCN, imagenet.RESNET50)


METHODS = {
    "convformer": _own("ConvFormer", ConvFormer),
    "convformer-frozen": replace(_own("ConvFormer", ConvFormer), transfers=True, frozen=True),
    "convformer-tuned": replace(_own("ConvFormer", ConvFormer), transfers=True),
    "knn": _own("Five nearest neighbours on 32 × 32 pixels", lambda classes: knn()),
    "hog-svm": _own("HOG and an SVM with a Gaussian kernel", lambda classes: hog_svm()),
    "resnet50": _stock("resnet50", CONVFORMER, imagenet.RESNET50),
    "googlenet": _stock("googlenet", CONVFORMER),
    "mobilenet": _stock("mobilenetv3_large_100", CONVFORMER, imagenet.MOBILENET),
    "vgg16": _stock("vgg16", CONVFORMER, imagenet.VGG16),
    "alexnet": _stock("alexnet", CONVFORMER),
    "densenet201": _stock("densenet201", DENSENET, imagenet.DENSENET201),
    "densenet201-max": _stock("densenet201", DENSENET, imagenet.DENSENET201, "max"),
    "densenet121": _stock("densenet121", DENSENET, imagenet.DENSENET121),
    "resnet152": _stock("resnet152", DENSENET),
    "wide-resnet50": _stock("wide_resnet50_2", DENSENET, imagenet.WIDE_RESNET50),
    "ssd300": Method(Kind.DETECT, "SSD300 on vgg16", ssd300, SSD, imagenet.VGG16),
    "fcn-dcn": _segmenter("FCN with DCNv2", FcnDcn),
    "fcn": _segmenter("FCN", PlainFcn),
    "unet": _segmenter("unet"),
    "pspnet": _segmenter("pspnet"),
    "deeplabv3": _segmenter("deeplabv3"),
    "deeplabv3plus": _segmenter("deeplabv3plus"),
    "jujube-fusion": _fusion(*View),
    "jujube-frozen": replace(_fusion(*View), frozen=True),
    "jujube-fruit": _fusion(View.FRUIT),
    "jujube-leaf": _fusion(View.LEAF),
    "jujube-texture": _fusion(View.TEXTURE),
    "jujube-fruit-leaf": _fusion(View.FRUIT, View.LEAF),
    "jujube-fruit-texture": _fusion(View.FRUIT, View.TEXTURE),
    "jujube-leaf-texture": _fusion(View.LEAF, View.TEXTURE),
    "jujube-vgg16": _fusion(*View, name="vgg16", backbone=imagenet.VGG16),
    "jujube-alexnet": _fusion(*View, name="alexnet", backbone=None),
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise StationError("There is no method {name}. Choose from: {names}", name=name, names=", ".join(METHODS))
    return METHODS[name]
