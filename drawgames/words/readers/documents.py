"""The tables and lists of a .docx, as the text that pasting them would give."""

import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

BODY = "word/document.xml"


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
    text = " ".join(" ".join(map(_text, cell.iterfind(".//{*}p"))).split())
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _is_heading(paragraph: Element) -> bool:
    styles = [value for style in paragraph.iterfind("{*}pPr/{*}pStyle") for value in style.attrib.values()]
    # Word names its styles in the writer's language, but numbers the headings in all of them.
    return any(style.startswith(("Tit", "Subtit")) or style[-1:].isdigit() for style in styles) and (
        paragraph.find("{*}pPr/{*}numPr") is None and not any("List" in style for style in styles)
    )


def _lines(parent: Element) -> Iterator[str]:
    for element in parent:
        if _tag(element) == "p":
            text = _text(element).strip()
            yield f"# {text}" if text and _is_heading(element) else text
        elif _tag(element) == "tr":
            yield "\t".join(map(_cell, element.iterfind("{*}tc")))
        else:
            yield from _lines(element)


def document_text(archive: zipfile.ZipFile) -> str:
    return "\n".join(_lines(ElementTree.fromstring(archive.read(BODY))))
