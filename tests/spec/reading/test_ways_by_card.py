"""Approaches, architectures and kinds of product, chosen in compound answers."""

from functools import cache

import pytest

from spec.cards import Card, Option
from spec.commands import AddFeature, Ask, Choose, Constrain, Exclude, Note, SetDomain
from spec.reading import read_by_card
from tests.support.interview import started
from tests.support.reading import table

IDEAS = {
    "quiz": "A history quiz for my students",
    "market": "A marketplace for second-hand baby gear",
    "habit": "做个读书打卡的应用，和朋友互相监督",
    "tea": "想做一个奶茶店点单的小程序，顾客扫码点单",
}
# What each approach adds to the one before it.
SCOPES = {
    "en": (["class timetable"], ["waiting list", "invoices, receipts"], ["Data export", "Recycle bin"]),
    "zh": (["登记学员"], ["课后留言", "打印课表"], ["数据导出", "回收站"]),
}
APPROACHES = """
en: 2, we can't risk being late | I teach alone so the middle one | 3. no wait, 2 => conservative
en: Reduced has no waiting list. Conservative. | without the waiting list it's chaos, 2 => conservative
en: no waiting list no classes. 2 | without a waiting list we'd be in chaos => conservative
en: nothing ambitious, only what we agreed | 3 is too much, 1 is too little => conservative
en: just the timetable for now | 1, I can do invoices in Excel | the one without a waiting list => reduced
en: reduced but keep the waiting list | 1 + waiting list => reduced +waiting list
en: 1, but could we keep the receipts. invoices can wait => reduced +receipts -invoices
en: 2 and throw in the export => conservative +Data export
en: 3 minus the bin | everything except the bin | ambitious, but only the export => ambitious -Recycle bin
en: I don't think we need the waiting list => conservative -waiting list
en: 2 but swap the waiting list for the export => conservative -waiting list +Data export
en: 2 but add gift vouchers => conservative note
en: 2, and it needs to be ready by June => conservative limit
zh: 2 反正不着急 | 留言是最重要的，不能降级 | 就原来那三样 => conservative
zh: 先把登记弄好就行 | 留言和打印以后再说 | 1，打印我去外面弄 => reduced
zh: 降级吧，不过留言得留着 | 第一个加上留言 => reduced +课后留言
zh: 激进的，不过回收站就算了 | 除了回收站别的都要 => ambitious -回收站
zh: 导出要，回收站不要 => conservative +数据导出 -回收站
zh: 打印可以砍，留言不能砍 => conservative -打印课表
zh: 方案2，字要大一点 => conservative note
"""
ARCHITECTURES = """
quiz: it has to be the same on my tablet and my laptop | I don't want to lose my data => separate
quiz: 1. hang on, that can't share, the other one | no sharing is no good to us => separate
quiz: we don't need sharing | servers scare me | I can't afford a subscription => frontend
quiz: the server costs too much so the other one | 1 for now, we might need sync later => frontend
market: less hassle please | the ready made one, I won't be doing updates => baas
market: I don't want someone else holding my data | I can look after a server myself => separate
habit: 手机平板都得能看 | 换手机记录不能丢 | 不能共享那要它干嘛 => separate
habit: 不用同步，便宜的就行 | 不想每个月交钱 | 第二种太贵了 | 不想上云 => frontend
habit: 选二，一个月别超过50块 => separate limit
habit: 那我换了电脑是不是就没了 => ask
tea: 哪个省心就选哪个 | 哪个省心就用哪个 => baas
"""
KINDS = """
zh: 算2吧，订教室的 | 不是报名，是约教室 => booking
zh: 1，不过只给会员用 => community_events note
"""


@cache
def state_at(name, step):
    return started(IDEAS[name], until=step).state


def with_card(language, card):
    state = state_at("quiz" if language == "en" else "tea", "approach").clone()
    state.card = card
    return state


def approaches(language):
    labels = (
        ("Reduced", "Conservative", "Ambitious") if language == "en" else ("降级方案", "保守方案", "激进方案")
    )
    options, built = [], []
    for name, label, added in zip(
        ("reduced", "conservative", "ambitious"), labels, SCOPES[language], strict=True
    ):
        built = [*built, *(AddFeature(text=title) for title in added)]
        options.append(Option(id=name, label=label, recommended=name == "conservative", effects=built))
    return with_card(
        language, Card(kind="approach", topic="approach", step="approach", question="?", options=options)
    )


def outcome(text, state):
    found = []
    for command in read_by_card(text, state):
        match command:
            case Choose(options=ids):
                found += ids
            case AddFeature(text=title):
                found.append(f"+{title}")
            case Exclude(text=title):
                found.append(f"-{title}")
            case Note(text=words) | Constrain(text=words) | Ask(text=words):
                assert words in text
                found.append("limit" if isinstance(command, Constrain) else command.do)
            case _ if command.do != "readmit":
                found.append(command.do)
    return " ".join(found)


@pytest.mark.parametrize(("language", "text", "expected"), table(APPROACHES))
def test_an_approach_is_chosen_with_its_amendments(language, text, expected):
    assert outcome(text, approaches(language)) == expected


@pytest.mark.parametrize(("name", "text", "expected"), table(ARCHITECTURES))
def test_an_architecture_is_known_by_what_it_is_wanted_for(name, text, expected):
    assert outcome(text, state_at(name, "architecture")) == expected


@pytest.mark.parametrize(("language", "text", "expected"), table(KINDS))
def test_a_kind_is_chosen_beside_other_words(language, text, expected):
    kinds = {"community_events": "活动报名", "booking": "预约"}
    options = [Option(id=key, label=label, effects=[SetDomain(domain=key)]) for key, label in kinds.items()]
    card = Card(topic="domain", step="domain", question="?", options=options)
    assert outcome(text, with_card(language, card)) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "2 or 3"),
        ("en", "is 3 much more work"),
        ("en", "hmm the waiting list"),
        ("en", "1 has no waiting list"),
        ("zh", "回收站有必要吗"),
        ("zh", "选3的话会晚多久"),
    ],
)
def test_no_approach_is_chosen_in_doubt(language, text):
    assert not any(isinstance(each, Choose) for each in read_by_card(text, approaches(language)))


@pytest.mark.parametrize(
    "text", ["I lost my train of thought", "does the first one sync?", "数据不想给别人看到"]
)
def test_no_architecture_is_chosen_in_doubt(text):
    assert not any(isinstance(each, Choose) for each in read_by_card(text, state_at("quiz", "architecture")))


def test_a_feature_kept_beside_the_reduced_approach_is_built():
    interview = started(IDEAS["market"], until="approach")
    cut = next(each.text for each in interview.card.options[0].effects if isinstance(each, Exclude))
    interview.say(f"reduced but keep {cut}")
    assert cut in [each.text for each in interview.spec.features]
    assert cut not in [each.text for each in interview.spec.non_goals]
