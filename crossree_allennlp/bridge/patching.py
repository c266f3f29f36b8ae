"""The `Fix` type, and helpers that patch the namespace of one module without affecting others."""

import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, reduce, wraps
from types import ModuleType
from typing import Any, NamedTuple

type Patch = Callable[[Any], None]


class Fix(NamedTuple):
    """A patch for the named modules, applied after their code has run, or just before.

    Args:
        name: Its name in docs/bridge.md and in its test.
        patch: Function that takes the module and modifies it.
        modules: Names of the modules to patch.
        before_import: Apply `patch` before the module's code runs.
    """

    name: str
    patch: Patch
    modules: tuple[str, ...]
    before_import: bool = False


FIXES: list[Fix] = []


def fix(*modules: str, before_import: bool = False) -> Callable[[Patch], Patch]:
    """Register the decorated function, which takes the module to patch, in `FIXES`."""

    def register_patch(patch: Patch) -> Patch:
        FIXES.append(Fix(patch.__name__, patch, modules, before_import))
        return patch

    return register_patch


def fix_function(module_name: str, qualified_name: str) -> Callable[[Callable[..., Any]], None]:
    """Register a fix that applies `wrap` to one function or method of a module."""
    *owners, name = qualified_name.split(".")

    def register_wrapper(wrapper: Callable[..., Any]) -> None:
        def patch_module(module: Any) -> None:
            wrap(reduce(getattr, owners, module), name)(wrapper)

        FIXES.append(Fix(wrapper.__name__, patch_module, (module_name,)))

    return register_wrapper


def wrap(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Send calls of `owner.name` to the decorated function, with the original as first argument."""

    def install_wrapper(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        # AllenNLP builds objects from signatures and pickles functions by name; `wraps` keeps both.
        @wraps(original)
        def call_wrapper(*args: Any, **kwargs: Any) -> Any:
            return wrapper(original, *args, **kwargs)

        setattr(owner, name, call_wrapper)

    return install_wrapper


@contextmanager
def swap_attribute(owner: Any, name: str, value: Any) -> Iterator[None]:
    """Set an attribute for the duration of a `with` block."""
    original = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


class Overlay:
    """A view of `target` in which some attributes differ. The target itself is not changed.

    Args:
        target: Object that supplies every other attribute.
        attributes: Attributes that shadow those of `target`.
    """

    def __init__(self, target: Any, /, **attributes: Any) -> None:
        vars(self).update(attributes)
        self._target = target

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_target"), name)


class Deferred:
    """A lazy proxy for the result of `build()`.

    Args:
        build: Called when a public attribute is first read.
    """

    def __init__(self, build: Callable[[], Any]) -> None:
        self._build = build

    @cached_property
    def _target(self) -> Any:
        return self._build()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._target, name)


def substitute_import(module: ModuleType, package: str, substitute: Any) -> None:
    """Make the `import` statements of `module`, and of no other, find `substitute` for `package`.

    `sys.modules` stays as it is, so other libraries never take a substitute for the real package.
    """
    scope = vars(module).setdefault("__builtins__", dict(vars(builtins)))
    next_import = scope["__import__"]

    def import_with_substitute(
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        root_package, *attributes = name.split(".")
        if level or root_package != package:
            return next_import(name, globals, locals, fromlist, level)
        return reduce(getattr, attributes, substitute) if fromlist else substitute

    scope["__import__"] = import_with_substitute
