"""Whole interviews in recorded/, in which a capable model answered the prompts and another played the person.

All of their text is model-written. Replies are found by turn, agent and the start of the message.
"""

import json
from pathlib import Path

from tests.support.documents import assert_well_formed
from tests.support.interview import Interview
from tests.support.model_server import ModelServer, call_tool

RECORDED = Path(__file__).parent / "recorded"


class Replies:
    def __init__(self):
        self.waiting = []

    def __call__(self, asked):
        own = [each for each in self.waiting if each["agent"] == asked.agent]
        found = next((each for each in own if asked.message.startswith(each["message"])), own and own[0])
        if not found:
            return None
        self.waiting.remove(found)
        reply = found["reply"]
        calls_a_tool = isinstance(reply, dict) and not found["agent"]
        return call_tool(reply["tool"], json.dumps(reply["arguments"])) if calls_a_tool else reply


def replayed(name):
    replies = Replies()
    with ModelServer(replies) as server:
        interview = Interview(server.config())
        for turn in json.loads((RECORDED / f"{name}.json").read_text("utf-8"))["turns"]:
            sent, replies.waiting = turn["sent"], turn["replies"]
            if "options" in sent:
                interview.click(*sent["options"], edits=sent.get("edits"), struck=sent.get("struck", ()))
            else:
                interview.submit(**sent)
            assert (replies.waiting, interview.outcomes[-1].fallbacks) == ([], []), sent
    assert interview.state.finished
    assert [call.error for call in interview.calls if call.error] == []
    assert_well_formed(interview.document, name[-2:])
    return interview


def test_a_vague_person_gets_a_definite_document_and_their_question_is_no_requirement():
    interview = replayed("water_delivery.zh")
    assert "记欠款" in interview.chapter(4)
    assert "别花钱" in interview.chapter(6)
    assert interview.facts["multi_user"] is False
    assert not any(words in interview.document for words in ("随便", "啥意思", "不懂"))


def test_a_rambling_persons_limits_are_kept_and_the_host_that_they_refused_is_only_forbidden():
    interview = replayed("farrier.en")
    assert "with no signal" in interview.chapter(6)
    assert interview.chapter(6).count("Fifteen a month is the most I will pay") == 1
    assert [line for line in interview.document.splitlines() if "Cloudflare" in line] == [
        "- Cloudflare must not be used for hosting or for any other part of the app."
    ]
    assert "4417" in interview.chapter(4)


def test_a_change_after_the_document_makes_a_second_edition():
    interview = replayed("farrier.en")
    assert interview.state.edition.number == 2
    assert "Added: Rule: Cloudflare must not be used" in interview.state.edition.changes


def test_a_corrected_figure_and_a_dropped_feature_reach_every_chapter():
    interview = replayed("pottery_kiln.en")
    design = "".join(map(interview.chapter, range(2, 10)))
    assert ("$5 a pound" in design, "$4" in design) == (True, False)
    assert ("email" in interview.chapter(4).lower(), "emails" in interview.chapter(5)) == (False, True)


def test_an_idea_outside_the_catalogue_gets_its_own_rules_and_no_login():
    interview = replayed("guqin.zh")
    assert (interview.facts["login"], interview.facts["storage"]) == (False, True)
    assert "泛止" in interview.chapter(4)
    asked = [card.question for card in interview.cards if card.kind == "question"]
    assert asked == ["反复练难句时，你希望它怎么带你练？"]
