from collections import Counter

import pytest

from crossree_allennlp.annotators import ConlluAnnotator
from crossree_allennlp.corpora.ace import find_ace_files, read_ace_document
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, document, words
from tests.corpora.ace_files import SAMPLE


def tree(*rows):
    """Each row is `ID FORM UPOS HEAD DEPREL`, or just `ID FORM`."""
    line = "{}\t{}\t_\t{}\t_\t_\t{}\t{}\t_\t_\n"
    return "".join(line.format(*row.split(), *"___") for row in rows) + "\n"


LEFT = tree("1 Ana PROPN 2 nsubj", "2 left VERB 0 root")
YES = tree("1 Sí INTJ 0 root")


@pytest.fixture
def annotator(tmp_path):
    def make(content, name="d.conllu"):
        (tmp_path / name).write_bytes(content.encode())
        return ConlluAnnotator(str(tmp_path))

    return make


def test_text_may_be_left_out(annotator):
    given = document("DOC_1\n\nAna\nleft\n\nSPEAKER\n\nSí\n\n12:00")
    result = annotated(annotator(LEFT + YES), given)
    assert words(result) == [["Ana", "left"], ["Sí"]]
    assert (result.sentences[0].upos, result.sentences[0].heads) == (["PROPN", "VERB"], [2, 0])
    plain = annotated(annotator(LEFT + YES), given, trees=False)
    assert (words(plain), plain.sentences[0].heads) == (words(result), None)


def test_multi_word_tokens_split_or_collapse(annotator):
    content = tree(
        *("1-2 Sacarlo", "1 Sacar VERB 0 root", "2 lo PRON 1 obj", "2.1 nada"),
        *("3-4 del", "3 de ADP 5 case", "4 el DET 5 det", "5 mar NOUN 1 obl"),
    )
    result = annotated(annotator(content), document("Sacarlo del mar"))
    assert words(result) == [["Sacar", "lo", "del", "mar"]]
    assert result.sentences[0].heads == [0, 1, 4, 1]
    assert result.sentences[0].deprels == ["root", "obj", "case", "obl"]


def test_documents_are_found_by_name_and_by_newdoc(tmp_path):
    (tmp_path / "a/b").mkdir(parents=True)
    (tmp_path / "a/b/X_1.0.CONLLU").write_text("# newdoc id = input.txt\n" + LEFT)
    many = f"\ufeff# newdoc id = 7\n{YES}\n\n# newdoc\n{YES}# newdoc id = b c\n{LEFT}"
    (tmp_path / "all.txt").write_bytes(many.replace("\n", "\r\n").encode())
    annotator = ConlluAnnotator(f"{tmp_path}/a:{tmp_path}/all.txt")
    for name, expected in [("X_1.0", ["Ana", "left"]), (7, ["Sí"]), ("b c", ["Ana", "left"])]:
        assert words(annotated(annotator, document("Sí Sí Ana left", id=name))) == [expected]
    for name in ("all", "X_1", None):
        with pytest.raises(InputError, match="no trees in"):
            annotated(annotator, document("Sí", id=name))


def test_trees_go_on_given_tokens_or_not_at_all(annotator):
    given = document("Sí Ana left", sentences=[{"tokens": [[3, 6], [7, 11]]}])
    assert [sentence.heads for sentence in annotated(annotator(YES + LEFT), given).sentences] == [[2, 0]]
    with pytest.raises(InputError, match=r"d.conllu has the tokens of the given sentence 'Ana left'"):
        annotated(annotator(LEFT), document("Ana left", sentences=[{"tokens": [[0, 8]]}]))


def test_tokens_alone_serve_a_model_without_trees(annotator):
    tokens_only = annotator(tree("1 Ana", "2 left"))
    assert words(annotated(tokens_only, document("Ana left"), trees=False)) == [["Ana", "left"]]
    with pytest.raises(InputError, match="no UPOS"):
        annotated(tokens_only, document("Ana left"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (YES, r"document d: sentence 1 of .*d.conllu \('Sí'\) is not in the text"),
        (LEFT + LEFT, r"document d: sentence 2 of .*d.conllu .* after the one before it"),
        ("# nothing\n", r"document d: .*d.conllu has no sentences"),
        (tree("1 Ana X 0 root", "2 left X 0 root"), r"d.conllu .*not a tree: 2 words have head 0"),
        (tree("1 Ana X 1 dep", "2 left X 0 root"), r"d.conllu .*not a tree: they hold a cycle"),
        (tree("1 Ana X 9 dep", "2 left X 0 root"), r"d.conllu .*not a tree: head 9"),
        (tree("1 Ana X 0 root", "1 left X 0 root"), r"d.conllu: not CoNLL-U: .*'left' has the id 1"),
        (tree("1 Ana X 0 root", "2-3 left"), r"d.conllu: not CoNLL-U: .*not followed by its words"),
        ("Ana left\n", r"d.conllu: not CoNLL-U"),
    ],
)
def test_bad_trees_are_reported(annotator, content, message):
    with pytest.raises(InputError, match=message):
        annotated(annotator(content), document("Ana left"))


def test_missing_trees_are_reported(annotator, tmp_path):
    with pytest.raises(InputError, match=f"document d: no trees in {tmp_path}"):
        annotated(annotator(LEFT, "other.conllu"), document("Ana left"))
    with pytest.raises(InputError, match="missing: No such file"):
        annotated(ConlluAnnotator(f"{tmp_path}/missing"), document("Ana left"))


def test_sample_has_trees_for_all_of_its_body():
    documents = [read_ace_document(file, Counter()) for file in find_ace_files(str(SAMPLE)).values()]
    for result in ConlluAnnotator(str(SAMPLE)).annotate(documents, trees=True):
        body = result.text[result.sentences[0].tokens[0][0] :]
        assert "".join(word for sentence in words(result) for word in sentence) == "".join(body.split())
        assert all(sentence.has_tree for sentence in result.sentences)
        assert all(event.start >= len(result.text) - len(body) for event in result.events)
