"""The browser words a message as Python does."""

from itertools import product

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from playwright.sync_api import Error, expect

from voice_referee.language import folders
from voice_referee.language.exporting import exported
from voice_referee.language.messages import worded

PAGE_FILES = [path for folder in folders.folders() for path in folder.glob("messages/*page.ftl")]
SAMPLES = [0, 1, 2, -13, 1.5, 0.0625, 12345, "Zoë <b>", True, False]
LISTS = [[], ["Ann"], ["Ann", "Bo"], ["Ann", "Bo", 3]]
WORD_ALL = """async ([more, cases]) => {
    Object.assign((await import("/games/messages.js")).default.topics, more);
    const { worded } = await import("/static/js/words.js");
    return cases.map(([key, values]) => worded(key, values));
}"""
MORE_SYNTAX = r"""
-glass = { $case ->
        [dative] Glase
       *[other] Glas
    }
    .gender = neuter
term = { -glass }, { -glass(case: "dative") }, { -glass.gender ->
        [neuter] es
       *[other] er
    }
either = { OR($names) } { COUNT($names) ->
        [0] nobody
        [one] answers
       *[other] answer
    }
    .or = { $names }: { either }
flag = { $on ->
        [yes] on
       *[no] off
    } { flag.tail }
    .tail = {"{\"\\\u00e9\U01F3B2"} { 12.5 }
"""


class Inputs(Visitor):
    """The variables of a file's entry, and the names of its variants."""

    def __init__(self, entry, entries):
        self.variables, self.variants, self._entries = set(), set(), entries
        self._seen = {entry.id.name}
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_Variant(self, node):
        if isinstance(node.key, ast.Identifier):
            self.variants.add(node.key.name)
        self.generic_visit(node)

    def visit_MessageReference(self, node):
        if node.id.name not in self._seen:
            self._seen.add(node.id.name)
            self.visit(self._entries[node.id.name])


def cases_in(path):
    body = parse(path.read_text(encoding="utf-8")).body
    messages = {entry.id.name: entry for entry in body if isinstance(entry, ast.Message)}
    for name, message in messages.items():
        inputs = Inputs(message, messages)
        variables = sorted(inputs.variables)
        samples = [LISTS if each == "names" else [*SAMPLES, *LISTS, *inputs.variants] for each in variables]
        endings = [""] * bool(message.value) + [f".{each.id.name}" for each in message.attributes]
        for ending, values in product(endings, product(*samples)):
            yield f"{path.stem}.{name}{ending}", dict(zip(variables, values, strict=True))


def check_alike(visitor, cases, more):
    in_browser = visitor.page.evaluate(WORD_ALL, [more, cases])
    both = zip(cases, in_browser, [worded(key, **values) for key, values in cases], strict=True)
    assert [(case, theirs, ours) for case, theirs, ours in both if theirs != ours] == []


def test_every_page_message_is_worded_alike_on_the_table_and_a_phone(party):
    party.add_players("Aaron")
    party.seat("Aaron")
    cases = [case for path in PAGE_FILES for case in cases_in(path)]
    assert {"page.seats", "polterfass-page.barrel"} <= {key for key, _ in cases}
    for visitor in (party.table, party.phones["Aaron"]):
        check_alike(visitor, cases, {})
        expect(visitor("html")).to_have_attribute("lang", "en")


def test_so_is_the_syntax_that_no_english_page_needs(party, tmp_path, monkeypatch):
    path = tmp_path / "messages" / "more-syntax.ftl"
    path.parent.mkdir()
    path.write_text(MORE_SYNTAX, encoding="utf-8")
    usual = list(folders.folders())
    monkeypatch.setattr(folders, "folders", lambda: [*usual, tmp_path])
    cases = list(cases_in(path))
    assert len({key for key, _ in cases}) == 5
    check_alike(party.table, cases, exported(["more-syntax"]))


@pytest.mark.parametrize("key", ["page.welcome", "page.nothing", "page.name.nothing", "web.replay"])
def test_a_missing_value_or_message_is_an_error_that_names_the_key(party, key):
    with pytest.raises(Error, match=f"ReferenceError: {key}"):
        party.table.page.evaluate(WORD_ALL, [{}, [[key, {}]]])
