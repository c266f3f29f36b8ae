"""A spaCy pipeline that is small enough to train on the spot. It learns one sentence."""

import spacy
from spacy.tokens import Doc
from spacy.training import Example

WORDS = ["Ana", "vio", "el", "mar", "."]
UPOS = ["PROPN", "VERB", "DET", "NOUN", "PUNCT"]
HEADS = [2, 0, 4, 2, 2]
DEPRELS = ["nsubj", "root", "det", "obj", "punct"]

_ENCODER = {
    "@architectures": "spacy.HashEmbedCNN.v2",
    "width": 16,
    "depth": 1,
    "embed_size": 100,
    "window_size": 1,
    "maxout_pieces": 2,
    "subword_features": False,
    "pretrained_vectors": None,
}


def train(directory, deprels=DEPRELS, steps=40):
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("es")
    nlp.add_pipe("morphologizer", config={"model": {"tok2vec": _ENCODER}})
    nlp.add_pipe("parser", config={"min_action_freq": 1, "model": {"hidden_width": 16, "tok2vec": _ENCODER}})
    examples = [_build_example(nlp, deprels, copies) for copies in (1, 2)]
    optimizer = nlp.initialize(lambda: examples)
    optimizer.learn_rate = 0.01
    for _ in range(steps):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(directory)
    return str(directory)


def _build_example(nlp, deprels, copies):
    heads = [
        (head or at) - 1 + copy * len(WORDS) for copy in range(copies) for at, head in enumerate(HEADS, 1)
    ]
    deps = [name.replace("root", "ROOT") for name in deprels]
    gold = Doc(nlp.vocab, WORDS * copies, pos=UPOS * copies, heads=heads, deps=deps * copies)
    return Example(Doc(nlp.vocab, WORDS * copies), gold)
