import pytest

from spec.reading.by_card.parts import parts_of, stretch
from spec.reading.passage import Passage


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("数据库用 MySQL，别的不动", "CONTENT REST_STANDS"),
        ("Looks good. Make it navy, leave the rest alone. Thanks!", "YES CONTENT REST_STANDS PLEASANTRY"),
        ("不对，要登录。啥叫共享？", "NO CONTENT QUESTION"),
        ("the first, no wait, you decide", "CONTENT RETRACTION STEERING"),
        ("not good enough", "CONTENT"),
        ("the rest is fine?", "QUESTION"),
    ],
)
def test_each_clause_has_a_role(text, roles):
    assert " ".join(part.role.name for part in parts_of(Passage.of(text))) == roles


def test_a_stretch_of_parts_is_quoted_as_typed():
    message = Passage.of("OK. 6 Rounds of 10,  a point each. Rest is fine")
    assert stretch(parts_of(message)[1:-1], message).raw == "6 Rounds of 10,  a point each"
