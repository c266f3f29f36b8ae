"""Random annotated text is written in each format, and read back on the same characters."""

import json
import random

import pytest

from crossree_allennlp.documents import Document
from crossree_allennlp.evaluation.items import get_scored_items
from tests.formats.helpers import (
    get_fit_options,
    get_quoted_layers,
    get_words,
    read_format,
    save,
    write_format,
)

WORDS = [
    "Ana",
    "واعتقلوه",
    "أَمْس",
    "工人",
    "抗议了",
    "👩‍👩‍👧",
    "𠮷",
    "Noe\u0301",
    "<b>",
    "&amp;",
    '"',
    "\\",
    "#",
    "-LRB-",
    "1;2",
    "O",
]
GAPS = ["", " ", " ", "  ", "\n", "\t", "\u00a0", "\u2028"]
LABELS = ["PER", "Life:Die", "instance of", "Arg1", "ARG0", "100%", "%41", "_", "人物", "a:b:c"]
SEEDS = range(3)


def draw_document(rng, name, whole_triggers):
    text, sentences = rng.choice(["", "\n", "HEADER Ana "]), []
    for _ in range(rng.randint(1, 4)):
        tokens = []
        for word in rng.choices(WORDS, k=rng.randint(1, 7)):
            tokens.append((len(text), len(text) + len(word)))
            text += word + rng.choice(GAPS)
        heads = [rng.randint(min(1, word), word) for word in range(len(tokens))]
        tree = {"upos": ["X"] * len(tokens), "heads": heads, "deprels": ["dep"] * len(tokens)}
        sentences.append({"tokens": tokens, **tree})
    visible = [
        offset for sentence in sentences for start, end in sentence["tokens"] for offset in range(start, end)
    ]

    def draw_span(max_length):
        first = rng.randrange(len(visible))
        last = min(len(visible) - 1, first + rng.randrange(max_length))
        return visible[first], visible[last] + 1

    def make_item(offsets):
        return {"start": offsets[0], "end": offsets[1], "type": rng.choice(LABELS)}

    spans = sorted({draw_span(9) for _ in range(4)})
    entities = [make_item(offsets) | {"id": f"m{index}"} for index, offsets in enumerate(spans)]
    entities[0].pop("type")
    ids = [entity["id"] for entity in entities]
    ends = [rng.sample(ids, 2) for _ in range(3 * (len(ids) > 1))]
    return {
        "id": name,
        "lang": "ar",
        "text": text,
        "sentences": sentences,
        "entities": entities,
        "relations": [{"head": head, "tail": tail, "type": rng.choice(LABELS)} for head, tail in ends],
        "events": [
            make_item(draw_span(9 if whole_triggers else 1))
            | {
                "arguments": [
                    {"entity": entity_id, "role": rng.choice(LABELS[:5])}
                    for entity_id in rng.choices(ids, k=3)
                ]
            }
            for _ in range(2)
        ],
    }


def random_documents(seed, whole_triggers=True):
    rng = random.Random(seed)
    return [draw_document(rng, f"d{index:02}", whole_triggers) for index in range(25)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("format", ["oneie", "textee", "dygiepp", "brat"])
def test_text_and_annotation_round_trip(tmp_path, format, seed):
    documents = random_documents(seed, whole_triggers=format != "dygiepp")
    actual, drop_counts = read_format(
        format, write_format(format, documents, tmp_path, *get_fit_options(format))[0]
    )
    assert not drop_counts
    for before, after in zip(map(Document.model_validate, documents), actual, strict=True):
        assert (after.id, after.text) == (before.id, before.text)
        for score in "entity", "relation_strict", "trigger", "argument":
            assert get_scored_items(after, score) == get_scored_items(before, score)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("task", ["relations", "arguments"])
@pytest.mark.parametrize("format", ["gate", "tacred"])
def test_pairs_round_trip(tmp_path, format, task, seed):
    def get_links(document):
        layers = get_quoted_layers(document)
        if task == "relations":
            return {(document.id, *relation) for relation in layers["relations"]}
        return {(document.id, *event[:2], argument) for event in layers["events"] for argument in event[2]}

    documents = random_documents(seed)
    actual, _ = read_format(
        format, write_format(format, documents, tmp_path, "--task", task, "--fit-to-gold")[0]
    )
    assert set().union(*map(get_links, actual)) == set().union(
        *(get_links(Document(**fields)) for fields in documents)
    )
    assert {sentence.has_tree for document in actual for sentence in document.sentences} == {format == "gate"}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("format", ["crossre", "bio", "minion", "conllu"])
def test_read_only_formats_preserve_spans(tmp_path, format, seed):
    rng = random.Random(seed)
    lines, expected = [], []
    for index in range(25):
        tokens = rng.choices(WORDS, k=rng.randint(1, 9))
        first, last = sorted(rng.choices(range(len(tokens)), k=2))
        label = rng.choice(LABELS)
        tags = [
            f"{'BI'[token_index > first]}-{label}" if first <= token_index <= last else "O"
            for token_index in range(len(tokens))
        ]
        span = " ".join(tokens[first : last + 1])
        line, layers = {
            "crossre": (
                json.dumps({"doc_key": index, "sentence": tokens, "ner": [[first, last, label]]}),
                {"entities": [(span, label)]},
            ),
            "bio": (
                "".join(map("{}\t{}\n".format, tokens, tags, strict=True)),
                {"entities": [(span, label)]},
            ),
            "minion": (json.dumps({"tokens": tokens, "labels": tags}), {"events": [(span, label, None)]}),
            "conllu": (
                "".join(
                    f"{index + 1}\t{word}\t_\tX\t_\t_\t{index}\tdep\t_\t_\n"
                    for index, word in enumerate(tokens)
                ),
                {},
            ),
        }[format]
        lines.append(line)
        expected.append(([tokens], layers))
    actual, _ = read_format(format, save(tmp_path / "in", "\n".join(lines)))
    assert [(get_words(document), get_quoted_layers(document)) for document in actual] == expected
