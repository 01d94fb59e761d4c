import pytest

from blackjack_web.player.spreadsheet import text_cell


@pytest.mark.parametrize(
    "text",
    [
        *["=1+1", "+SUM(A1)", "@x", "-2", "-_-", " =1", "\uff1d1+1"],
        *["007", "1e5", "1/2", "12:30", "3 pm", "50%", "$5", "(5)", ".5", "2020-01-01T10:00"],
        *["May 5", "5 May", "5-Sept-20", "March 2", "true", "#N/A"],
    ],
)
def test_what_a_spreadsheet_would_misread_is_guarded(text):
    assert text_cell(text) == f"'{text}"


@pytest.mark.parametrize(
    "text",
    [
        *["Maria 2", "Mark #23", "May #2", "May", "Julia 7", "Augusto 3", "Decker 1", "Truman"],
        *["🎉", "🎉 1", "2Pac", "50 Cent", "_x_", "#1", "(Al)", "...", "E 5", "T 1000", "李雷", ""],
    ],
)
def test_an_ordinary_name_is_left_alone(text):
    assert text_cell(text) == text
