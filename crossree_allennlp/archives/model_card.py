"""Renders the model card of an exported directory, in the Hugging Face Hub's Markdown."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from allennlp.predictors import Predictor
from huggingface_hub import ModelCardData

from crossree_allennlp import __version__
from crossree_allennlp.archives.provenance import TrainingSummary
from crossree_allennlp.data import DocumentReader
from crossree_allennlp.data.namespaces import get_labels, get_learned_tasks, get_schema
from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.tasks import ALL_TASKS

_URL = r"https?://[^\s<>]*[^\s<>.,;:)]"
_URL_OR_MARKUP = re.compile(rf"({_URL})|[\\`*_\[\]<>&|~$#]|^[-+]|(?<=\d)[.)](?= )|:(?=\w+:)")
_HTML_OR_IMAGE = re.compile(rf"\\.|<{_URL}[.,;:)]*>|(<|(?<=!)\[)")
_NOT_RECORDED = "Not recorded."


def escape_markdown(text: str) -> str:
    """Return one line of Markdown that displays `text`, with its web addresses as links."""
    return _URL_OR_MARKUP.sub(
        lambda match: f"<{match[1]}>" if match[1] else f"\\{match[0]}", " ".join(text.split())
    )


def _format_code_span(text: str) -> str:
    if "`" not in text and text == text.strip():
        return f"`{text}`"
    fence = "`" * (max(map(len, re.findall("`*", text))) + 1)
    return f"{fence} {text} {fence}"


def _format_credits(markdown: str) -> str:
    """Nest the headings under the card's, and display HTML and images as text."""
    markdown = re.sub(r"(?m)^#{1,4} ", lambda match: f"##{match[0]}", markdown)
    # An entity, unlike a backslash, also keeps a line from starting an HTML block.
    return _HTML_OR_IMAGE.sub(lambda match: f"&#{ord(match[1])};" if match[1] else match[0], markdown)


def render_model_card(
    predictor: Predictor, encoders: list[str], summary: TrainingSummary, credits: str
) -> str:
    """Return the content of `README.md`. `encoders` are hub names, and `credits` is Markdown."""
    vocab = predictor._model.vocab
    labels = {task: sorted(get_labels(vocab, task)) for task in get_learned_tasks(vocab)}
    languages = [*summary.source_languages, *summary.target_languages]
    metadata = ModelCardData(
        language=list(dict.fromkeys(map(normalize_language_code, languages))) or None,
        base_model=encoders[0] if len(encoders) == 1 else encoders or None,
        library_name="allennlp",
        pipeline_tag="token-classification",
        tags=["crossree", "information-extraction", *labels],
    )
    sections = {
        "Use": "\n\n".join(_describe_usage(predictor, labels)),
        "Labels": "\n".join(
            f"- **{task}**: {', '.join(map(_format_code_span, names))}" for task, names in labels.items()
        ),
        "Languages": "\n".join(_describe_languages(summary)) or _NOT_RECORDED,
        "Scores": "\n".join(_describe_scores(summary)) or _NOT_RECORDED,
        "Data": _format_credits(credits) or _NOT_RECORDED,
    }
    blocks = [
        f"---\n{metadata.to_yaml()}\n---",
        f"# A crossree model for {', '.join(labels) or 'dependency trees'}",
        f"Exported by crossree_allennlp {__version__}."
        + (f" It was fine-tuned from {', '.join(map(_format_code_span, encoders))}." if encoders else "")
        + " It was trained on the package's invented sample, so it is only a demonstration."
        * summary.uses_sample,
        *(f"## {heading}\n\n{body}" for heading, body in sections.items() if body),
    ]
    return "\n\n".join(blocks) + "\n"


def _describe_usage(predictor: Predictor, tasks: Collection[str]) -> Iterator[str]:
    reader = predictor._dataset_reader
    input_layers = {layer for task in tasks for layer in ALL_TASKS[task].input_layers}.difference(tasks)
    required_keys = sorted("events" if layer == "triggers" else layer for layer in input_layers)
    if required_keys:
        keys = " and ".join(map(_format_code_span, required_keys))
        yield f"It takes documents that already have their {keys}. Its scores are for the gold ones."
    else:
        yield "It takes raw text."
    if get_schema(predictor._model.vocab).needs_listed_pairs:
        yield "It labels only a document's listed `pairs`, and assumes that each of them holds a relation."
    if isinstance(reader, DocumentReader) and reader.needs_trees:
        yield "It needs dependency trees, from the documents, from `CROSSREE_TREES` or from Stanza."
    source = "documents.jsonl" if required_keys else "news/"
    yield f"```\ncrossree extract MODEL {source} -o predicted.jsonl\n```"
    yield "`MODEL` is this directory, or `hf://OWNER/NAME`. In Python, call `crossree_allennlp.load(MODEL)`."


def _describe_languages(summary: TrainingSummary) -> Iterator[str]:
    for role, languages in {"Source": summary.source_languages, "Target": summary.target_languages}.items():
        if languages:
            yield f"- {role}: {', '.join(map(_format_code_span, languages))}"


def _describe_scores(summary: TrainingSummary) -> Iterator[str]:
    """Yield a table with a row for each score, and a column for each data set."""
    languages = sorted({*summary.source_languages, *summary.target_languages}, reverse=True)  # zh_TW, zh
    headings = {f"test_{lang}_": f"Test, {_format_code_span(lang)}" for lang in languages}
    headings |= {"test_": "Test", "best_validation_": "Dev"}
    columns: dict[str, dict[str, float]] = defaultdict(dict)
    for key, value in summary.scores.items():
        prefix = next(prefix for prefix in headings if key.startswith(prefix))
        columns[headings[prefix]][key.removeprefix(prefix)] = value
    if not columns:
        return
    names = sorted(columns, key=lambda heading: heading.rstrip("`"))
    yield f"| Score | {' | '.join(names)} |"
    yield "|---" * (len(names) + 1) + "|"
    for score in dict.fromkeys(score for name in names for score in columns[name]):
        cells = (f"{columns[name][score]:.3f}" if score in columns[name] else "" for name in names)
        yield f"| {_format_code_span(score)} | {' | '.join(cells)} |"
    yield "\nThey are from one run, and with several tasks `f1` is the mean."
    if summary.target_languages:
        yield "The dev data is in the source languages, and any test data in the target languages."
