"""Builds the binary files that teachers bring, so that none has to be kept in the repository."""

import io
import sqlite3
import struct
import sys
import zipfile
from contextlib import closing
from xml.sax.saxutils import escape

import pytest

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

OFFICE = "http://schemas.openxmlformats.org"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


class Files:
    @staticmethod
    def zipped(parts, compression=zipfile.ZIP_DEFLATED):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", compression) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return file.getvalue()

    def xlsx(self, far_cell=None, far_text="x", **sheets):
        def cell(place, value):
            if isinstance(value, str):
                return f'<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>' * bool(
                    value
                )
            return f'<c r="{place}"><v>{value}</v></c>'

        parts, listed, links = {}, "", ""
        for n, (title, rows) in enumerate(sheets.items(), 1):
            lines = [
                "".join(cell(f"{chr(65 + x)}{y}", value) for x, value in enumerate(row))
                for y, row in enumerate(rows, 1)
            ] + [cell(far_cell, far_text)] * bool(far_cell)
            body = "".join(f"<row>{line}</row>" for line in lines)
            parts[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
            listed += f'<sheet name="{title}" sheetId="{n}" r:id="r{n}"/>'
            kind = f"{OFFICE}/officeDocument/2006/relationships"
            links += f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        parts["xl/workbook.xml"] = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
        parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
        parts["_rels/.rels"] = (
            f'<Relationships><Relationship Id="r1" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
            "</Relationships>"
        )
        return self.zipped(parts)

    def ods(self, rows, repeated=1):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        row = f'<table:table-row table:number-rows-repeated="{repeated}">{{}}</table:table-row>'
        body = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
        spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
        content = (
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Words">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>"
        )
        kind = "application/vnd.oasis.opendocument.spreadsheet"
        return self.zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})

    @staticmethod
    def xls(rows):
        """One BIFF8 sheet of labels in the smallest compound file that can hold it."""

        def record(kind, content=b""):
            return struct.pack("<HH", kind, len(content)) + content

        def start(kind):
            return record(0x809, struct.pack("<HH12x", 0x600, kind))

        def book(offset):
            return start(5) + record(0x85, struct.pack("<IHBB", offset, 0, 5, 0) + b"Words") + record(0xA)

        def entry(name, kind, child, sector, size):
            named = name.encode("utf-16-le")
            return struct.pack("<64sHBBiii36xiQ", named, len(named) + 2, kind, 1, -1, -1, child, sector, size)

        labels = b"".join(
            record(0x204, struct.pack("<HHHHB", y, x, 0, len(text), 1) + text.encode("utf-16-le"))
            for y, row in enumerate(rows)
            for x, text in enumerate(row)
        )
        stream = (book(len(book(0))) + start(0x10) + labels + record(0xA)).ljust(4096, b"\0")
        head = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
            "<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
        )
        chain = struct.pack("<10i", -3, -2, *range(3, 10), -2)
        directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
        return head.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + directory.ljust(512, b"\0") + stream

    def docx(self, *blocks):
        """A string is a paragraph ("# " for a heading), and a list of rows is a table."""

        def paragraph(text):
            style = '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>' * text.startswith("# ")
            text = text.removeprefix("# ")
            # Word cuts a word into runs wherever its spelling checker has been.
            runs = "".join(f"<w:r><w:t>{escape(run)}</w:t></w:r>" for run in (text[:2], text[2:]))
            return f"<w:p>{style}{runs}</w:p>"

        def table(rows):
            lines = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
            return "<w:tbl>" + "".join(f"<w:tr>{line}</w:tr>" for line in lines) + "</w:tbl>"

        body = "".join(paragraph(block) if isinstance(block, str) else table(block) for block in blocks)
        space = f"{OFFICE}/wordprocessingml/2006/main"
        return self.zipped({"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'})

    def apkg(self, notes, new=True, media=b""):
        def collection(notes):
            with closing(sqlite3.connect(":memory:")) as database:
                database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, flds TEXT)")
                database.executemany("INSERT INTO notes VALUES (NULL, ?)", [("\x1f".join(n),) for n in notes])
                database.commit()
                plain = database.serialize()
            return plain[:18] + b"\2\2" + plain[20:]

        parts = {"collection.anki2": collection([["Please update Anki", ""]] if new else notes), "0": media}
        if new:
            parts["collection.anki21b"] = zstd.compress(collection(notes))
        return self.zipped(parts, zipfile.ZIP_STORED)


@pytest.fixture(scope="session")
def files():
    return Files()
