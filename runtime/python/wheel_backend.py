"""Builds the wheel for pip (PEP 517). `wheel_backend.py BUILD FOLDER` packs a module that is compiled.

CMake does the work, and this only zips it. It uses the standard library alone, because pip would have to
download any other backend, and the rest of cluec builds from the system's packages.
"""
import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

Settings = dict[str, str] | None


def release() -> str:
    """Such as "cluec-1.0.0"."""
    found = re.search(r"project\(cluec VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))
    assert found
    return f"cluec-{found[1]}"


def tag() -> str:
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    return f"{python}-{python}{sys.abiflags}-{re.sub(r'[-.]', '_', sysconfig.get_platform())}"


def metadata() -> str:
    return f"""Metadata-Version: 2.1
Name: cluec
Version: {release().removeprefix("cluec-")}
Summary: Solves, checks, explains, generates and scores logic puzzles
Requires-Python: >=3.10
Classifier: Typing :: Typed
Description-Content-Type: text/markdown

{(ROOT / "docs/python.md").read_text(encoding="utf-8")}"""


def cmake(*words: str | Path) -> None:
    subprocess.run(["cmake", *words], check=True, stdout=sys.stderr)


def installed_files(build: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as stage:
        cmake("--install", build, "--component", "python", "--strip", "--prefix", stage)
        return {path.relative_to(stage).as_posix(): path.read_bytes()
                for path in sorted(Path(stage).rglob("*")) if path.is_file()}


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack(build: Path, folder: Path) -> Path:
    """Makes the wheel from a module that is already compiled."""
    info = f"{release()}.dist-info"
    files = installed_files(build)
    files[f"{info}/METADATA"] = metadata().encode()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: cluec\nRoot-Is-Purelib: false\nTag: {tag()}\n".encode())
    for notice in (ROOT / "LICENSE", ROOT / "runtime/package/NOTICES"):
        files[f"{info}/{notice.name}"] = notice.read_bytes()
    listing = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{listing}{info}/RECORD,,\n".encode()

    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"{release()}-{tag()}.whl"
    draft = wheel.with_suffix(".tmp")
    with zipfile.ZipFile(draft, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # Its date is fixed, so equal builds give equal wheels.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return draft.replace(wheel)


def build_wheel(wheel_directory: str, config_settings: Settings = None,
                metadata_directory: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as build:
        cmake("-S", ROOT, "-B", build, "-DCLUEC_TESTS=OFF", "-DCMAKE_POSITION_INDEPENDENT_CODE=ON",
              f"-DPython_EXECUTABLE={sys.executable}")
        cmake("--build", build, "--target", "wheel", "--parallel", str(os.cpu_count() or 1))
        (wheel,) = Path(build).glob("dist/*.whl")
        shutil.copy(wheel, wheel_directory)
        return wheel.name


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Settings = None) -> str:
    """Spares pip a build when it only wants the name and the version."""
    folder = Path(metadata_directory) / f"{release()}.dist-info"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "METADATA").write_text(metadata(), encoding="utf-8")
    return folder.name


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    with tempfile.TemporaryDirectory() as stage:
        copy = Path(stage) / release()
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(
            ".*", "build", "build-*", "dist", "node_modules", "__pycache__"))
        (copy / "PKG-INFO").write_text(metadata(), encoding="utf-8")
        return Path(shutil.make_archive(f"{sdist_directory}/{release()}", "gztar", stage, release())).name


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2])))
