import pytest

from crossree_allennlp.parsing import TreebankReader
from crossree_allennlp.utils.errors import InputError


def format_row(word_id, form, upos="NOUN", head=0, deprel="root"):
    return f"{word_id}\t{form}\t_\t{upos}\t_\t_\t{head}\t{deprel}\t_\t_\n"


def read_first_words(path, **options):
    return [instance["tokens"][0].text for instance in TreebankReader({}, **options).read(path)]


def test_the_dev_share_is_the_same_sentences_of_parallel_files(tmp_path):
    (tmp_path / "a.conllu").write_text(
        "# newdoc id = all\n" + "".join(format_row(1, f"a{n}") + "\n" for n in range(40))
    )
    saved_on_windows = "\ufeff" + "".join(format_row(1, f"b{n}") + "\n\n" for n in range(40)).replace(
        "\n", "\r\n"
    )
    (tmp_path / "b.CONLLU").write_bytes(saved_on_windows.encode())
    train, dev = (
        read_first_words({"corpus": tmp_path, "split": split}, dev_share=0.1) for split in ("train", "dev")
    )
    assert sorted(train + dev) == sorted(read_first_words(tmp_path))
    assert len(dev) == 8
    assert [word[1:] for word in dev[:4]] == [word[1:] for word in dev[4:]]
    assert read_first_words({"corpus": tmp_path, "split": "dev"}, dev_share=0.1, seed=1) != dev


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no sentences"),
        (format_row(1, "a", head="_"), "line 1.* without a tag, head and relation"),
        (
            format_row(1, "a") + format_row(2, "b", "CONJ", 1, "dobj"),
            "outside Universal Dependencies v2: CONJ, dobj",
        ),
        (format_row(1, "a") + format_row(2, "b"), "2 words have head 0"),
        (
            format_row(1, "a") + "".join(format_row(n, "b", head=1, deprel="dep") for n in range(2, 802)),
            "a sentence has 801",
        ),
    ],
    ids=["empty", "no tree", "old tags", "two roots", "too long"],
)
def test_a_bad_treebank_is_named(tmp_path, text, message):
    (tmp_path / "bad.conllu").write_text(text)
    with pytest.raises(InputError, match=f"bad.conllu.*{message}"):
        read_first_words(tmp_path / "bad.conllu")


def test_an_empty_file_among_others_is_named(tmp_path, caplog):
    (tmp_path / "a.conllu").write_text("1\tGo\t_\tVERB\t_\t_\t0\troot\t_\t_\n")
    (tmp_path / "b.conllu").touch()
    assert [document.text for document in TreebankReader({}).read_treebank(tmp_path)] == ["Go"]
    assert caplog.messages == [f"{tmp_path / 'b.conllu'}: is empty"]
