from playwright.sync_api import expect

from tests.support.chat_page import PHONE, Wire, card_is
from tests.support.client import IDEAS


def tops(locator):
    return locator.evaluate_all("nodes => nodes.map(node => node.offsetTop)")


def show_with_options(chat, options, **fields):
    """Redraws the open card with other options, for shapes that the guided interview does not make."""
    snapshot = chat.prepared.wait_for("snapshot")["snapshot"]
    plain = {"recommended": False, "detail": "", "asides": []}
    options = [plain | {"id": str(number)} | option for number, option in enumerate(options)]
    snapshot["card"] |= {"options": options, **fields}
    chat.prepared.push(type="snapshot", snapshot=snapshot)


def test_chips_wrap_to_three_rows_and_then_fold(open_chat, interview_at):
    chat = open_chat(interview_at(), viewport=PHONE, prepare=Wire)
    show_with_options(chat, [{"label": f"八个字的选项{n}号"} for n in range(8)], kind="question")
    chips = chat.card.locator(".chip:visible")
    expect(chips).to_have_count(6)
    assert len(set(tops(chips))) == 3

    chat.button("展开选项 (2)").click()

    expect(chips).to_have_count(8)


def test_chips_stand_in_the_order_that_typed_positions_count_and_the_recommended_one_is_not_folded(
    open_chat, interview_at
):
    chat = open_chat(interview_at(), viewport=PHONE, prepare=Wire)
    options = [{"label": f"八个字的选项{n}号", "recommended": n == 7} for n in range(8)]
    show_with_options(chat, options, kind="question", multiple=False)

    expect(chat.card.locator(".chip:visible")).to_contain_text([f"{n}号" for n in (0, 1, 2, 3, 4, 5, 7)])


def test_a_single_choice_sends_at_once_and_greys_out(open_chat, interview_at):
    chat = open_chat(interview_at("architecture"), prepare=Wire)
    chat.prepared.wait_for("snapshot")
    card = chat.interview.snapshot()["card"]
    expect(chat.card.locator(".recommended .badge")).to_have_text("推荐")
    expect(chat.card.locator(".why")).to_have_text(card["why"])
    chat.prepared.change = lambda frame: None

    chat.card.locator(".primary").click()

    expect(chat.card.locator(".primary")).to_contain_text("已选")
    expect(chat.card.locator("button:enabled")).to_have_count(0)
    expect(chat.page.locator(".dots i")).to_have_count(3)
    recommended = [option["id"] for option in card["options"] if option["recommended"]]
    assert [frame["options"] for frame in chat.prepared.sent if frame["type"] == "turn"] == [recommended]


def test_a_limit_and_not_decided_exclude_each_other_and_one_button_confirms(open_chat, interview_at):
    chat = open_chat(interview_at("limits"))
    undecided, first, second = (chat.card.locator(".chip").nth(n) for n in (0, 1, 3))
    pressed = chat.card.locator(".chip[aria-pressed=true]")
    expect(pressed).to_contain_text(["还没想好"])
    first.click()
    second.click()
    expect(pressed).to_have_text([first.text_content(), second.text_content()])
    undecided.click()
    expect(pressed).to_contain_text(["还没想好"])
    expect(pressed).to_have_count(1)

    second.click()
    limit = second.text_content()
    chat.card.locator(".blank input").first.fill("每月不超过 37 元")
    chat.accept()

    expect(chat.page.locator(".facts")).to_contain_text(limit)
    expect(chat.page.locator(".facts")).to_contain_text("每月不超过 37 元")


def test_option_cards_stand_three_abreast_and_more_scroll_with_arrows(open_chat, interview_at):
    chat = open_chat(interview_at("approach"), prepare=Wire)
    options = [{"label": f"方案 {n}", "asides": [{"label": "费用", "text": "免费"}]} for n in range(4)]
    cards = chat.card.locator(".option")
    show_with_options(chat, options[:3], lines=[])
    expect(cards.nth(2)).to_contain_text("方案 2")
    expect(chat.button("看下一个")).to_be_hidden()

    show_with_options(chat, options, lines=[])
    expect(cards).to_have_count(4)
    assert len(set(tops(cards))) == 1
    expect(cards.nth(2)).to_be_in_viewport(ratio=0.99)
    expect(cards.nth(3)).not_to_be_in_viewport(ratio=0.2)

    chat.button("看下一个").click()

    expect(cards.nth(3)).to_be_in_viewport(ratio=0.99)


