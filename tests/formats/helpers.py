import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout

import pytest

from crossree_allennlp.cli import main
from crossree_allennlp.documents import read_documents


def crossree(*arguments):
    """Run the command in this process, and return its stdout and stderr."""
    output_text = io.StringIO()
    with redirect_stdout(output_text), redirect_stderr(output_text):
        main(list(map(str, arguments)))
    return output_text.getvalue()


def get_error_message(*arguments):
    with pytest.raises(SystemExit, match=r"^error: [^\n]+$") as error:
        crossree(*arguments)
    return error.value.code


def save(path, content):
    """`content` is the text, or a list of JSON lines."""
    if not isinstance(content, str):
        content = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
    return path


def read_format(format, path, *options):
    """Return the converted documents and the drop counts."""
    output = path.with_name("read.out")
    output_text = crossree("convert", format, path, "-o", output, *options)
    return list(read_documents(output)), parse_drop_counts(output_text)


def write_format(format, documents, directory, *options):
    """Return the output path and the drop counts."""
    source, output = save(directory / "documents.jsonl", documents), directory / f"written.{format}"
    return output, parse_drop_counts(
        crossree("convert", "documents", source, "--to", format, "-o", output, *options)
    )


def get_fit_options(format):
    return [] if format == "brat" else ["--fit-to-gold"]


def parse_drop_counts(output_text):
    return {cause: int(count) for count, cause in re.findall(r"^ +(\d+)  (.+)$", output_text, re.MULTILINE)}


def make_spaced_document(text, *sentence_ends):
    """Return a document with white-space tokens, and a sentence break at each of `sentence_ends`."""
    tokens = [token.span() for token in re.finditer(r"\S+", text)]
    boundaries = zip([0, *sentence_ends], [*sentence_ends, len(text)], strict=True)
    rows = [{"tokens": [token for token in tokens if start <= token[0] < end]} for start, end in boundaries]
    return {"id": "d", "text": text, "sentences": rows}


def make_entity(name, start, end, label="PER"):
    return {"id": name, "start": start, "end": end, "type": label}


def make_event(start, end, label="Act", **roles):
    arguments = [{"entity": name, "role": role} for role, name in roles.items()]
    return {"start": start, "end": end, "type": label, "arguments": arguments}


def get_words(document):
    return [[document.text[start:end] for start, end in sentence.tokens] for sentence in document.sentences]


def get_quoted_layers(document):
    """Return the annotated layers, with each span as its text."""

    def get_text(item):
        return document.text[item.start : item.end]

    by_id = {name: get_text(item) for name, item in document.entities_by_id().items()}
    layers = {
        "entities": document.entities and [(get_text(item), item.type) for item in document.entities],
        "relations": document.relations
        and [(by_id[item.head], item.type, by_id[item.tail]) for item in document.relations],
        "events": document.events
        and [
            (
                get_text(item),
                item.type,
                item.arguments and [(by_id[argument.entity], argument.role) for argument in item.arguments],
            )
            for item in document.events
        ],
    }
    return {name: layer for name, layer in layers.items() if layer is not None}
