"""A command in the manual or in a message must run as printed, on Windows too."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run
from tutor import cli
from tutor.present.commands import command_line
from tutor.present.language import translator

ROOT = Path(__file__).parents[1]
DOCS = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PROGRAM = re.compile(r"(\$ )?(python3?|py|pip3?|pytest|streamlit|\.venv\S+) ")


def commands_in(text):
    """All that is offered for typing. Inline, `card-tutor odds` only names a command."""
    inline = re.findall(r"`([^`]+)`", FENCE.sub("", text))
    yield from (" ".join(code.split()) for code in inline if PROGRAM.match(code) and code != "streamlit run")
    for language, block in FENCE.findall(text):
        for line in block.splitlines():
            if language in ("sh", "powershell", "console") or re.match("card-tutor |python3? ", line):
                yield line


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_the_manual_gives_each_command_for_every_system(path):
    commands = set(commands_in(path.read_text(encoding="utf-8")))
    for command in commands:
        python, script, *words = shlex.split(command)
        assert python in ("python3", "py") and (ROOT / script).is_file(), command
        assert not re.search(r"[&|;'#$%<>\[\]*\\]", command), command
        assert {command.replace(python, other, 1) for other in ("python3", "py")} <= commands
        module, *arguments = run.plan(words)[1]
        if script == "run.py" and module == "tutor" and arguments:
            cli._parser(translator("en"), arguments[0]).parse_args(arguments)
        if module.startswith(("benchmarks.", "tutor.")):
            place = ROOT / module.replace(".", "/")
            assert place.with_suffix(".py").is_file() or (place / "__main__.py").is_file()


def test_no_message_spells_a_command_out():
    """How the program is started differs from one computer to the next: `command_line` knows."""
    paths = [*ROOT.glob("locales/*/LC_MESSAGES/*.po"), *ROOT.glob("tutor/present/templates/**/*.html")]
    spelled = re.compile(rf"^(?!#).*card-tutor ({'|'.join(cli.COMMANDS)})", re.MULTILINE)
    assert [path.name for path in paths if spelled.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    ("platform", "expected"),
    [("win32", 'py run.py check "درس من"'), ("darwin", "python3 run.py check 'درس من'")],
)
def test_a_suggested_command_suits_the_shell(monkeypatch, platform, expected):
    monkeypatch.setenv("CARD_TUTOR_LAUNCHER", "run.py")
    monkeypatch.setattr(sys, "platform", platform)
    assert command_line("check", "درس من") == expected


def test_a_suggested_command_runs_with_no_environment_active(monkeypatch):
    monkeypatch.delenv("CARD_TUTOR_LAUNCHER", raising=False)
    monkeypatch.setenv("PATH", os.defpath)
    printed = command_line("odds", "--json", "--decks", 1)
    assert b'"banker_wins"' in subprocess.check_output(printed, shell=True)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Python is a shell script")
def test_the_launcher_installs_once_and_again_when_the_dependencies_change(tmp_path):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (python := tmp_path / ".venv" / "bin" / "python").parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/calls"\n')
    python.chmod(0o755)

    def launch(*words):
        (tmp_path / "calls").write_text("")
        subprocess.run([sys.executable, "run.py", *words], cwd=tmp_path, check=True, capture_output=True)
        calls = (tmp_path / "calls").read_text().splitlines()
        return [call.split()[-1] for call in calls if call.startswith("-m pip")], calls[-1]

    assert launch() == (["."], "-m tutor")
    assert launch("build", "site") == ([], "-m tutor build site")
    assert launch("test", "-x") == ([".[test]"], "-m pytest -n 2 -x")
    with (tmp_path / "pyproject.toml").open("a") as file:
        file.write("\n")
    assert launch("streamlit", "run", "page.py") == (["."], "-m streamlit run page.py")
