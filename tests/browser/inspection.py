"""What must hold on every screen: it fits, hides nothing that matters, and passes axe-core."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/client/node_modules/axe-core/axe.min.js"

_SERIOUS_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""

# axe passes over text on a gradient, so each gradient is swapped for one of its colours.
_FLAT = """.page { background: var(--felt-glow) } .table-screen { background: var(--page) }
    .hero, .frame, .tournament-banner { background: var(--felt-centre) } .hero-words { text-shadow: none }
    .button.primary, .place[data-place="1"], .podium [data-rank="1"] .podium-step { background: var(--accent) }"""

_AT_REST = """async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await Promise.all([...document.images].map((image) => image.decode()));
}"""

# Asks the browser what is on top at the corners of each card's index, and in the middle of each button.
_HIDDEN = """() => {
    const showsAt = (element, left, top) => {
        const probe = element.appendChild(document.createElement("i"));
        Object.assign(probe.style, { position: "absolute", left: `${left}%`, top: `${top}%` });
        const { x, y } = probe.getBoundingClientRect();
        probe.remove();
        // A card that can be beaten has a clear frame on it.
        return element.contains(document.elementsFromPoint(x, y).find((top) => !top.matches(".target:not(.pass-on)")));
    };
    const showsIndex = (card) => [3, 21].every((left) => [4, 32].every((top) => showsAt(card, left, top)));
    const showsWhole = (button) => {
        const { left, top, right, bottom } = button.getBoundingClientRect();
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
            && button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (const label of all(".status > span, .seat-gift, .seat-badge")) label.style.pointerEvents = "auto";
    return [
        ...all("[data-card]").filter((card) => !showsIndex(card)),
        ...all("button:not([data-card]), .button").filter((button) => !showsWhole(button)),
    ].map((element) => element.outerHTML.slice(0, 200));
}"""

_OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
}"""


async def assert_accessible(page):
    """Also that every picture has loaded, and that the page does not scroll sideways."""
    await page.evaluate(_AT_REST)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8"))
    findings = await page.evaluate(_SERIOUS_FINDINGS)
    assert findings == [], findings
    overflow = await page.evaluate(_OVERFLOW)
    assert overflow["across"] <= 0, overflow


async def assert_readable(page):
    """The same check, with the text on gradients measured too."""
    flat = await page.add_style_tag(content=_FLAT)
    await assert_accessible(page)
    await flat.evaluate("style => style.remove()")


async def hidden_things(page):
    await page.evaluate(_AT_REST)
    return await page.evaluate(_HIDDEN)


async def cut_off(locator):
    """The texts that are wider than their elements, or whose elements stick out of their parents."""
    return await locator.evaluate_all("""elements => elements
        .filter((it) => it.scrollWidth > it.clientWidth
            || it.getBoundingClientRect().right > it.parentElement.getBoundingClientRect().right + 0.5)
        .map((it) => it.textContent)""")


async def assert_table_fits(page):
    await assert_accessible(page)
    overflow, hidden = await page.evaluate(_OVERFLOW), await hidden_things(page)
    assert overflow["down"] <= 0, overflow
    assert hidden == [], hidden
