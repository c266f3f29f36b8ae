"""Measures the `rules` annotator: entities on token boundaries, false splits, sentence breaks and speed.

    python benchmarks/segmentation.py DATA_DIRECTORY

DATA_DIRECTORY holds ner/{ar.tune,ar.test,en.dev,zh.tune}.jsonl, ud/*_pud-ud-test.conllu,
raw/klue-ner-v1.1_dev.tsv and raw/pud_sentences/{de,ja}.txt, which have one sentence on each line.
"""

import argparse
import time
from itertools import accumulate
from pathlib import Path

import conllu
from more_itertools import chunked

from crossree_allennlp.annotators import RuleAnnotator
from crossree_allennlp.documents import Document, Entity, Span, read_documents

PARAGRAPH_LENGTH = 10  # sentences
ANNOTATOR = RuleAnnotator(chinese_words=True)


def segment_document(document: Document) -> list[list[Span]]:
    (sentences,) = ANNOTATOR.analyze([document], trees=False)
    return [sentence.tokens for sentence in sentences]


def read_klue(path: Path) -> list[Document]:
    documents = []
    for block in path.read_text("utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("##")]
        text, spans = "".join(character for character, _ in rows), []
        for offset, (character, tag) in enumerate(rows):
            if tag.startswith("B-"):
                spans.append([offset, offset + 1])
            elif tag.startswith("I-") and not character.isspace():
                spans[-1][1] = offset + 1
        entities = [Entity(id=index, start=start, end=end) for index, (start, end) in enumerate(spans)]
        documents.append(Document(text=text, lang="ko", entities=entities))
    return documents


def report_entities(name: str, documents: list[Document]) -> None:
    entity_count = aligned_count = word_count = token_count = 0
    for document in documents:
        tokens = [token for sentence in segment_document(document) for token in sentence]
        starts, ends = {start for start, _ in tokens}, {end for _, end in tokens}
        entities = document.entities or []
        entity_count += len(entities)
        aligned_count += sum(entity.start in starts and entity.end in ends for entity in entities)
        word_count += len(document.text.split())
        token_count += len(tokens)
    print(
        f"{name}: {aligned_count / entity_count:.1%} of {entity_count} entities on token boundaries; "
        f"{token_count / word_count:.2f} tokens per space-separated word"
    )


def report_false_splits(treebank: list[conllu.TokenList]) -> None:
    """Count the treebank's Arabic words that have a token boundary inside them."""
    word_count = split_count = 0
    for rows in treebank:
        text, end = rows.metadata["text"], 0
        starts = {start for tokens in segment_document(Document(text=text, lang="ar")) for start, _ in tokens}
        for row in rows:
            if (start := text.find(row["form"], end)) >= 0:
                end = start + len(row["form"])
                if row["upos"] != "PUNCT" and not {"-", ".", " ", "/"} & set(row["form"]):
                    word_count += 1
                    split_count += not starts.isdisjoint(range(start + 1, end))
    print(f"ar PUD: {split_count} of {word_count} words split wrongly ({split_count / word_count:.1%})")


def report_sentences(lang: str, sentences: list[str]) -> None:
    separator = "" if lang in ("ja", "zh") else " "
    for declared_language in (lang, None):
        cut_count = found_count = break_count = 0
        for paragraph in chunked(sentences, PARAGRAPH_LENGTH):
            document = Document(text=separator.join(paragraph), lang=declared_language)
            actual = {tokens[0][0] for tokens in segment_document(document)}
            expected = list(accumulate((len(sentence + separator) for sentence in paragraph), initial=0))
            for start, sentence in zip(expected, paragraph, strict=False):
                cut_count += not actual.isdisjoint(range(start + 1, start + len(sentence)))
            found_count += len(actual.intersection(expected[1:-1]))
            break_count += len(paragraph) - 1
        print(
            f"{lang} PUD, lang={declared_language}: {cut_count} of {len(sentences)} sentences cut; "
            f"{found_count / break_count:.1%} of the breaks found"
        )


def report_speed(name: str, documents: list[Document]) -> None:
    """Time a second pass, after the first has loaded the dictionaries."""
    durations = []
    for _ in range(2):
        start = time.process_time()
        for document in documents:
            segment_document(document)
        durations.append(time.process_time() - start)
    word_count = sum(len(document.text.split()) for document in documents)
    character_count = sum(len(document.text) for document in documents)
    print(
        f"{name}: {word_count / durations[1]:,.0f} words/s, "
        f"{character_count / durations[1]:,.0f} characters/s; "
        f"first pass {durations[0] - durations[1]:+.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data_directory", type=Path)
    directory = parser.parse_args().data_directory
    corpora = {
        name: list(read_documents(directory / "ner" / f"{name}.jsonl"))
        for name in ("en.dev", "ar.tune", "ar.test", "zh.tune")
    }
    klue = read_klue(directory / "raw" / "klue-ner-v1.1_dev.tsv")
    corpora |= {"KLUE, first 1,000": klue[:1000], "KLUE, the rest": klue[1000:]}
    for name, documents in corpora.items():
        report_speed(name, documents)
        report_entities(name, documents)
    for lang in ("de", "ja"):
        path = directory / "raw" / "pud_sentences" / f"{lang}.txt"
        report_sentences(lang, path.read_text("utf-8").splitlines())
    for path in sorted(directory.glob("ud/*_pud-ud-test.conllu")):
        treebank, lang = conllu.parse(path.read_text("utf-8")), path.name[:2]
        report_sentences(lang, [rows.metadata["text"] for rows in treebank])
        if lang == "ar":
            report_false_splits(treebank)


if __name__ == "__main__":
    main()
