"""The man page against --help, and completion in the real shells."""

import os
import pty
import re
import select
import shlex
import shutil
import subprocess

import pytest


def require(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def test_the_man_page_has_every_flag(prefix, output_of):
    require("mandoc")
    page = prefix / "share/man/man1/wavehone.1"
    text = re.sub(".\b", "", output_of("mandoc", "-Werror", "-Tascii", page))
    sections = re.split(r"^   (\w+)\n", text, flags=re.MULTILINE)
    described = dict(zip(sections[1::2], sections[2::2], strict=True))
    program = prefix / "bin/wavehone"
    assert list(described) == re.findall(r"^  (\w+)  ", output_of(program, "--help"), re.MULTILINE)
    for command, section in described.items():
        flags = re.findall(r"[ ,](--?\w[\w-]*)", output_of(program, command, "--help"))
        assert "--mcpu" in flags
        assert [flag for flag in flags if flag not in section] == []


def in_terminal(shell, setup, line, folder):
    """Types `line` and a tab, and gives the command that the shell then runs."""
    ours, theirs = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "dumb"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(
        shell, cwd=folder, env=environment, start_new_session=True, **streams
    ) as process:
        try:
            record = 'wavehone() { echo "wavehone $*" >typed; echo "finished"now; }'
            os.write(ours, f'{record}; {setup}; PS1="ready""now"\n'.encode())
            wait_for(ours, b"readynow")
            os.write(ours, f"{line}\t\n".encode())
            wait_for(ours, b"finishednow")
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    return (folder / "typed").read_text().strip()


def wait_for(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 120)[0], seen
        seen += os.read(terminal, 4096)


def in_bash(share, line, folder):
    script = shlex.quote(str(share / "bash-completion/completions/wavehone"))
    return in_terminal(["bash", "--norc", "-i"], f"source {script}", line, folder)


def in_zsh(share, line, folder):
    functions = shlex.quote(str(share / "zsh/site-functions"))
    setup = f"fpath+=({functions}); autoload -U compinit; compinit -u -d ../zcompdump"
    return in_terminal(["zsh", "-f", "-i"], setup, line, folder)


def in_fish(share, line, folder):
    script = share / "fish/vendor_completions.d/wavehone.fish"
    command = ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", script, line]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    (offer,) = printed.splitlines() or [line.split()[-1]]
    return f"{line.rpartition(' ')[0]} {offer.split(chr(9))[0]}"


@pytest.mark.parametrize("complete", [in_bash, in_zsh, in_fish])
@pytest.mark.parametrize(
    ("typed", "added"),
    [
        ("ver", "ify"),
        ("opt --trim", "-nops"),
        ("stats --trim", ""),
        ("opt ker", "nel.s"),
        ("opt --mcpu=gfx95", "0"),
        ("check --format sar", "if"),
        ("analyze --format ht", "ml"),
        ("opt --passes=dpp,shr", "ink"),
        ("explain valu-to-dp", "p"),
    ],
)
def test_completion(prefix, tmp_path, complete, typed, added):
    require(complete.__name__.removeprefix("in_"))
    (tmp_path / "kernel.s").touch()
    assert complete(prefix / "share", f"wavehone {typed}", tmp_path) == f"wavehone {typed}{added}"
