"""`allennlp predict`: batched, streaming, resumable, and safe for an existing output file."""

import argparse
import logging
from functools import partial
from pathlib import Path

from allennlp.commands import predict

from crossree_allennlp.archives import open_archive
from crossree_allennlp.commands.options import (
    add_loading_options,
    get_option,
    import_packages,
    to_allennlp_args,
)
from crossree_allennlp.commands.terminal import configure_terminal_logging
from crossree_allennlp.documents.filtering import filter_by_score, validate_min_score
from crossree_allennlp.inference.options import add_keep_option
from crossree_allennlp.inference.saving import check_destination, print_predictions, save_predictions
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)


def edit_options(parser: argparse.ArgumentParser) -> None:
    add_loading_options(parser)
    batch_size_option = get_option(parser, "--batch-size")
    batch_size_option.default = None
    batch_size_option.help = "the largest batch (default = chosen by length; 1 for other models)"
    add_keep_option(parser)
    parser.add_argument("--resume", action="store_true", help="resume an interrupted run into --output-file")
    parser.add_argument("--min-score", type=float, default=0.0, help="drop the items that score below this")


def run_prediction(args: argparse.Namespace) -> None:
    with open_archive(args.archive_file) as archive:
        is_stock = not archive.is_crossree_archive or args.predictor not in (None, "documents")
        import_packages(args, is_stock)
        if is_stock:
            if args.resume or args.min_score:
                option = "--resume" if args.resume else "--min-score"
                raise InputError(f"{option} is for this package's models, with their own predictor")
            args.batch_size = args.batch_size or 1
            predict._predict(to_allennlp_args(args, archive))
            return
        if args.silent and not args.output_file:
            raise InputError("--silent needs --output-file, or nothing would be written")
        validate_min_score(args.min_score)
        inputs = filter(None, [args.input_file, args.archive_file, args.weights_file])
        check_destination(args.output_file, list(inputs), args.resume)
        configure_terminal_logging()
        predictor = archive.load_predictor(args.cuda_device, args.overrides, args.weights_file)
    documents = predictor._dataset_reader.read_documents(args.input_file)
    predict_lines = partial(
        predictor.predict_lines,
        format_document=lambda result: filter_by_score(result, args.min_score).model_dump_json(),
        name=args.input_file,
        batch_size=args.batch_size,
        keep=args.keep,
    )
    if not args.output_file:
        print_predictions(predict_lines, documents)
        return
    run = {
        **predictor.identity,
        "--keep": sorted(set(args.keep)),
        "--batch-size": args.batch_size,
        "--min-score": args.min_score,
    }
    count = save_predictions(predict_lines, documents, Path(args.output_file), run, args.resume)
    if count is not None:
        logger.info("Wrote %d documents to %s", count, args.output_file)
