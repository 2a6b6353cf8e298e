"""The public surface of acrowiki, as plain data that can be stored and compared."""

import dataclasses
import inspect

import click

import acrowiki
from acrowiki.cli.main import acrowiki as commands


def _arguments(function):
    return [
        {"name": name, "kind": argument.kind.name, "default": _default(argument)}
        for name, argument in inspect.signature(function).parameters.items()
    ]


def _default(argument):
    return "required" if argument.default is argument.empty else repr(argument.default)


def callables():
    """The arguments of each function, constructor and method."""
    found = {}
    for name in acrowiki.__all__:
        value = getattr(acrowiki, name)
        if inspect.isfunction(value) or dataclasses.is_dataclass(value):
            found[name] = _arguments(value)
        elif not issubclass(value, Exception):
            for member, method in inspect.getmembers(value, inspect.isfunction):
                if member == "__init__" or not member.startswith("_"):
                    found[f"{name}.{member}"] = _arguments(method)
    return found


def members():
    """Each name, with the public attributes that it has if it is a class."""
    found = {}
    for name in acrowiki.__all__:
        value = getattr(acrowiki, name)
        own = vars(value) if inspect.isclass(value) else ()
        found[name] = [member for member in own if not member.startswith("_")]
    return found


def options(command=commands, name="acrowiki"):
    """The options of each command, and whether each is required."""
    own = [option for option in command.params if isinstance(option, click.Option)]
    found = {name: {flag: option.required for option in own for flag in option.opts + option.secondary_opts}}
    for word, below in getattr(command, "commands", {}).items():
        found |= options(below, f"{name} {word}")
    return found
