"""Warnings about a corpus, which is listed again for each split that is read."""

import logging
from functools import cache


@cache
def warn_once(logger: logging.Logger, message: str) -> None:
    logger.warning("%s", message)
