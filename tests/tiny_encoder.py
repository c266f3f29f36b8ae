"""Builds small random encoders, so that tests download nothing."""

import string
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch
import transformers
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer

SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
MAX_WORDS = 2000


def build_tiny_encoder(directory: Path, texts: Iterable[str] = (), max_length: int = 64) -> Path:
    """Save a seeded random BERT (2 layers, hidden size 32) and its cased WordPiece tokenizer in `directory`.

    Words that occur twice or more in `texts` are one subword. Any other word is split into characters, which
    are known if they are ASCII or occur in `texts`. `max_length` is the window, special tokens included.
    """
    tokenizer = _create_wordpiece_tokenizer(texts, model_max_length=max_length)
    config = transformers.BertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=max_length,
    )
    return _save_encoder(directory, tokenizer, config)


def build_architecture(name: str, directory: Path, texts: Iterable[str], max_length: int = 64) -> Path:
    """Save a random encoder of `ARCHITECTURES[name]`, with 4 layers and a tokenizer for `texts`."""
    model_type, create_tokenizer, options = ARCHITECTURES[name]
    tokenizer = create_tokenizer(texts)
    special_ids = {
        f"{role}_token_id": getattr(tokenizer, f"{role}_token_id") for role in ("pad", "bos", "eos")
    }
    config = transformers.AutoConfig.for_model(
        model_type,
        vocab_size=len(tokenizer),
        hidden_size=16,
        num_hidden_layers=4,
        num_attention_heads=2,
        max_position_embeddings=max_length,
        initializer_range=0.2,  # at the default, attention is almost uniform, which would hide errors in it
        **special_ids,
        **{"hidden_dim" if model_type == "distilbert" else "intermediate_size": 24},
        **options,
    )
    return _save_encoder(directory, tokenizer, config)


def _save_encoder(directory, tokenizer, config):
    tokenizer.save_pretrained(directory)
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        transformers.AutoModel.from_config(config).save_pretrained(directory)
    return directory


def _list_characters_and_words(texts):
    normalizer, splitter = BertNormalizer(lowercase=False), BertPreTokenizer()
    counts = Counter(
        word for text in texts for word, _ in splitter.pre_tokenize_str(normalizer.normalize_str(text))
    )
    characters = sorted(set(string.ascii_letters + string.digits + string.punctuation).union(*counts))
    words = [word for word in counts if counts[word] > 1 and len(word) > 1]
    return characters, sorted(words, key=lambda word: (-counts[word], word))[:MAX_WORDS]


def _create_wordpiece_tokenizer(texts, **options):
    characters, words = _list_characters_and_words(texts)
    subwords = [*SPECIAL_TOKENS, *characters, *(f"##{character}" for character in characters), *words]
    vocab = {subword: index for index, subword in enumerate(subwords)}
    return transformers.BertTokenizer(vocab=vocab, do_lower_case=False, **options)


def _create_unigram_tokenizer(texts):
    characters, words = _list_characters_and_words(texts)
    subwords = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", "▁", *characters, *(f"▁{word}" for word in words)]
    return transformers.XLMRobertaTokenizer(vocab=[(subword, -1.0) for subword in subwords])


def _create_byte_level_tokenizer(texts):
    vocab = {"<s>": 0, "<pad>": 1, "</s>": 2, "<unk>": 3, "<mask>": 4}
    tokenizer = transformers.RobertaTokenizer(vocab=vocab, merges=[])
    return tokenizer.train_new_from_iterator(texts, 320, show_progress=False)


_DEBERTA = {
    "relative_attention": True,
    "position_biased_input": False,
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 8,
    "norm_rel_ebd": "layer_norm",
    "share_att_key": True,
}
# By name: the model type, the function that creates its tokenizer, and its config's options.
ARCHITECTURES = {
    "bert": ("bert", _create_wordpiece_tokenizer, {}),
    "roberta": ("roberta", _create_byte_level_tokenizer, {}),
    "xlm-roberta": ("xlm-roberta", _create_unigram_tokenizer, {}),
    "deberta-v2": ("deberta-v2", _create_unigram_tokenizer, _DEBERTA),
    "deberta-v2-conv": (
        "deberta-v2",
        _create_unigram_tokenizer,
        _DEBERTA | {"conv_kernel_size": 3, "conv_act": "gelu"},
    ),
    "modernbert": (
        "modernbert",
        _create_byte_level_tokenizer,
        {"local_attention": 4, "cls_token_id": 0, "sep_token_id": 2},
    ),
    "distilbert": ("distilbert", _create_wordpiece_tokenizer, {}),
    "electra": ("electra", _create_wordpiece_tokenizer, {"embedding_size": 8}),
    "rembert": (
        "rembert",
        _create_unigram_tokenizer,
        {"input_embedding_size": 8, "output_embedding_size": 8},
    ),
    "albert": ("albert", _create_unigram_tokenizer, {"embedding_size": 8}),
}
