"""Trains a very small Arabic Stanza pipeline on the sample, with Stanza's own trainers."""

import hashlib
import json

import conllu
from stanza.models import mwt_expander, parser, tagger, tokenizer
from stanza.utils.datasets import prepare_tokenizer_data
from stanza.utils.datasets.contract_mwt import contract_mwt

from tests.corpora.ace_files import SAMPLE

NETWORK = (
    "--no_pretrain --no_char --hidden_dim 8 --deep_biaff_hidden_dim 8 --word_emb_dim 8 --tag_emb_dim 4 "
    "--num_layers 1 --max_steps 2 --eval_interval 2"
)


def train(directory):
    """Lays the models out in `directory` as stanza.download does."""
    files = sorted((SAMPLE / "Arabic").rglob("*.conllu"))[:3]
    sentences = [sentence for path in files for sentence in conllu.parse(path.read_text("utf-8"))]
    trees, text, labels, expansions, contracted = (
        str(directory / name) for name in ("gold.conllu", "text.txt", "labels", "mwt.json", "in.conllu")
    )
    (directory / "gold.conllu").write_text("".join(sentence.serialize() for sentence in sentences), "utf-8")
    (directory / "text.txt").write_text(
        " ".join(sentence.metadata["text"] for sentence in sentences), "utf-8"
    )
    prepare_tokenizer_data.main([text, trees, "-o", labels, "-m", expansions])
    contract_mwt(trees, contracted)
    resources = {"packages": {"default": {"lemma": "identity"}}}

    def run(trainer, processor, settings, **paths):
        model = directory / "ar" / processor / "tiny.pt"
        paths["save_dir"] = str(model.parent)
        arguments = f"--lang ar --shorthand ar_tiny --save_name tiny.pt --cpu {settings}".split()
        trainer.main(arguments + [f"--{name}={path}" for name, path in paths.items()])
        resources[processor] = {"tiny": {"md5": hashlib.md5(model.read_bytes()).hexdigest()}}
        resources["packages"]["default"][processor] = "tiny"

    run(
        tokenizer,
        "tokenize",
        "--steps 150 --eval_steps 1000 --lr0 0.02 --emb_dim 16 --hidden_dim 16 --batch_size 8 "
        "--max_seqlen 100 --dropout 0 --unit_dropout 0",
        txt_file=text,
        label_file=labels,
        dev_txt_file=text,
        dev_label_file=labels,
        mwt_json_file=expansions,
    )
    output = str(directory / "out.conllu")
    run(
        mwt_expander,
        "mwt",
        "--dict_only",
        train_file=trees,
        eval_file=contracted,
        gold_file=trees,
        output_file=output,
    )
    run(tagger, "pos", NETWORK, train_file=trees, eval_file=trees)
    run(parser, "depparse", NETWORK, train_file=trees, eval_file=trees)
    (directory / "resources.json").write_text(json.dumps({"url": "unused", "ar": resources}))
