"""List every public name with its signature, as JSON: python -m tools.public_names

A release writes this list to tests/frozen/names.json, and the tests hold the next one to it.
"""

import enum
import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator
from typing import TypeAlias

import xylotar

Parameter: TypeAlias = tuple[str, str, str | None]
"""Its name, its kind, and its default as text, if it has one."""


def public_modules() -> list[str]:
    """The modules that a user may import. This imports only packages, which need no extra."""
    names = [module.name for module in pkgutil.walk_packages(xylotar.__path__, "xylotar.")]
    return ["xylotar", *[name for name in names if "._" not in name]]


def public_names(module_name: str) -> dict[str, list[Parameter] | None]:
    """Each name of the module and each member of its classes, with parameters if it is called."""
    module = importlib.import_module(module_name)
    names: dict[str, list[Parameter] | None] = {}
    for name in module.__all__:
        value = getattr(module, name)
        names[name] = _parameters(value)
        if inspect.isclass(value):
            for member in _members(value):
                names[f"{name}.{member}"] = _parameters(getattr(value, member))
    return names


def _members(cls: type) -> Iterator[str]:
    if issubclass(cls, enum.Enum):
        yield from cls.__members__
        return
    for base in cls.__mro__:
        if base.__module__.startswith("xylotar"):
            yield from [name for name in vars(base) if not name.startswith("_")]


def _parameters(value: object) -> list[Parameter] | None:
    if isinstance(value, enum.EnumType) or not (
        inspect.isfunction(value) or inspect.isclass(value)
    ):
        return None
    return [
        (p.name, p.kind.name.lower(), None if p.default is p.empty else _text(p.default))
        for p in inspect.signature(value).parameters.values()
    ]


def _text(default: object) -> str:
    return default.__name__ if inspect.isfunction(default) else repr(default)


if __name__ == "__main__":
    lines = [
        f" {json.dumps(f'{module}:{name}')}: {json.dumps(parameters)}"
        for module in public_modules()
        for name, parameters in public_names(module).items()
    ]
    print("{\n" + ",\n".join(lines) + "\n}")
