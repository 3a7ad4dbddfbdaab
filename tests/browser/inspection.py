"""What every screen must pass, at every size. With SCREENSHOTS set to a folder, each is also saved there."""

import os
from functools import cache
from pathlib import Path

from tests.browser.devices import LAPTOP, PHONE, SIDEWAYS, SMALL, SMALL_SIDEWAYS

LAYOUT = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const name = (element) => element.ariaLabel ?? `${element.className} ${element.textContent.trim().slice(0, 20)}`;
    for (const box of [document.documentElement, ...all('dialog .body')]) {
        if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} scrolls sideways`);
    }
    const texts = all('body *').filter((element) => element.checkVisibility() && !element.closest('.visually-hidden')
        && [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()));
    for (const element of texts) {
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (all('.tv').length && size < innerHeight / 40) faults.push(`${name(element)} is only ${size} px`);
    }
    for (const button of all('.button, .options button')) {
        const over = Math.max(button.scrollWidth - button.clientWidth, button.scrollHeight - button.clientHeight);
        if (over > 1) faults.push(`${name(button)} overflows`);
    }
    if (all('dialog').length || !all('.scores').length) return faults;
    if (document.documentElement.scrollHeight > innerHeight) faults.push('The table scrolls');
    const parts = all(`.toolbar, .corner, .scores li, .row, .plays li, .stakes, main > .brief, .caption p,
        .hand button, .hand .small, .actions, .figures, [aria-label] > li > dl`);
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const RAISED = 6;
    boxes.forEach((box, at) => {
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            faults.push(`${name(parts[at])} is cut off`);
        }
        boxes.slice(0, at).forEach((other, before) => {
            const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
            const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
            if (across > 1 && down > RAISED) faults.push(`${name(parts[at])} covers ${name(parts[before])}`);
        });
    });
    for (const target of all('.picks button, .orders button, .confirm')) {
        const { width, height } = target.getBoundingClientRect();
        if (Math.min(width, height) < 43.9) faults.push(`${name(target)} is only ${width} x ${height}`);
    }
    return faults;
}"""
_AXE = """async () => (await axe.run({ resultTypes: ['violations'] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 100)} ${failureSummary}`))"""
PAINTED = "async () => { for (const _ of Array(4)) await new Promise(requestAnimationFrame); }"


@cache
def _axe():
    return (Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def inspect(device, name, sizes=(LAPTOP, SIDEWAYS, SMALL_SIDEWAYS, PHONE, SMALL)):
    page, faults = device.page, []
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    language = page.evaluate("document.documentElement.lang")
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(PAINTED)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{language}-{width}.png"), full_page=True)
        found = page.evaluate(LAYOUT)
        # The narrowest and the widest hold all that there is, and the languages differ only in their words.
        if (width, height) in (sizes[0], sizes[-1]) and language == "en":
            found += page.evaluate(_AXE)
        faults += [f"{name} at {width} x {height}: {fault}" for fault in found]
    device.faults += faults
