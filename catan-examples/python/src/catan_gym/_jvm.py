"""The one JVM of this process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jpype


@cache
def _start() -> int:
    """Starts the JVM with the engine in it, and returns the process that owns it."""
    jar = Path(__file__).parent / "jar" / "catan.jar"
    class_path = os.environ.get("CATAN_CLASSPATH")
    if not class_path and not jar.is_file():
        raise RuntimeError(
            f"{jar} is missing: run `mvn -Dquick -pl catan-examples -am package`,"
            " and then install this package again"
        )
    for entry in class_path.split(os.pathsep) if class_path else [jar]:
        jpype.addClassPath(entry)
    if not jpype.isJVMStarted():
        jpype.startJVM(*os.environ.get("JAVA_OPTS", "").split(), interrupt=False)
    return os.getpid()


def is_running() -> bool:
    """Returns whether Java can be called, which it cannot at exit or after a fork."""
    return jpype.isJVMStarted() and _start() == os.getpid()


def java(name: str) -> Any:
    """Returns a class by its full name."""
    with calling_java():
        return jpype.JClass(name)


@contextmanager
def calling_java() -> Iterator[None]:
    """Raises Java's exceptions as Python's usual ones, with the original as the cause."""
    if _start() != os.getpid():
        raise RuntimeError("a JVM does not survive a fork: start processes with the 'spawn' method")
    try:
        yield
    except jpype.JException as error:
        if isinstance(error, jpype.JClass("java.lang.IllegalArgumentException")):
            raise ValueError(str(error.getMessage())) from error
        if isinstance(error, jpype.JClass("java.io.UncheckedIOException")):
            raise OSError(str(error.getCause().getMessage())) from error
        raise RuntimeError(str(error.getMessage() or error)) from error
