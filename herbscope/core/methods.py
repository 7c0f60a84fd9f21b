"""The methods that can be trained, for a window that must not load torch to list them."""

from herbscope.core.card import Kind

PUBLISHED = {
    "convformer": Kind.CLASSIFY,
    "densenet201": Kind.CLASSIFY,
    "ssd300": Kind.DETECT,
    "fcn-dcn": Kind.SEGMENT,
    "jujube-fusion": Kind.FUSE,
}
TRANSFERRING = "convformer-frozen", "convformer-tuned"  # They must start from a model trained earlier.
_OTHERS = {
    Kind.CLASSIFY: (
        *TRANSFERRING,
        *("knn", "hog-svm", "resnet50", "googlenet", "mobilenet", "vgg16", "alexnet"),
        *("densenet201-max", "densenet121", "resnet152", "wide-resnet50"),
    ),
    Kind.SEGMENT: ("fcn", "unet", "pspnet", "deeplabv3", "deeplabv3plus"),
    Kind.FUSE: (
        *("jujube-frozen", "jujube-fruit", "jujube-leaf", "jujube-texture"),
        *("jujube-fruit-leaf", "jujube-fruit-texture", "jujube-leaf-texture", "jujube-vgg16", "jujube-alexnet"),
    ),
}
KINDS = PUBLISHED | {name: kind for kind, names in _OTHERS.items() for name in names}
