"""This package's model archives. They are AllenNLP's, with a format version; see docs/archives.md."""

from crossree_allennlp.archives import guards, transfer_guards  # noqa: F401 (each installs its guards)
from crossree_allennlp.archives.loading import OpenArchive, load_predictor, locate_model, open_archive
from crossree_allennlp.archives.writing import write_archive

__all__ = ["OpenArchive", "load_predictor", "locate_model", "open_archive", "write_archive"]
