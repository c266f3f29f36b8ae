"""Times the host's work in joint prediction, from raw text to JSON lines, against the tokenizer alone.

    python benchmarks/host.py RUN DATA [DATA ...]

If RUN does not exist, joint.jsonnet is trained there on the English of every DATA, with the tokenizer of
`--encoder` and two layers of width 32, which cost little. Such a model has a low recall, so each head's
`none_margin` is set to predict as many items as the data has. Batches have a GPU's size. Times are CPU times.
"""

import gc
import json
import time
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
import transformers
from harness.report import make_parser, measure_seconds, measure_training, print_heading, print_row
from harness.runs import predict_to_file, print_profile, record_forward_times
from harness.tiny_encoder import OVERRIDES, save_tiny_encoder

from crossree_allennlp.archives import load_predictor
from crossree_allennlp.cli.options import create_int_type
from crossree_allennlp.data import batching
from crossree_allennlp.documents import Document, read_documents, save_documents
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.corpus_statistics import count_items
from crossree_allennlp.inference import workers
from crossree_allennlp.inference.predictor import DocumentPredictor
from crossree_allennlp.vectors.aligned import DEFAULT_ENCODER

CALIBRATION_DOCUMENTS = 200
ROWS = (
    "tokenizer",
    "prediction",
    "the host's part: outside the encoder and the heads",
    "of that, in the main process if there are workers",
)


def train_tiny_model(run: Path, documents: list[Document], encoder: str) -> None:
    with TemporaryDirectory() as directory:
        save_tiny_encoder(encoder, directory)
        for name in ("train", "dev"):
            save_documents(documents, Path(directory, f"en.{name}.jsonl"))
        variables = {"DATA": directory, "ENCODER": directory, "TARGET": "en", "METHOD": "source_only"}
        measure_training("joint", run, json.dumps(OVERRIDES), EPOCHS=6, **variables)


def count_all_items(documents: Iterable[Document]) -> Counter[str]:
    return sum(map(Counter, map(count_items, documents)), Counter())


def calibrate_margins(predictor: DocumentPredictor, documents: list[Document]) -> None:
    """Bisect each head's margin until it predicts about as many items as `documents` have."""
    expected = count_all_items(documents)
    for task in filter(TASKS.__contains__, predictor._model.heads):
        head, item = predictor._model.heads[task], "events" if task == "triggers" else task
        for step in (2, 1, 0.5, 0.25, 0.125, 0.0625):
            is_below = count_all_items(predictor.predict_documents(documents))[item] < expected[item]
            head.none_margin += step if is_below else -step


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("run", type=Path, metavar="RUN")
    parser.add_argument("data", type=Path, nargs="+", metavar="DATA", help="a CROSSREE_DATA directory")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument(
        "--rounds", type=create_int_type(1), default=3, help="the fastest counts (default: 3)"
    )
    parser.add_argument("--profile", action="store_true")
    args = parser.parse_args()
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    tokenizer = transformers.AutoTokenizer.from_pretrained(args.encoder)
    documents = list(chain.from_iterable(read_documents(data / "en.train.jsonl") for data in args.data))
    if not args.run.exists():
        train_tiny_model(args.run, documents, args.encoder)
    predictor = load_predictor(args.run / "model.tar.gz", cuda_device=-1)
    batching.SUBWORDS_PER_BATCH = batching.GPU_SUBWORDS_PER_BATCH
    calibrate_margins(predictor, documents[:: 1 + len(documents) // CALIBRATION_DOCUMENTS])
    gc.freeze()  # as the commands do

    def tokenize_texts() -> None:
        for document in documents:
            tokenizer.backend_tokenizer.encode(document.text)

    def measure_prediction(worker_count: int) -> tuple[float, float]:
        """Return the main process's CPU seconds, with and without those of the encoder and the heads."""
        workers.get_worker_count = lambda device: worker_count
        timestamps.clear()
        seconds = measure_seconds(partial(predict_to_file, predictor, source, output), time.process_time)
        return seconds, seconds - sum(timestamps)

    model = predictor._model
    timestamps = record_forward_times([model.embedder, *model.heads.values()], time.process_time)
    with TemporaryDirectory() as directory:
        source, output = Path(directory, "input.jsonl"), Path(directory, "output.jsonl")
        save_documents((Document(text=document.text, lang=document.lang) for document in documents), source)
        rounds = [
            (
                measure_seconds(tokenize_texts, time.process_time),
                *measure_prediction(0),
                measure_prediction(2)[1],
            )
            for _ in range(args.rounds)
        ]
        for name, counted in ("Gold", documents), ("Predicted", read_documents(output)):
            counts = count_all_items(counted)
            print(f"{name}:", ", ".join(f"{count:,} {item}" for item, count in counts.items()))
        print_heading("Work", "Words per CPU second", "Times as long")
        durations = list(map(min, zip(*rounds, strict=True)))
        for name, seconds in zip(ROWS, durations, strict=True):
            print_row(name, f"{counts['tokens'] / seconds:,.0f}", seconds / durations[0])
        if args.profile:
            print_profile("prediction", partial(measure_prediction, 0))
    gc.unfreeze()


if __name__ == "__main__":
    main()
