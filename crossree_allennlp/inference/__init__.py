"""Runs a trained model over documents. It imports nothing, since spaCy imports `spacy_component` early."""
