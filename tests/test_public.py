"""What is promised: the public names, and the examples in the docs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import take6

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
PROMISED = {
    "the game": "Rules Match Position View Prompt Landing ScoreSheet DealHistory bullheads VARIANTS",
    "moves": "Move Draft Play Row First Keep Pass",
    "events": "Event Began Drafted Laid TurnBegan Chose Revealed Played Passed Took Placed Kept Scored",
    "errors": "Take6Error RulesError DealError IllegalMoveError RecordError",
    "records": "parse_record format_record load_record save_record view_to_json",
    "the arena": "Bot load_bot run_arena ArenaResult Standing Fault ArenaError",
    "the league": "run_league LeagueResult LeagueStanding",
    "playouts": "simulate Simulation SimulationError",
}


def blocks(page, language):
    """Each fenced block, padded so that a traceback gives its line in the page."""
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE):
        yield "\n" * text.count("\n", 0, found.start(1)) + found[1]


def test_the_public_names_are_these():
    assert sorted(take6.__all__) == sorted(" ".join(PROMISED.values()).split())
    assert all(hasattr(take6, name) for name in take6.__all__)


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in take6.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_every_public_attribute_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    code = " ".join(re.findall(r"`(.+?)`", re.sub(r"```.*?```", "", page, flags=re.DOTALL)))
    classes = [found for name in take6.__all__ if isinstance(found := getattr(take6, name), type)]
    attributes = {name for found in classes for name in dir(found) if not name.startswith("_")}
    assert attributes - set(dir(ValueError)) - set(re.findall(r"\w+", code)) == set()


def test_importing_take6_needs_only_the_standard_library():
    # -S leaves out site-packages.
    subprocess.run([sys.executable, "-S", "-c", "import take6"], cwd=ROOT / "src", check=True)


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks(page, "python"))], ids=lambda page: page.name)
def test_the_examples_on_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for block in blocks(page, "python"):
        exec(compile(block, page, "exec"), names)


def test_the_example_record_replays():
    [example] = blocks(ROOT / "docs" / "records.md", "json")
    assert take6.parse_record(example).totals == (3, 12)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "README.zh-Hant.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
