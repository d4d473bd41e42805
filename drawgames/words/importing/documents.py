"""The tables and lists of a .docx, as the text that pasting them would give."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

BODY, STYLES = "word/document.xml", "word/styles.xml"


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(element: Element) -> str:
    match _tag(element):
        case "t":
            return element.text or ""
        case "tab":
            return "\t"
        case "br" | "cr":
            return "\n"
        case "noBreakHyphen":
            return "-"
        case "rt":
            return ""
        # Tab stops, text that tracking has deleted or moved, and the second copy of a text box.
        case "pPr" | "del" | "moveFrom" | "Fallback":
            return ""
    return "".join(map(_text, element))


def _cell(cell: Element) -> str:
    lines = "\n".join(map(_text, cell.iterfind(".//{*}p"))).splitlines()
    text = "<br>".join(filter(None, (" ".join(line.split()) for line in lines)))
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _value(element: Element | None, name: str = "val") -> str:
    return "" if element is None else next((value for key, value in element.items() if key.endswith(name)), "")


def _depth(style: str) -> int:
    """1 for a title, 2 for a first heading, and 0 for other text."""
    found = re.fullmatch(r"(?:sub)?title|heading ?([1-9])", style, re.IGNORECASE)
    return min(1 + int(found[1] or 0), 6) if found else 0


def _is_bold(row: Element) -> bool:
    marks = [run.find("{*}rPr/{*}b") for run in row.iterfind(".//{*}r") if _text(run).strip()]
    return all(mark is not None and _value(mark) not in ("0", "false") for mark in marks)


def _lines(parent: Element, styles: dict[str, str]) -> Iterator[str]:
    for element in parent:
        if _tag(element) == "p":
            text, style = _text(element).strip(), _value(element.find("{*}pPr/{*}pStyle"))
            depth = _depth(styles.get(style, style))
            yield f"{'#' * depth} {text}" if text and depth else text
        elif _tag(element) == "tr":
            if _is_bold(element):
                yield ""  # It stands apart, as a section's first row does.
            yield "\t".join(map(_cell, element.iterfind("{*}tc")))
        else:
            yield from _lines(element, styles)


def document_text(archive: zipfile.ZipFile) -> str:
    # A style's id is in the writer's language, but its name is always English.
    listed = ElementTree.fromstring(archive.read(STYLES)) if STYLES in archive.namelist() else Element("styles")
    styles = {_value(style, "styleId"): _value(style.find("{*}name")) for style in listed}
    return "\n".join(_lines(ElementTree.fromstring(archive.read(BODY)), styles))
