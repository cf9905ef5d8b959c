"""Colours come from tokens, so that every screen suits both schemes. This reads the sources, with no browser."""

import re
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "web/client/src"
RAW_COLOR = re.compile(
    r"#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(|(?<![-\w])(white|black|gr[ae]y|red|green|blue|gold)(?![-\w\"])"
)


def without_comments(path):
    return re.sub(r"(?s)/\*.*?\*/", "", path.read_text(encoding="utf-8"))


def test_only_the_tokens_spell_out_a_color():
    with_colors = [sheet.name for sheet in SOURCES.rglob("*.css") if RAW_COLOR.search(without_comments(sheet))]
    assert with_colors == ["tokens.css"]


def test_every_custom_property_that_is_read_is_set_somewhere():
    text = "".join(without_comments(path) for kind in ("css", "tsx") for path in SOURCES.rglob(f"*.{kind}"))
    read = set(re.findall(r"var\((--[\w-]+)", text))
    assert "--accent" in read
    assert {name for name in read if f"{name}:" not in text and f'"{name}"' not in text} == set()
