"""Runs the training loop of this package's models, in the command's process or in distributed workers."""

import argparse
import logging
import multiprocessing
import os
import shutil
import signal
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from allennlp.commands.train import TrainModel
from allennlp.common import Params
from allennlp.common import logging as allennlp_logging
from allennlp.common.checks import ConfigurationError, check_for_gpu
from allennlp.common.plugins import import_plugins
from allennlp.common.util import find_open_port, import_module_and_submodules, prepare_environment
from allennlp.data import Vocabulary
from allennlp.nn.parallel import DdpAccelerator
from allennlp.training.util import make_vocab_from_params
from torch.multiprocessing import ProcessExitedException, ProcessRaisedException

from crossree_allennlp.commands.continuation import INIT_KEY, build_continued_loop
from crossree_allennlp.commands.data_validation import validate_training_data
from crossree_allennlp.commands.terminal import configure_terminal_logging, filter_progress_bars
from crossree_allennlp.commands.training_errors import translate_training_errors
from crossree_allennlp.utils.devices import use_annotator_device
from crossree_allennlp.utils.errors import InputError

_TRAINER_SECTIONS = ("trainer", "argument_trainer")
_LOCAL_ADDRESSES = ("127.0.0.1", "0.0.0.0", "localhost")


def complete_trainer_sections(params: Params) -> None:
    """Make `sized` the default trainer, for this package's models."""
    for section in _TRAINER_SECTIONS:
        params.params.get(section, {}).setdefault("type", "sized")


def build_training_loop(
    params: Params, directory: Path, local_rank: int = 0, ddp_accelerator: DdpAccelerator | None = None
) -> TrainModel:
    """Seed the random generators, read the data, and build the model and its trainer. Consumes `params`."""
    for key in ("distributed", "evaluation", "include_in_archive"):
        params.params.pop(key, None)
    prepare_environment(params)
    extras = {
        "serialization_dir": str(directory),
        "local_rank": local_rank,
        "ddp_accelerator": ddp_accelerator,
    }
    if INIT_KEY in params:
        return build_continued_loop(params, directory, **extras)
    validate_training_data(params)
    return TrainModel.from_params(params, **extras)


def start_logging(directory: Path, args: argparse.Namespace, rank: int = 0, world_size: int = 1) -> None:
    allennlp_logging.FILE_FRIENDLY_LOGGING = args.file_friendly_logging
    allennlp_logging.prepare_global_logging(directory, rank, world_size)
    configure_terminal_logging()


def run_worker(
    params: Params,
    directory: Path,
    args: argparse.Namespace,
    local_rank: int = 0,
    ddp_accelerator: DdpAccelerator | None = None,
) -> None:
    """Train in this process. Each node's first worker then scores the test set and writes metrics.json."""
    complete_trainer_sections(params)
    loop = build_training_loop(params, directory, local_rank, ddp_accelerator)
    if args.dry_run:
        return
    if ddp_accelerator is not None:
        dist.barrier()
    metrics = loop.run()
    if local_rank == 0:
        loop.finish(metrics)


def validate_distributed_config(config: dict[str, Any], node_rank: int) -> None:
    """Reject a config that would deadlock, or would score only a shard of the dev set."""
    distributed = config.get("distributed") or {}
    node_count, devices = distributed.get("num_nodes", 1), distributed.get("cuda_devices")
    if not 0 <= node_rank < node_count:
        raise InputError(
            f"--node-rank counts from 0, and must be below distributed.num_nodes, {node_count}; "
            f"got {node_rank}"
        )
    if config.get("distributed") is None:
        return
    if _get_type(config, "data_loader") not in ("cross_lingual", "unlabelled", "shuffled"):
        raise InputError("distributed training needs the data loader cross_lingual, unlabelled or shuffled")
    has_evaluation_data = config.get("validation_data_path") or config.get("test_data_path")
    # The `treebank` reader never shards, whichever loader calls it.
    is_unsharded = _get_type(config, "validation_data_loader") == "scoring" or (
        "validation_data_loader" in config and _get_type(config, "dataset_reader") == "treebank"
    )
    if has_evaluation_data and not is_unsharded:
        raise InputError("distributed training needs a validation_data_loader, of type scoring for documents")
    if not (isinstance(devices, list) and devices):
        raise InputError("distributed.cuda_devices must list each node's GPUs, or -1 for each CPU process")
    if node_count > 1 and not distributed.get("primary_port"):
        raise InputError("several nodes need distributed.primary_address and distributed.primary_port")
    for section in _TRAINER_SECTIONS:
        if (config.get(section, {}).get("checkpointer") or {}).get("save_every_num_seconds"):
            raise InputError("in a distributed run, use save_every_num_batches for save_every_num_seconds")
    if node_count * len(devices) < 2:
        raise InputError(f"distributed training needs several devices or nodes, got cuda_devices {devices}")
    address = distributed.get("primary_address", _LOCAL_ADDRESSES[0])
    if address not in _LOCAL_ADDRESSES and not distributed.get("primary_port"):
        raise InputError(f"distributed.primary_address {address} needs distributed.primary_port")
    check_for_gpu(devices)


