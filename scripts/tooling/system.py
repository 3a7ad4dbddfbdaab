"""Finds what the tests need from the operating system, and installs Debian's packages for what is missing."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .processes import call, say

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Debian and Homebrew keep the server's programs off the PATH.
POSTGRES_FOLDERS = ("usr/lib/postgresql/*/bin", "opt/homebrew/opt/postgresql*/bin", "usr/local/opt/postgresql*/bin")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs: the one on the PATH, or else the newest."""
    folders = [folder for pattern in POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    folders.sort(key=lambda folder: [int(number) for number in re.findall(r"\d+", str(folder))], reverse=True)
    server = shutil.which("postgres", path=os.pathsep.join([*os.get_exec_path(), *map(str, folders)]))
    return Path(server).resolve().parent if server else None


def missing_packages() -> list[str]:
    present = {
        "chromium": find_chromium(),
        # The browser tests take half the time in it. Only Debian packages it, and elsewhere they do without.
        "chromium-headless-shell": shutil.which("chromium-headless-shell") or not _is_debian(),
        # Other systems name or package Firefox and WebKit differently, and there the tests use what they find.
        "firefox-esr": find_firefox() or not _is_debian(),
        "fonts-noto-cjk": _has_font("NotoSansCJK"),
        "fonts-noto-color-emoji": _has_font("NotoColorEmoji"),
        "git": shutil.which("git"),
        "nginx": find_nginx(),
        "openssl": shutil.which("openssl"),
        "pgbouncer": find_pgbouncer(),
        "postgresql": find_postgres(),
        "sqlite3": shutil.which("sqlite3"),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver") or not _is_debian(),
        "xvfb": shutil.which("Xvfb") or not _is_debian(),
    }
    return [package for package, found in present.items() if not found]


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def _has_font(name: str) -> bool:
    # macOS and Windows come with fonts for Chinese and emoji.
    return sys.platform != "linux" or any(Path("/usr/share/fonts").rglob(f"{name}*"))


def ensure_packages() -> None:
    """Installs what is missing if that needs no password, and otherwise says what it is."""
    missing = missing_packages()
    if missing and (apt := _apt_get()):
        say(f"Installing {', '.join(missing)}")
        call([*apt, "update"])
        call([*apt, "install", "--no-install-recommends", *missing])
        missing = missing_packages()
    if missing:
        say(
            f"Missing: {', '.join(missing)}. The tests that need them will be skipped or fail.\n"
            f"On Debian, install them with: sudo apt-get install {' '.join(missing)}"
        )


def _apt_get() -> list[str] | None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    if os.geteuid() == 0:
        return apt
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n", *apt]
    return None
