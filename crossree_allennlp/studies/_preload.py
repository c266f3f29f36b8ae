"""Imports that the fork server makes once for all runs. Private, so that plugin discovery skips it."""

import os
import sys
import threading
from importlib import import_module

from tqdm import tqdm

from crossree_allennlp.bridge.startup import suspend_garbage_collection

# A process that has initialized CUDA cannot be forked. With this, querying for a GPU does not initialize it.
os.environ.setdefault("PYTORCH_NVML_BASED_CUDA_CHECK", "1")
# spaCy would initialize it through CuPy, which no run needs.
sys.modules["cupy"] = None  # type: ignore[assignment]

# Its own lock is a semaphore, which an interrupted run would leak.
tqdm.set_lock(threading.RLock())

# This also keeps each run's collector from walking, and so copying, the imports' objects.
with suspend_garbage_collection():
    for name in ("allennlp.commands", "crossree_allennlp.commands"):
        import_module(name)
    import_module("allennlp.common.plugins").import_plugins()
del sys.modules["cupy"]
