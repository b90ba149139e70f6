"""Joined scripts lose their comments and indentation, and nothing else."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tutor.present import bundles
from tutor.present.html import ASSETS

CI = Path(__file__).parents[2] / ".ci"
# Template literals hold HTML, where indentation means nothing.
CHANGED = """
const tree = (source) => JSON.stringify(
  require("acorn").parse(source, { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => ["start", "end"].includes(key) ? undefined
    : ["raw", "cooked"].includes(key) ? value.replace(/\\n +/g, "\\n") : value,
);
for (const [name, written, joined] of JSON.parse(require("fs").readFileSync(0)))
  if (tree(written) !== tree(joined)) console.log(name);
"""


def test_every_script_means_the_same_once_it_is_shortened():
    if not os.environ.get("CI") and not (shutil.which("node") and (CI / "node_modules").exists()):
        pytest.skip("needs Node and its packages: run .ci/install")
    sources = {str(path): path.read_text(encoding="utf-8") for path in ASSETS.glob("js/**/*.js")}
    scripts = [(name, text, bundles.shortened(text)) for name, text in sources.items()]
    assert sum(len(joined) for *_, joined in scripts) < 0.8 * sum(map(len, sources.values()))
    given = json.dumps(scripts)
    result = subprocess.run(["node", "-e", CHANGED], cwd=CI, input=given, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("", "")
