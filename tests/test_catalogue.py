import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.pharmacy import catalogue
from herbscope.pharmacy.spelling import tidy


@pytest.mark.parametrize(
    "written", ["甘草", " 甘　草 ", "Gan Cao", "gāncǎo", "ｇａｎｃａｏ", "glycyrrhizae radix et rhizoma"]
)
def test_names_as_people_type_them(written):
    assert catalogue.standard_name(written) == "甘草"


@pytest.mark.parametrize("written", ["炙甘草", "生半夏", "hq", "甘", "da ji", "甘草?", "甘草/黄芪"])
def test_a_name_is_never_guessed(written):
    assert catalogue.standard_name(written) == written


@given(st.text(max_size=12))
def test_any_text_gives_a_herb_or_itself(text):
    assert catalogue.standard_name(text) in {*catalogue.herbs(), tidy(text)}


def test_search_by_initials():
    assert {"黄芪", "黄芩"} <= {herb.name for herb in catalogue.search("hq")[:3]}


def test_every_herb_of_the_library_has_pinyin_and_latin(inspector):
    herbs = [catalogue.describe(name) for name in inspector.library.card.labels]
    assert all(herb.latin and len(herb.pinyin.split()) == len(herb.name) for herb in herbs)
