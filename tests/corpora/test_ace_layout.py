import pytest

from crossree_allennlp.corpora.ace import find_ace_files
from crossree_allennlp.utils.errors import InputError
from tests.corpora.ace_files import Apf


def write(root, *paths):
    for path in paths:
        Apf("text").write((root / path).parent, (root / path).name)


@pytest.fixture
def release(tmp_path):
    data = tmp_path / "ace_2005_td_v7" / "data"
    for name in ("fp1", "fp2", "adj"):
        write(data, f"English/nw/{name}/CNN_0403.1600.00-1", f"Arabic/wl/{name}/A", f"Chinese/bn/{name}/C")
    write(data, "English/nw/timex2norm/CNN_0403.1600.00-1", "English/un/timex2norm/alt.corel")
    write(data, "English/nw/fp1/UNFINISHED", "Arabic/wl/fp2/UNFINISHED", "Arabic/wl/adj/._A")
    for name in ("A.ag.xml", "A.apf.xml.score", "A.tab"):
        (data / "Arabic/wl/adj" / name).touch()
    return data


def test_one_pass_of_each_language(release, caplog):
    actual = find_ace_files(str(release.parent))
    assert {
        name: (file.lang, file.apf.parent.name, file.source.parent.name) for name, file in actual.items()
    } == {
        "A": ("ar", "adj", "adj"),
        "C": ("zh", "adj", "adj"),
        "CNN_0403.1600.00-1": ("en", "timex2norm", "timex2norm"),
        "alt.corel": ("en", "timex2norm", "timex2norm"),
    }
    assert not caplog.records


@pytest.mark.parametrize("path", ["{}", "{}/Arabic", "{}/Arabic/wl/adj/", "{0}:{0}/Arabic:", "ar={}"])
def test_any_level_of_the_release_can_be_named(release, path):
    assert list(find_ace_files(path.format(release), "ar")) == ["A"]


def test_another_pass_is_read_with_a_warning(release, caplog):
    assert list(find_ace_files(f"{release}/English/nw/adj", "en")) == ["CNN_0403.1600.00-1"]
    assert "no timex2norm directory" in caplog.text


def test_deeper_and_linked_files_are_found(tmp_path):
    write(tmp_path, "corpus/English/nw/timex2norm/part1/A", "elsewhere/B")
    (tmp_path / "elsewhere/text").mkdir()
    (tmp_path / "elsewhere/B.sgm").rename(tmp_path / "elsewhere/text/B.sgm")
    (tmp_path / "corpus/English/bn").symlink_to(tmp_path / "elsewhere")
    assert list(find_ace_files(f"{tmp_path}/corpus", "en")) == ["A", "B"]


def test_language_is_never_guessed(tmp_path, caplog):
    write(tmp_path, "arabic/work/ldc/ace/flat/A", "English/B")
    flat = tmp_path / "arabic/work/ldc/ace/flat"
    assert find_ace_files(str(flat))["A"].lang is None
    assert find_ace_files(f"zh={flat}", "zh")["A"].lang == "zh"
    with pytest.raises(InputError, match="write ar=PATH"):
        find_ace_files(str(flat), "ar")
    assert list(find_ace_files(f"{flat}:{tmp_path}/English", "en")) == ["B"]
    assert "unknown language" in caplog.text


def test_one_id_in_two_languages(tmp_path):
    write(tmp_path, "English/A", "Arabic/A")
    assert find_ace_files(str(tmp_path), "ar")["A"].lang == "ar"
    with pytest.raises(InputError, match="same document id"):
        find_ace_files(str(tmp_path))


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("{0}/good:{0}/missing", "missing: no such directory"),
        ("{0}/good:{0}/empty", "empty: no ACE documents"),
        ("{}/good/A.sgm", "not a directory"),
        ("{}/half", r"A.apf.xml: .*\.sgm"),
        ("", "names no directory"),
    ],
)
def test_bad_paths(tmp_path, path, message):
    write(tmp_path, "good/A", "half/A")
    (tmp_path / "half/A.sgm").unlink()
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match=message):
        find_ace_files(path.format(tmp_path))