def test_a_feature_moved_out_of_the_boundary_becomes_a_non_goal(open_chat, interview_at):
    chat = open_chat(interview_at("boundary"))
    last = chat.card.locator(".inside li").last
    feature = last.locator("span").evaluate("node => node.firstChild.data")

    last.get_by_role("button").click()
    expect(chat.card.locator(".outside")).to_contain_text(feature)
    expect(chat.button(f"加入本期: {feature}")).to_be_focused()
    chat.accept()

    facts = {fact["key"]: fact["value"] for fact in chat.interview.snapshot()["facts"]}
    assert feature in facts["non_goals"]
    assert feature not in facts["features"]


def test_the_boundary_takes_neither_too_many_features_nor_none(open_chat, interview_at):
    chat = open_chat(interview_at("boundary"), prepare=Wire)
    show_with_options(chat, [{"label": "甲", "recommended": True}, {"label": "乙"}], most=1)

    chat.button("加入本期: 乙").click()
    expect(chat.card.locator(".problem")).to_contain_text("最多选 1 项")
    chat.button("移出本期: 甲").click()
    chat.accept()

    expect(chat.card.locator(".problem")).to_have_text("至少要选一项。")
    assert [frame for frame in chat.prepared.sent if frame["type"] == "turn"] == []


def test_changed_and_struck_lines_survive_a_hint_and_a_reload_and_reach_the_document(open_chat, interview_at):
    chat = open_chat(interview_at("review"))
    lines = chat.card.locator("div.group .line:has(.icon-button)")
    struck = lines.last.locator(".line-text").text_content()
    lines.last.get_by_role("button", name="划掉这条").click()
    lines.nth(-2).get_by_role("button", name="修改这条").click()
    chat.card.locator("textarea").fill("每人每天最多 37 单")

    chat.button("查看提示").click()
    expect(chat.settled().card.locator("textarea")).to_have_value("每人每天最多 37 单")
    expect(chat.reload().card.locator("del")).to_have_text(struck)
    chat.accept().interview.follow(IDEAS["zh"])

    assert "每人每天最多 37 单" in chat.interview.document()
    assert struck not in chat.interview.document()


def test_an_alternative_replaces_its_line_and_the_original_is_offered_back(open_chat, interview_at):
    chat = open_chat(interview_at("stack"))
    line = chat.card.locator(".line").first
    original, other = (line.locator(part).first.text_content() for part in (".line-text", ".choice"))

    line.locator(".choice").first.click()
    expect(line.locator(".choice").first).to_have_text(original)
    chat.accept()

    expect(chat.page.locator(".facts")).to_contain_text(other)


def test_the_look_is_chosen_from_swatches(open_chat, interview_at):
    interview = interview_at("review")
    interview.follow(
        IDEAS["zh"],
        until=lambda now: card_is("review")(now) and any(line["colors"] for line in now["card"]["lines"]),
    )
    chat = open_chat(interview)
    swatch = chat.card.locator(".choice:has(.swatch)").last
    look = swatch.text_content()

    swatch.click()
    expect(swatch).to_have_attribute("aria-pressed", "true")
    expect(swatch.locator("i").first).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    chat.accept().interview.follow(IDEAS["zh"])

    assert look.partition("：")[2] in interview.document()


def test_what_rules_inferred_is_listed_under_the_persons_words_as_text(open_chat, interview_at):
    interview = interview_at("limits", "en")
    interview.send(text="we open on 3 May <b>sharp</b>, can't be later than that")
    interview.follow(IDEAS["en"], until=card_is("stack"))
    chat = open_chat(interview, viewport=PHONE)

    expect(chat.card.get_by_role("heading", name="Is this what you meant")).to_contain_text("<b>sharp</b>")
    expect(chat.card.get_by_text("Hard limit: we open on 3 May")).to_be_visible()
