"""Runs the text tests. CMake passes the program, LLVM's tools and a scratch folder."""

import os
import re
from pathlib import Path

import lit.formats

settings = globals()["config"]
parameters = globals()["lit_config"].params

settings.name = "wavehone"
settings.test_format = lit.formats.ShTest(execute_external=True)
settings.suffixes = [".s", ".ll", ".mir", ".test"]
settings.excludes = ["Inputs"]
settings.test_source_root = str(Path(__file__).parent)
settings.test_exec_root = parameters["scratch"]
if parameters.get("sanitized") == "ON":
    settings.available_features.add("sanitized")

folders = [str(Path(parameters["wavehone"]).parent), parameters["llvm_tools"]]
settings.environment["PATH"] = os.pathsep.join([*folders, os.environ["PATH"]])
settings.environment["WAVEHONE_VERIFY_EACH"] = "1"
settings.substitutions.append((re.escape("%examples"), str(Path(__file__).parents[2] / "examples")))
settings.substitutions += [
    ("%mc", "llvm-mc -triple=amdgcn-amd-amdhsa"),
    ("%disassemble", "llvm-objdump -d --no-show-raw-insn --no-leading-addr"),
    ("%bad_input", """sh -c '"$@" 2>&1; test $? = 2' -"""),  # prints the messages; wants status 2
]
