"""The wheel's build hook: bundles web/ into the package, so that installing needs only Python."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # deno.find_deno_bin() looks in the wrong place inside pip's isolated build.
        deno = shutil.which("deno")
        if deno is None:
            raise RuntimeError("Building the page needs Deno: install the packages under [build-system] first.")
        environment = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
        for arguments in (["install", "--frozen"], ["task", "build"]):
            subprocess.run([deno, *arguments], cwd=Path(self.root) / "web", env=environment, check=True)
