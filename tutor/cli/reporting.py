"""What the commands that read record files share: reading, `--json`, refusals and the exit status."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tutor.engine import Record, Refused, read_record
from tutor.engine.documents import MAX_BYTES
from tutor.present.language import Translator
from tutor.present.narration import explain


class Report(NamedTuple):
    """One answer: `fields` for `--json`, else `lines`, which are only read when they are printed."""

    fields: Mapping[str, Any]
    lines: Iterable[str]


def add_file_arguments(parser: argparse.ArgumentParser, nargs: str = "+") -> None:
    t = parser.get_default("t")
    parser.add_argument("files", nargs=nargs, metavar="FILE", help=t("cli.files"))
    parser.add_argument("--json", action="store_true", help=t("cli.json"))


def print_json(fields: Mapping[str, Any]) -> None:
    # Python's `splitlines` and some JavaScript end a line at these too.
    separators = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    print(json.dumps(fields, ensure_ascii=False).translate(separators))


def read_record_file(path: str) -> Record:
    try:
        with Path(path).open("rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise Refused(None, "no-such-file") from None
    except OSError:
        raise Refused(None, "folder-not-file" if Path(path).is_dir() else "unreadable-file") from None


def report_files(args: argparse.Namespace, t: Translator, work: Callable[[Record], Report]) -> int:
    status = 0
    for path in args.files:
        try:
            report = work(read_record_file(path))
        except Refused as refusal:
            status = 1
            _print_refusal(args, t, path, refusal)
            continue
        if args.json:
            print_json({"file": path, "ok": True, **report.fields})
            continue
        if len(args.files) > 1:
            print(t("cli.file-heading", file=path))
        for line in report.lines:
            print(line)
    return status


def _print_refusal(args: argparse.Namespace, t: Translator, path: str, refusal: Refused) -> None:
    message = t("cli.in-file", file=path, cause=explain(t, refusal))
    if args.json:
        error = {"action": refusal.action, "rule": refusal.rule, "message": message}
        print_json({"file": path, "ok": False, "error": error})
    else:
        sys.stdout.flush()
        print(
            t("cli.with-rule", cause=message, rule=refusal.rule) if refusal.rule else message, file=sys.stderr
        )
