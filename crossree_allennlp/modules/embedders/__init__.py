"""From subwords to word embeddings."""
