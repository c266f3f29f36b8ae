"""The 64-bit hashes by which words are looked up. A vector file may hold them in place of its words."""

import hashlib
import re

from crossree_allennlp.vectors.vec_files import NO_BREAK_SPACE

_HASHED_KEY = re.compile(r"@@hash:([0-9a-f]{16})@@")


def hash_key(key: str) -> bytes:
    """Return the hash of a word, or the hash that a hashed key holds."""
    if match := _HASHED_KEY.fullmatch(key):
        return bytes.fromhex(match[1])
    word = key.replace(NO_BREAK_SPACE, " ").encode(errors="surrogatepass")
    return hashlib.blake2b(word, digest_size=8).digest()


def replace_words_with_hashes(content: bytes) -> bytes:
    """Rewrite a file of `write_vec`. The rows are sorted by hash, so their order tells no frequency."""
    header, *lines = content.decode().rstrip("\n").split("\n")
    rows = (line.partition(" ") for line in lines)
    hashed_lines = sorted(f"@@hash:{hash_key(word).hex()}@@ {numbers}" for word, _, numbers in rows)
    return "\n".join([header, *hashed_lines, ""]).encode()
