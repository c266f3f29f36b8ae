"""Write aligned word vectors, one LANG.vec for each language of the documents."""

import argparse
import sys
from itertools import chain
from pathlib import Path

from crossree_allennlp.cli.options import add_device, add_int_option
from crossree_allennlp.documents import read_documents
from crossree_allennlp.documents.files import show_progress
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree vectors en.train.jsonl en.dev.jsonl es.test.jsonl -o vectors/"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("documents", nargs="+", metavar="DOCS.jsonl")
    parser.add_argument(
        "-o", "--output-folder", dest="output_directory", type=Path, required=True, metavar="DIR"
    )
    parser.add_argument("--encoder", metavar="NAME", help="default: CROSSREE_ENCODER, or else mBERT")
    add_int_option(parser, "--dim", 300, "numbers for each word", minimum=2)
    add_device(parser)


def run_command(args: argparse.Namespace) -> None:
    import transformers

    from crossree_allennlp.annotators import RuleAnnotator
    from crossree_allennlp.utils.devices import use_annotator_device
    from crossree_allennlp.vectors.aligned import write_aligned_vectors

    transformers.logging.set_verbosity_error()  # it would list the upper layers, which are left out
    transformers.logging.disable_progress_bar()
    documents = RuleAnnotator().annotate(
        chain.from_iterable(map(read_documents, args.documents)), trees=False
    )
    with use_annotator_device(args.cuda_device):
        word_counts = write_aligned_vectors(
            show_progress(documents), args.output_directory, args.encoder, args.dim
        )
    if not word_counts:
        raise InputError(f"{', '.join(args.documents)}: no document has a word")
    for path, count in word_counts.items():
        print(f"Wrote {count} words to {path}", file=sys.stderr)
