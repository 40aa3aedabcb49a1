import pytest

from spec.reading.by_card.parts import parts_of
from spec.reading.passage import Passage


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("框架换vue 其他ok", "CONTENT REST_STANDS"),
        ("计划ok 名字换一个", "YES CONTENT"),
        ("其余三条留着", "REST_STANDS"),
        ("剩下的你看着弄", "REST_STANDS"),
        ("make it ten the rest is grand", "CONTENT REST_STANDS"),
        ("Drop the map. Otherwise superb", "CONTENT REST_STANDS"),
        ("no map, other than that 👍", "CONTENT REST_STANDS"),
        ("looks gd, can't wait", "YES PLEASANTRY"),
        ("我一个开车的哪懂这些，你看着弄", "PLEASANTRY STEERING"),
        ("not sure the rest is right", "CONTENT"),
        ("the rest is wrong", "CONTENT"),
        ("其他都不对", "CONTENT"),
        ("别的以后再加", "CONTENT"),
        ("is the rest fine?", "QUESTION"),
    ],
)
def test_each_part_has_its_role(text: str, roles: str) -> None:
    assert [part.role.name for part in parts_of(Passage.of(text))] == roles.split()
