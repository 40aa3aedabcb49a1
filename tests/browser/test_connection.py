from playwright.sync_api import expect

from tests.support.chat_page import Wire
from tests.support.client import IDEAS

# The other tab's outbox is the same storage. Nothing is awaited between the steps, so no answer can come.
OVERTAKEN = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { Session } = await import(new URL("net/session.js", main));
  const { Outbox } = await import(new URL("net/outbox.js", main));
  const session = Object.assign(new Session(() => {}), { id: "shared", outbox: new Outbox("shared") });
  session.receive({ type: "snapshot", snapshot: { revision: 1, turns: [] } });
  session.submit({ client_id: "a", text: "hello" }, "hello");
  const snapshot = { revision: 2, turns: [{ client_id: "a" }] };
  new Outbox("shared").settle(snapshot);
  const [queued, behind] = [session.outbox.entries.length, session.working];
  session.receive({ type: "snapshot", snapshot });
  return { queued, behind, caughtUp: session.working };
}"""


def texts(interview):
    return [turn["text"] for turn in interview.snapshot()["turns"]]


def test_a_reload_restores_everything_and_the_front_page_offers_the_last_chat(open_chat):
    chat = open_chat().say(IDEAS["zh"].text).accept()
    url, before = chat.page.url, chat.shown()
    assert chat.reload().shown() == before

    chat.page.get_by_role("link", name="新对话").click()
    chat.page.get_by_role("link", name="继续上次对话").click()
    expect(chat.page).to_have_url(url)
    assert chat.settled().shown() == before

    chat.page.get_by_role("link", name="新对话").click()
    assert chat.say(IDEAS["en"].text).page.url != url


def test_two_tabs_stay_in_step(open_chat, interview_at):
    interview = interview_at()
    first = open_chat(interview)
    second = open_chat(interview, context=first.page.context)

    for acting, watching in ((first, second), (second, first)):
        expect(watching.card).to_have_attribute("data-card", acting.accept().card.get_attribute("data-card"))
        assert watching.settled().shown() == acting.shown()

    assert len(texts(interview)) == 3


def test_a_tab_stays_busy_when_another_sees_its_turn_first(open_chat):
    assert open_chat().page.evaluate(OVERTAKEN) == {"queued": 0, "behind": True, "caughtUp": False}


def test_offline_messages_wait_through_a_reload_and_each_is_sent_once(open_chat, interview_at):
    interview = interview_at()
    chat = open_chat(interview, prepare=Wire)
    chat.prepared.wait_for("snapshot")
    chat.page.route("**/api/**", lambda route: route.abort())
    chat.prepared.blocked = True
    chat.prepared.cut()
    bar = chat.page.locator("#offline")
    expect(bar).to_be_visible()
    expect(bar).to_contain_text("离线")
    expect(bar).to_have_css("background-color", "rgb(198, 40, 40)")
    chat.type("什么是数据库？")
    chat.type("不要 Supabase")

    chat.page.reload()
    expect(chat.own).to_have_text(["什么是数据库？", "不要 Supabase"])
    expect(chat.page.locator(".delivery")).to_have_text(["等待发送"] * 2)
    assert len(texts(interview)) == 1
    chat.page.unroute("**/api/**")
    chat.prepared.blocked = False

    expect(bar).to_be_hidden()
    assert texts(chat.settled().interview)[1:] == ["什么是数据库？", "不要 Supabase"]
    expect(chat.own).to_have_text(texts(interview))


def test_a_first_message_written_offline_starts_the_session_later(open_chat):
    chat = open_chat()
    chat.page.context.set_offline(True)
    chat.type(IDEAS["zh"].text)
    expect(chat.page.locator("#offline")).to_be_visible()

    chat.page.context.set_offline(False)

    assert texts(chat.settled().interview) == [IDEAS["zh"].text]
    expect(chat.page.locator("#offline")).to_be_hidden()


def test_a_heartbeat_shows_up_a_lost_snapshot(open_chat, interview_at):
    interview = interview_at()
    chat = open_chat(interview, prepare=Wire)
    wire = chat.prepared
    wire.wait_for("snapshot")
    wire.change = lambda frame: frame if {"type": "sync"} in wire.sent else None
    snapshot = interview.send(action="hint")
    expect(chat.own).to_have_count(1)

    wire.push(type="heartbeat", revision=snapshot["revision"])

    expect(chat.replies.last).to_have_text(snapshot["turns"][-1]["reply"])


def test_a_refused_message_is_kept_to_send_again_or_to_edit(open_chat):
    refusal = {"error": {"code": "rate_limited", "message": "发得太快了"}}
    chat = open_chat()
    chat.page.route("**/api/v1/sessions", lambda route: route.fulfill(status=429, json=refusal))
    chat.say(IDEAS["zh"].text)
    expect(chat.reload().warning).to_contain_text("发得太快了")

    chat.warning.get_by_role("button", name="修改消息").click()
    expect(chat.input).to_have_value(IDEAS["zh"].text)
    chat.input.press("Enter")
    expect(chat.warning).to_be_visible()
    chat.page.unroute("**/api/v1/sessions")
    chat.button("重新发送").click()

    assert texts(chat.settled().interview) == [IDEAS["zh"].text]
    expect(chat.warning).to_have_count(0)


def test_a_click_on_a_card_that_has_closed_is_explained_and_changes_nothing(open_chat, interview_at):
    interview = interview_at()
    chat = open_chat(interview, prepare=Wire)
    wire = chat.prepared
    wire.wait_for("snapshot")
    wire.change = lambda frame: (
        frame if frame["type"] == "error" or wire.received[-1]["type"] == "error" else None
    )
    snapshot = interview.follow(IDEAS["zh"], until=lambda now: len(now["turns"]) == 2)

    chat.accept()

    expect(chat.warning).to_contain_text(wire.wait_for("error")["error"]["message"])
    expect(chat.card).to_have_attribute("data-card", snapshot["card"]["id"])
    assert len(texts(interview)) == 2


def test_the_page_recovers_by_itself_after_the_server_is_killed(open_chat, start_stack):
    stack = start_stack()
    chat = open_chat(stack=stack).say(IDEAS["zh"].text)

    stack.kill()
    expect(chat.page.locator("#offline")).to_be_visible()
    chat.type("什么是数据库？")
    stack.start()

    expect(chat.page.locator("#offline")).to_be_hidden()
    assert texts(chat.settled().interview) == [IDEAS["zh"].text, "什么是数据库？"]
    assert chat.shown() == chat.reload().shown()
