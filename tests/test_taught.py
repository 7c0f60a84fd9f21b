"""The rule for taught herbs, on made-up looks, with the shipped calibration."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.card import LIBRARY, ModelCard
from herbscope.core.library import Readiness
from herbscope.core.locations import MODELS
from herbscope.training.teaching import Pile, library_of
from herbscope.vision.counter import OVERLAP, TILE, tile_spans
from herbscope.vision.look import GRAIN_SIZE, SHADES_SIZE, SHAPE_SIZE, SKETCH_SIZE, Look, twins, unit
from herbscope.vision.pieces import odd_ones, piece_similarity
from herbscope.vision.survey import survey
from herbscope.vision.taught import Rule

RULE = Rule.of(ModelCard.read(MODELS / LIBRARY))


class Shop:
    """Herbs that share a little of their look, as on one counter, and piles that vary around each."""

    def __init__(self):
        self.rng = np.random.default_rng(0)

    def look(self, herb, spots_of=None):
        def around(number, size, shape=()):
            shared, own = (unit(np.random.default_rng(seed).normal(size=size)) for seed in (10**6, number))
            return unit(0.5 * shared + own + 0.55 * unit(self.rng.normal(size=(*shape, size)))).astype(np.float32)

        grains = np.vstack([around(one, GRAIN_SIZE, (6,)) for one in (herb, herb if spots_of is None else spots_of)])
        shades = np.random.default_rng(herb).normal(0, 0.25, SHADES_SIZE) + self.rng.normal(0, 0.04, SHADES_SIZE)
        return Look(
            around(herb, SHAPE_SIZE),
            np.float32(shades),
            unit(self.rng.normal(size=SKETCH_SIZE)),
            np.hstack([grains, np.zeros((12, 3), np.float32)]),
        )

    def piles(self, herbs, references):
        return [Pile(str(herb), "", self.look(herb)) for herb in range(herbs) for _ in range(references)]


def best(taught, look):
    return next(iter(taught.guess(look).items()))


@pytest.mark.parametrize(("herbs", "references"), [(1, 1), (2, 1), (2, 50), (15, 5), (600, 1), (600, 5)])
def test_the_rule_holds_for_any_size_of_library(herbs, references):
    shop = Shop()
    taught = library_of(RULE, shop.piles(herbs, references))
    for herb in range(min(herbs, 5)):
        name, guess = best(taught, shop.look(herb))
        assert (name, guess.backed, guess.chance > 0.9) == (str(herb), True, True)
        assert taught.references[guess.reference - 1].herb == name
        _, stranger = best(taught, shop.look(1000 + herb))
        assert (stranger.backed, stranger.chance < 0.5) == (False, True)


def test_a_herb_may_come_in_two_cuts():
    shop = Shop()
    taught = library_of(RULE, [*shop.piles(5, 20), *(Pile("0", "", shop.look(99)) for _ in range(3))])
    assert [(name, guess.backed) for name, guess in (best(taught, shop.look(cut)) for cut in (0, 99))] == [
        ("0", True)
    ] * 2


@pytest.mark.parametrize("guest", [1, 1000])
def test_spots_of_another_herb_make_a_pile_mixed(guest):
    shop = Shop()
    taught = library_of(RULE, shop.piles(5, 5))
    assert best(taught, shop.look(0))[1].mixture < min(RULE.mixture_bars)
    assert best(taught, shop.look(0, spots_of=guest))[1].mixture > max(RULE.mixture_bars)


def test_herbs_that_cannot_be_told_apart_are_reported_and_never_backed():
    shop = Shop()
    taught = library_of(RULE, [*shop.piles(3, 5), *(Pile("twin", "", shop.look(0)) for _ in range(5))])
    assert {herb.name: herb.confused_with for herb in survey(taught)} == {
        "0": ("twin",),
        "1": (),
        "2": (),
        "twin": ("0",),
    }
    assert not any(best(taught, shop.look(0))[1].backed for _ in range(10))


def test_the_survey_finds_a_mislabel_and_unready_herbs():
    shop = Shop()
    odd = [Pile("1", "", shop.look(0)), Pile("2", "", shop.look(8)), Pile("few", "", shop.look(7))]
    herbs = survey(library_of(RULE, [*shop.piles(3, 5), *odd, *(Pile("any", "", shop.look(50 + n)) for n in range(4))]))
    assert {herb.name: herb.suspects for herb in herbs if herb.suspects} == {"1": {16: "0"}, "2": {17: ""}}
    assert [herb.readiness for herb in herbs[2:]] == [Readiness.READY, Readiness.FEW, Readiness.VARIED]


def test_a_look_survives_storing_and_is_its_own_twin():
    shop = Shop()
    look = shop.look(0)
    stored = Look.checked(look.to_bytes())
    assert stored.to_bytes() == look.to_bytes()
    assert list(twins([look, shop.look(0), stored], 1)) == [[], [0]]


@given(st.binary(max_size=40), st.integers(0, 3662))
def test_a_look_of_the_wrong_length_is_refused(tail, length):
    data = Shop().look(0).to_bytes()
    if length + len(tail) != len(data):
        with pytest.raises(ValueError, match=r"malformed|size|reshape"):
            Look.checked(data[:length] + tail)


@pytest.mark.parametrize(("hosts", "guests"), [(1, 0), (2, 0), (2, 1), (30, 0), (30, 1), (6, 5)])
def test_the_minority_of_pieces_is_odd(hosts, guests):
    shop = Shop()
    looks = [shop.look(0) for _ in range(hosts)] + [shop.look(1) for _ in range(guests)]
    assert odd_ones(piece_similarity(looks)).tolist() == [False] * hosts + [True] * guests


@given(st.integers(2, 200).map(lambda cells: cells * 32))
def test_tiles_answer_for_every_pixel_once_and_away_from_their_edges(length):
    spans = tile_spans(length)
    assert [0, *(end for _, _, end in spans)] == [*(begin for _, begin, _ in spans), length]
    for start, begin, end in spans:
        assert start + min(TILE, length) <= length
        assert begin == 0 or begin - start >= OVERLAP / 2 - 1
        assert end == length or start + TILE - end >= OVERLAP / 2 - 1
