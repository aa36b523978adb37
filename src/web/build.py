#!/usr/bin/env python3
"""Builds the whole shell into one web page, target/web/ludoteca.html.

It needs Rust and Node.js, and installs its other tools below target/web.
"""

import argparse
import base64
import gzip
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
PROJECT = SOURCE.parent.parent
OUTPUT = PROJECT / "target" / "web"
TOOLS = OUTPUT / "tools"

WASM = "wasm32-unknown-unknown"
NPM_PACKAGES = {"esbuild": "0.28.2", "pyodide": "314.0.8"}
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
CONDA_RUST = "1.96.0"
# The solvers need as large a stack as a native thread has.
RUST_FLAGS = f"-C target-feature=+simd128 -C link-arg=-zstack-size={8 << 20}"


def run(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    """Gives the command's standard output, and ends the build if it fails."""
    result = subprocess.run(command, cwd=PROJECT, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        sys.exit(f"error: {Path(command[0]).name} failed")
    return result.stdout


def program(name: str, source: str) -> str:
    return shutil.which(name) or sys.exit(f"error: {name} is missing. Install {source}, and start again.")


def rust_for_wasm() -> tuple[str | Path, str | Path]:
    """Cargo and a compiler that has the library for WebAssembly: the user's own, or else conda-forge's."""
    cargo, rustc = program("cargo", "Rust"), program("rustc", "Rust")
    if Path(run(rustc, "--print", "target-libdir", "--target", WASM).strip()).is_dir():
        return cargo, rustc
    toolchain = TOOLS / f"rust-{CONDA_RUST}"
    if not (toolchain / "lib" / "rustlib" / WASM).is_dir():
        if (rustup := shutil.which("rustup")) and subprocess.run([rustup, "target", "add", WASM]).returncode == 0:
            return cargo, rustc
        if not (micromamba := shutil.which("micromamba")):
            sys.exit(f"error: Rust cannot build for a browser yet. Run: rustup target add {WASM}")
        packages = [f"rust={CONDA_RUST}", f"rust-std-{WASM}={CONDA_RUST}"]
        run(micromamba, "create", "--yes", "--quiet", "--prefix", toolchain, "--channel", "conda-forge", *packages)
    return toolchain / "bin" / "cargo", toolchain / "bin" / "rustc"


def install_wasm_bindgen() -> Path:
    """The tool must have the same version as the crate."""
    crates = tomllib.loads((PROJECT / "Cargo.lock").read_text(encoding="utf-8"))["package"]
    version = next(crate["version"] for crate in crates if crate["name"] == "wasm-bindgen")
    tool = TOOLS / "bin" / "wasm-bindgen"
    if not shutil.which(tool.name, path=tool.parent) or version not in run(tool, "--version").split():
        options = ["--version", version, "--bin", tool.name, "--debug", "--force", "--root", str(TOOLS)]
        run(program("cargo", "Rust"), "install", "wasm-bindgen-cli", *options)
    return tool


def install_npm_packages() -> Path:
    modules = TOOLS / "node_modules"
    for name, version in NPM_PACKAGES.items():
        manifest = modules / name / "package.json"
        if not manifest.is_file() or json.loads(manifest.read_text(encoding="utf-8"))["version"] != version:
            options = ["--silent", "--no-audit", "--no-fund", "--save-exact", "--prefix", str(TOOLS)]
            run(program("npm", "Node.js"), "install", *options, f"{name}@{version}")
    return modules


def build_core(is_quick: bool) -> None:
    """Writes the core, and the JavaScript that calls it, into target/web/core."""
    cargo, rustc = rust_for_wasm()
    options = ["--lib", "--crate-type=cdylib", "--profile=web", "--no-default-features", f"--target={WASM}"]
    settings = ["opt-level=0", "incremental=true"] if is_quick else []
    options += [f"--config=profile.web.package.ludoteca.{each}" for each in settings]
    options += [f"--target-dir={OUTPUT / 'cargo'}"]
    run(cargo, "rustc", *options, environment={**os.environ, "RUSTC": str(rustc), "RUSTFLAGS": RUST_FLAGS})
    library = OUTPUT / "cargo" / WASM / "web" / "ludoteca.wasm"
    options = ["--target=web", "--omit-default-module-path", "--out-name=core", f"--out-dir={OUTPUT / 'core'}"]
    options += [] if is_quick else ["--remove-name-section"]
    run(install_wasm_bindgen(), library, *options)


def bundle(entry: Path, modules: Path) -> str:
    """One script or style sheet with all that it imports."""
    esbuild = shutil.which("esbuild", path=modules / ".bin") or sys.exit(f"error: delete {modules}, and start again")
    core = f"--alias:ludoteca-core={OUTPUT / 'core' / 'core.js'}"
    waiting = f"--alias:ludoteca-waiting={SOURCE / 'script' / 'waiting.js'}"
    return run(esbuild, entry, "--bundle", "--format=esm", "--loader:.py=text", "--log-level=warning", core, waiting)


def uncompressed(archive: bytes) -> bytes:
    """The same zip with its files stored as they are. Compressing them all together saves more."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(result, "w") as target:
        for entry in source.infolist():
            target.writestr(entry, source.read(entry), zipfile.ZIP_STORED)
    return result.getvalue()


def course_files(folder: Path) -> dict[str, bytes]:
    """The files of a course, without hidden ones, which may hold secrets."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    visible = (path for path in paths if not any(part.startswith(".") for part in path.parts))
    return {f"course/{path.as_posix()}": (folder / path).read_bytes() for path in visible}


def embedded(assets: dict[str, bytes], is_quick: bool) -> str:
    """Elements that script/assets.js reads."""
    packed = {name: gzip.compress(content, 1 if is_quick else 9, mtime=0) for name, content in assets.items()}
    return "\n".join(
        f'<script type="text/plain" data-asset="{html.escape(name)}">{base64.b64encode(content).decode()}</script>'
        for name, content in packed.items()
    )


def cannot_start() -> str:
    """What a browser shows if it cannot run the core, which chooses all other words."""
    paragraphs = []
    for catalogue in sorted((SOURCE.parent / "locales").glob("*/web.ftl")):
        for text in re.findall(r"^ +\.cannot-start = (.+)", catalogue.read_text(encoding="utf-8"), re.MULTILINE):
            paragraphs.append(f'<p lang="{catalogue.parent.name}">{html.escape(text)}</p>')
    return "\n".join(paragraphs)


def assemble(course: dict[str, bytes], is_quick: bool) -> str:
    modules = install_npm_packages()
    own_scripts = sorted([*SOURCE.rglob("*.worker.js"), *SOURCE.rglob("*.frame.js")])
    workers = {path.name: bundle(path, modules).encode() for path in own_scripts}
    python = {name: (modules / "pyodide" / name).read_bytes() for name in PYODIDE_FILES}
    python["python_stdlib.zip"] = uncompressed(python["python_stdlib.zip"])
    parts = {
        "style": f"<style>{bundle(SOURCE / 'page.css', modules)}</style>",
        "cannot start": cannot_start(),
        "core": embedded({"core.wasm": (OUTPUT / "core" / "core_bg.wasm").read_bytes(), **workers, **course}, is_quick),
        # A module would wait for the end of the page, and so for Python.
        "script": f"<script>(() => {{ 'use strict';\n{bundle(SOURCE / 'script' / 'main.js', modules)}}})()</script>",
        "python": embedded(python, is_quick),
    }
    template = (SOURCE / "page.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- part: (.+?) -->", lambda marker: parts[marker[1]], template)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--with", dest="course", metavar="DIR", type=Path, help="build in a course's lessons and data")
    parser.add_argument("--out", metavar="FILE", type=Path, default=OUTPUT / "ludoteca.html", help="the page to write")
    parser.add_argument("--quick", action="store_true", help="do not optimise: the page is larger and much slower")
    parser.add_argument("--keep-core", action="store_true", help="use the Rust core of the last build")
    arguments = parser.parse_args()
    if arguments.course and not arguments.course.is_dir():
        parser.error(f"{arguments.course} is not a folder")
    program("npm", "Node.js")
    if not (arguments.keep_core and (OUTPUT / "core").is_dir()):
        build_core(arguments.quick)
    page = assemble(course_files(arguments.course) if arguments.course else {}, arguments.quick)
    arguments.out.write_bytes(page.encode())
    print(f"{arguments.out}: {arguments.out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