def _get_type(config: dict[str, Any], key: str) -> str | None:
    section = config.get(key)
    return section.get("type") if isinstance(section, dict) else section


def get_first_device(config: dict[str, Any]) -> int | None:
    """Return the device of the trainer, or of this node's first worker; None if the config names none."""
    devices = (config.get("distributed") or {}).get("cuda_devices")
    return (
        devices[0] if devices and isinstance(devices, list) else config.get("trainer", {}).get("cuda_device")
    )


def spawn_workers(params: Params, directory: Path, args: argparse.Namespace) -> None:
    """Build the vocabulary, then train in one process for each device. No worker outlives the call."""
    distributed = {"primary_address": _LOCAL_ADDRESSES[0], "num_nodes": 1} | params.params.pop("distributed")
    distributed["primary_port"] = distributed.get("primary_port") or find_open_port()
    shutil.rmtree(directory / "vocabulary", ignore_errors=True)  # a killed run may have left it incomplete
    vocabulary = _build_vocabulary(params.duplicate(), directory, args.dry_run)
    params["vocabulary"] = {
        "type": "from_files",
        "directory": str(directory / "vocabulary"),
        "padding_token": vocabulary._padding_token,
        "oov_token": vocabulary._oov_token,
    }
    other_children = set(multiprocessing.active_children())
    try:
        torch.multiprocessing.spawn(
            _run_distributed_worker,
            args=(params, directory, args, distributed),
            nprocs=len(distributed["cuda_devices"]),
        )
    except ProcessRaisedException as error:
        _, separator, message = str(error).rpartition(f"\n{InputError.__module__}.{InputError.__name__}: ")
        if separator:
            raise InputError(message.strip()) from None
        raise
    except ProcessExitedException as error:
        raise InputError(f"{error}; to continue, repeat the command with -s {directory} --recover") from None
    finally:
        for worker in set(multiprocessing.active_children()) - other_children:
            worker.kill()
            worker.join()


def _build_vocabulary(params: Params, directory: Path, print_statistics: bool) -> Vocabulary:
    if params.params.get("type") != "two_stages" and INIT_KEY not in params:
        return make_vocab_from_params(params, str(directory), print_statistics=print_statistics)
    # AllenNLP's function reads neither an archive nor the second stage's corpus, and writes no word vectors.
    params["trainer"]["cuda_device"] = -1
    return build_training_loop(params, directory).model.vocab


def _run_distributed_worker(
    local_rank: int, params: Params, directory: Path, args: argparse.Namespace, distributed: dict[str, Any]
) -> None:
    # Ctrl-C, or the death of the parent, must also end a worker that is blocked in a collective call.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    devices = distributed["cuda_devices"]
    device, world_size = int(devices[local_rank]), distributed["num_nodes"] * len(devices)
    try:
        with (
            translate_training_errors(directory, params.duplicate().params),
            filter_progress_bars(),
            use_annotator_device(device),
        ):
            start_logging(directory, args, local_rank, world_size)
            import_plugins()
            for package in args.include_package:
                import_module_and_submodules(package)
            _join_process_group(distributed, args.node_rank * len(devices) + local_rank, device)
            placement = {"local_rank": local_rank, "world_size": world_size, "cuda_device": device}
            params.params["trainer"].update(placement, distributed=True)
            accelerator = distributed.get("ddp_accelerator", {})
            if accelerator.get("type", "torch") == "torch":
                accelerator = {"type": "same_names"}
            ddp_accelerator = DdpAccelerator.from_params(Params(accelerator), **placement)
            run_worker(params, directory, args, local_rank, ddp_accelerator)
    except ConfigurationError as error:
        raise InputError(str(error)) from None
    dist.destroy_process_group()


def _join_process_group(distributed: dict[str, Any], rank: int, device: int) -> None:
    worker_count = len(distributed["cuda_devices"])
    os.environ["ALLENNLP_PROCS_PER_NODE"] = str(worker_count)
    if device >= 0:
        torch.cuda.set_device(device)
    dist.init_process_group(
        backend="nccl" if device >= 0 else "gloo",
        init_method=f"tcp://{distributed['primary_address']}:{distributed['primary_port']}",
        world_size=distributed["num_nodes"] * worker_count,
        rank=rank,
    )
    logging.info("Worker %d of %d joined the process group", rank, dist.get_world_size())
