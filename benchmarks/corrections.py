"""Measures continued training through the real commands, on a data directory such as `minion`.

    python benchmarks/corrections.py DATA RUN/model.tar.gz

The archive is one of triggers.jsonnet, trained on DATA.

corrections: `crossree sample` selects about 100 sentences of TARGET.tune.jsonl from the archive's
predictions. Their gold stands in for a user's corrections. The time is that of the whole `allennlp train`,
which with source data also scores the dev and test files.

new-type: a model is trained without one event type, whose mentions stay in the text. It continues with ten
mentions from another language's tune file, and that type's F1 is measured on TARGET.test.jsonl.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, product
from pathlib import Path
from statistics import fmean

from harness.report import PROGRAMS, command_cost, make_parser, measure_training, print_heading, print_row

from crossree_allennlp.commands.data_validation import drop_short_sentences, normalize_sentences
from crossree_allennlp.documents import Document, read_documents, save_documents
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.tasks.label_maps import map_labels

EXPERIMENTS = ("corrections", "new-type")
SOURCE_MODES = ("with", "without")


def evaluate_model(archive: Path, files: list[Path], directory: Path) -> list[float]:
    outputs = [directory / f"metrics{index}.json" for index in range(len(files))]
    inputs, output_names = (",".join(map(str, paths)) for paths in (files, outputs))
    command_cost(PROGRAMS / "allennlp", "evaluate", archive, inputs, "--output-file", output_names)
    return [json.loads(output.read_bytes())["f1"] for output in outputs]


def predict_file(archive: Path, path: Path, output: Path) -> Path:
    command_cost(PROGRAMS / "allennlp", "predict", archive, path, "--output-file", output)
    return output


def select_documents(sized_documents: Iterable[tuple[Document, int]], limit: int) -> Iterator[Document]:
    """Yield, in order, the documents whose positive sizes fit into a total of `limit`."""
    for document, size in sized_documents:
        if 0 < size <= limit:
            limit -= size
            yield document


def measure_corrections(args: argparse.Namespace, directory: Path) -> None:
    tune, test = (args.data / f"{args.target}.{split}.jsonl" for split in ("tune", "test"))
    files, run = [test, args.data / "en.dev.jsonl"], directory / "run"
    # MINION's splits share a few sentences.
    test_sentences = drop_short_sentences(chain(*map(normalize_sentences, read_documents(test))))
    gold_by_text = {
        document.text: document
        for document in read_documents(tune)
        if test_sentences.isdisjoint(normalize_sentences(document))
    }
    save_documents(gold_by_text.values(), pool := directory / "pool.jsonl")
    predicted = predict_file(args.archive, pool, directory / "predicted.jsonl")
    initial_scores = evaluate_model(args.archive, files, directory)

    def print_scores(name: str, scores: list[float], *cells: str) -> None:
        changes = zip(scores, initial_scores, strict=True)
        print_row(name, *(f"{score:.3f} ({score - initial:+.3f})" for score, initial in changes), *cells)

    print_heading("Corrections", f"{test.stem} F1", "en.dev F1", "Seconds")
    print_scores("none", initial_scores, "")
    for mode, strategy in product(args.source, args.strategies):
        results = []
        for seed in args.seeds:
            sample, labels = directory / "sample.jsonl", directory / "corrected.jsonl"
            options = ("-n", args.sentences, "--strategy", strategy, "--seed", seed)
            command_cost(PROGRAMS / "crossree", "sample", predicted, *options, "-o", sample)
            corrected = [gold_by_text[document.text] for document in read_documents(sample)]
            sizes = (len(document.sentences or []) for document in read_documents(sample))
            save_documents(select_documents(zip(corrected, sizes, strict=True), args.sentences), labels)
            data = {"DATA": args.data, "TARGET": args.target} if mode == "with" else {}
            seconds = measure_training(
                "triggers", run, args.overrides, INIT=args.archive, TARGET_LABELS=labels, SEED=seed, **data
            ).seconds
            metrics = json.loads((run / "metrics.json").read_bytes())
            scores = (
                [metrics["test_f1"], metrics["best_validation_f1"]]
                if data
                else evaluate_model(run / "model.tar.gz", files, directory)
            )
            print_scores(f"{strategy}, {mode} source data, seed {seed}", scores, f"{seconds:.0f}")
            results.append([*scores, seconds])
        *scores, seconds = map(fmean, zip(*results, strict=True))
        print_scores(f"{strategy}, {mode} source data, mean", scores, f"{seconds:.0f}")


def measure_new_type(args: argparse.Namespace, directory: Path) -> None:
    data, run, test = directory / "data", directory / "run", args.data / f"{args.target}.test.jsonl"
    for name in ("en.train.jsonl", "en.dev.jsonl"):
        documents = read_documents(args.data / name)
        save_documents((map_labels(item, {"triggers": {args.type: None}}) for item in documents), data / name)
    archive = args.archive_without_type or directory / "without_type" / "model.tar.gz"
    if not args.archive_without_type:
        measure_training("triggers", archive.parent, DATA=data, METHOD="source_only", ENCODER=args.encoder)

    def score_model(archive: Path) -> list[float]:
        """Return the type's precision, recall and F1, and the F1 of all other types."""
        scorer, predicted = Scorer(["triggers"]), predict_file(archive, test, directory / "predicted.jsonl")
        for gold, prediction in zip(read_documents(test), read_documents(predicted), strict=True):
            scorer.add(gold, prediction)
        counts = scorer.by_label["trigger"].pop(args.type)
        return [counts.precision, counts.recall, counts.f1, scorer.counts("trigger").f1]

    def print_scores(name: str, scores: Iterable[float]) -> None:
        print_row(name, *(f"{score:.3f}" for score in scores))

    print_heading(f"{args.type} in {test.stem}", "Precision", "Recall", "F1", "Other types' F1")
    print_scores("no examples", score_model(archive))
    pool = list(read_documents(args.data / f"{args.example_language}.tune.jsonl"))
    for mode in args.source:
        name, results = f"{args.examples} in {args.example_language}, {mode} source data", []
        for seed in args.seeds:
            shuffled = random.Random(seed).sample(pool, len(pool))
            sized = ((item, sum(event.type == args.type for event in item.events or [])) for item in shuffled)
            save_documents(select_documents(sized, args.examples), labels := directory / "examples.jsonl")
            source = {"DATA": data} if mode == "with" else {}
            measure_training(
                "triggers", run, args.overrides, INIT=archive, TARGET_LABELS=labels, SEED=seed, **source
            )
            results.append(score_model(run / "model.tar.gz"))
            print_scores(f"{name}, seed {seed}", results[-1])
        print_scores(f"{name}, mean", map(fmean, zip(*results, strict=True)))


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--experiments", nargs="+", choices=EXPERIMENTS, default=EXPERIMENTS)
    parser.add_argument("--target", default="tr")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--source", nargs="+", choices=SOURCE_MODES, default=SOURCE_MODES)
    parser.add_argument("--overrides", default="{}", help="for each continued run")
    parser.add_argument("--strategies", nargs="+", default=["uncertain", "random"])
    parser.add_argument("--sentences", type=int, default=100)
    parser.add_argument("--type", default="Life:Die", help="the event type to leave out")
    parser.add_argument("--examples", type=int, default=10, help="mentions of that type")
    parser.add_argument("--example-language", default="es")
    parser.add_argument("--archive-without-type", type=Path, help="by default it is trained first")
    parser.add_argument(
        "--encoder", default="", help="of the model without the type; by default the config's"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        if "corrections" in args.experiments:
            measure_corrections(args, Path(directory))
        if "new-type" in args.experiments:
            measure_new_type(args, Path(directory))


if __name__ == "__main__":
    main()
