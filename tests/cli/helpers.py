import json
import sys
from pathlib import Path

CROSSREE = Path(sys.executable).with_name("crossree")


def document(name, *relations, score=None, **fields):
    """A text of three entities, a to c. A relation is written "a b TYPE"."""
    return {
        "id": name,
        "text": "a b c",
        "entities": [
            {"id": key, "start": 2 * index, "end": 2 * index + 1, "type": "X"}
            for index, key in enumerate("abc")
        ],
        "relations": [
            dict(zip(("head", "tail", "type"), relation.split(), strict=True), score=score)
            for relation in relations
        ],
    } | fields


def write(path, *documents):
    path.write_text("".join(json.dumps(fields) + "\n" for fields in documents), encoding="utf-8")
    return path
