"""Structure encoders: the optional layers between word embeddings and heads."""
