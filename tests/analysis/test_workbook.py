import io

import pandas as pd

from drawgames.analysis.spreadsheets import workbook_bytes

TEXTS = ["=1+1", "{=A1}", "<r>a&b</r>", "<r><t>x</r>", " lead", "http://127.0.0.1/", "007", "a_x0041_", "猫"]


def test_every_kind_of_cell_comes_back_as_it_was():
    table = pd.DataFrame(
        {
            "text": pd.array([*TEXTS, None], "string"),
            "time": pd.Timestamp("2026-09-01 09:00:05"),
            "right": True,
            "seconds": [None, *range(len(TEXTS))],
        }
    )
    read = pd.read_excel(io.BytesIO(workbook_bytes({"Guesses": table})), engine="calamine")

    assert read.text.dropna().tolist() == TEXTS
    assert all(read[column].tolist()[1:] == table[column].tolist()[1:] for column in ("time", "right", "seconds"))
    assert read.isna().equals(table.isna())


def test_a_long_workbook_says_how_far_it_has_come():
    shares, table = [], pd.DataFrame({"number": range(2000)})
    workbook_bytes({"One": table, "Two": table}, shares.append)

    assert shares == [0.25, 0.5, 0.75, 1]
