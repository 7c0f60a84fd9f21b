"""One rendered rig, for tests of what is done with vials."""

import numpy as np

from herbscope.training.rigs import rig_photo

RIG = 5
MASSES = (10, 15, 21, 28, 36, 45)


def shot(mg, **options):
    return rig_photo(RIG, np.random.default_rng(round(mg * 10)), mg, **options)
