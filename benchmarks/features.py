"""Times each feature through each interface, on one short document and on ten times the usual input.

    python benchmarks/features.py

The inputs repeat the shipped sample, with nested spans, coreference and event attributes. The models have a
tiny encoder, so the times are those of this package's own code. Each run is a process of its own, and the
short document shows its start-up time. `breadth.py` times a real model, and extreme inputs.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.inputs import count_words, repeat_documents
from harness.interfaces import INTERFACES, measure_function, measure_interface
from harness.peer_files import write_peer_files
from harness.report import (
    PROGRAMS,
    Cost,
    command_cost,
    make_parser,
    measure_training,
    print_heading,
    print_row,
)
from harness.tiny_encoder import OVERRIDES, save_tiny_encoder

from crossree_allennlp.cli.options import create_int_type
from crossree_allennlp.corpora.releases import RELEASES, SAMPLES
from crossree_allennlp.documents import Document, save_documents
from crossree_allennlp.formats.results import build_data_frames, build_graph

SCALE = 10
GROUPS = ("tools", "training", "prediction")
MARKERS: dict[str, object] = {f"{prefix}dataset_reader.markers": "heads" for prefix in ("", "validation_")}
# Its name, its interface, and a function that runs it on the files of one input directory.
type Feature = tuple[str, str, Callable[[Path], Cost]]
# The segmenter loads a dictionary for each of these scripts.
KOREAN_AND_THAI = "반군이 월요일에 북부 도시를 공격했다. กลุ่มกบฏโจมตีเมืองทางเหนือเมื่อวันจันทร์"


def read_sample(lang: str) -> list[Document]:
    release = RELEASES["ace"]
    files = release.find(str(SAMPLES / "ace"), lang).values()
    return [release.read_with_trees(file, Counter(), spans="extent") for file in files]


def write_inputs(directory: Path, word_count: int) -> None:
    """Write a CROSSREE_DATA directory with at least `word_count` words in each file, and raw versions."""
    english, arabic = (
        [
            document.replace(id=index)
            for index, document in enumerate(repeat_documents(read_sample(lang), word_count))
        ]
        for lang in ("en", "ar")
    )
    files = {
        "en.train": english,
        "ar.unlabeled": arabic,
        "raw": [document.replace(sentences=None) for document in english],
        "scripts": [
            document.replace(sentences=None, text=f"{document.text} {KOREAN_AND_THAI}") for document in arabic
        ],
    }
    for name, documents in files.items():
        save_documents(documents, directory / f"{name}.jsonl")
    write_peer_files(english, directory)
    (directory / "map.json").write_text('{"entities": {"GPE": "LOC"}}', encoding="utf-8")
    print(f"{directory.name}: {len(english):,} documents, {count_words(english):,} words")


def train_model(config: str, run: Path, overrides: dict[str, object], **variables: object) -> Cost:
    variables = {"METHOD": "source_only", "EPOCHS": 1, "CACHE": run.with_suffix(".cache")} | variables
    return measure_training(config, run, json.dumps(OVERRIDES | overrides), **variables)


def train_archives(root: Path, encoder: str, epochs: int) -> dict[str, Path]:
    """Train the models that the features need, on the sample."""
    write_inputs(data := root / "sample", count_words(read_sample("en")))
    for model_type in ("bert", "electra"):
        measure_function(save_tiny_encoder, encoder, root / model_type, model_type)
    runs = {
        "joint": ("joint", "bert", {}),
        "electra": ("entities", "electra", {}),
        "markers": ("relations", "bert", MARKERS),
    }
    for name, (config, model_type, overrides) in runs.items():
        run = root / f"{name}_run"
        train_model(config, run, overrides, DATA=data, ENCODER=root / model_type, EPOCHS=epochs)
    return {name: root / f"{name}_run/model.tar.gz" for name in runs}


def run_tool(command: str, directory: Path) -> Cost:
    """Run `crossree` with the words of `command`, in which `{0}` stands for `directory`."""
    return command_cost(PROGRAMS / "crossree", *(word.format(directory) for word in command.split()))


def iter_tool_features(archives: dict[str, Path]) -> Iterator[Feature]:
    model, predicted, gold = archives["joint"], "{0}/predicted.jsonl", "{0}/en.train.jsonl"
    commands = {
        "given tokens": f"extract {model} {gold} -o {predicted}",
        "CSV input, --min-score": f"extract {model} {{0}}/texts.csv --min-score 0.5 -o {{0}}/out",
        "model card": f"export {model} -o {{0}}/exported",
        "exported directory": "extract {0}/exported {0}/raw.jsonl -o {0}/out",
        "uncertain": f"sample {predicted} --strategy uncertain -o {{0}}/out",
        "coreference, --macro": f"score {gold} {predicted} --macro",
        "--min-precision": f"score {gold} {predicted} --min-precision 0.6",
        "reachable gold": "stats {0}/raw.jsonl",
        "comparison page": f"show {predicted} --gold {gold} -o {{0}}/out",
        "--label-map": f"convert documents {gold} --label-map {{0}}/map.json -o {{0}}/out",
        "from csv": "convert csv {0}/texts.csv -o {0}/out",
    }
    for name in ("jsonl", "spert", "gliner", "docred", "doccano"):
        commands[f"from {name}"] = f"convert {name} {{0}}/{name}.jsonl -o {{0}}/out"
    for name in ("entities-csv", "events-wide-csv", "graphml", "label-studio", "brat"):
        commands[f"to {name}"] = f"convert documents {predicted} --to {name} -o {{0}}/{name}"
    for name in ("label-studio", "brat"):
        commands[f"from {name}"] = f"convert {name} {{0}}/{name} -o {{0}}/out"
    for name, command in commands.items():
        yield name, command.split()[0], partial(run_tool, command)
    for name, function in ("data frames", build_data_frames), ("graph", build_graph):
        yield name, "python", lambda data, build=function: measure_function(build, data / "predicted.jsonl")


def iter_training_features(archives: dict[str, Path]) -> Iterator[Feature]:
    def run_training(
        config: str, overrides: dict[str, object], variables: dict[str, str], data: Path
    ) -> Cost:
        variables = {"DATA": "{}", "ENCODER": "{}/../bert"} | variables
        values = {name: value.format(data) for name, value in variables.items()}
        return train_model(config, data / "run", overrides, **values)

    initial, labels = str(archives["joint"]), {"TARGET_LABELS": "{}/ar.unlabeled.jsonl"}
    runs = {
        "whole documents": ("joint", {}, {}),
        "markers": ("relations", MARKERS, {}),
        "distillation": ("joint", {}, {"METHOD": "distillation", "TEACHERS": initial}),
        "target labels, label map": ("joint", {}, labels | {"LABEL_MAP": "{}/map.json"}),
        "corrections": ("joint", {}, labels | {"INIT": initial, "DATA": "", "ENCODER": ""}),
    }
    for name, run in runs.items():
        yield name, "train", partial(run_training, *run)


def iter_prediction_features(archives: dict[str, Path]) -> Iterator[Feature]:
    def run_prediction(interface: str, model: str, name: str, data: Path) -> Cost:
        cost, item_count = measure_interface(interface, archives[model], data / f"{name}.jsonl")
        if not item_count and data.name == "large":
            print(f"warning: the {model} model predicted nothing")
        return cost

    features = {
        "whole documents": ("joint", "raw"),
        "Arabic, Korean and Thai text": ("joint", "scripts"),
        "an encoder without packing": ("electra", "raw"),
        "markers": ("markers", "raw"),
    }
    for name, (model, file_name) in features.items():
        for interface in INTERFACES:
            if (model, interface) != ("markers", "spacy"):  # spaCy's entities cannot be nested
                yield name, interface, partial(run_prediction, interface, model, file_name)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--encoder", default="google-bert/bert-base-multilingual-cased", help="its tokenizer")
    parser.add_argument("--usual", type=create_int_type(1), default=5000, help="words (default: %(default)s)")
    parser.add_argument("--epochs", type=create_int_type(1), default=15, help="of the models that predict")
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    args = parser.parse_args()
    iterators = iter_tool_features, iter_training_features, iter_prediction_features
    with TemporaryDirectory() as directory:
        archives = train_archives(Path(directory), args.encoder, args.epochs)
        write_inputs(short := Path(directory, "short"), 1)
        write_inputs(large := Path(directory, "large"), SCALE * args.usual)
        print_heading("Feature", "Interface", "Short: CPU seconds", "Large: CPU seconds", "Large: peak MB")
        for group, iter_features in zip(GROUPS, iterators, strict=True):
            for name, interface, measure in iter_features(archives) if group in args.groups else ():
                short_cost, large_cost = measure(short), measure(large)
                cells = short_cost.cpu_seconds, large_cost.cpu_seconds, round(large_cost.megabytes)
                print_row(name, interface, *cells)


if __name__ == "__main__":
    main()
