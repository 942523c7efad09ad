import re

from tests.support.tables import matcher
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.outputs import Passage
from voice_referee.host.registry import options_for
from voice_referee.web.storybook import storybook


def book_of(game, card, term):
    host = Host(Game.new(options_for(game, players=("<Ann>", "Bo", "Cy")), save=False), matcher())
    passage = Passage(player="<Ann>", text=f"<u> and {term}!", terms=((card, term),), outcome="<s>")
    host.passages = lambda: [passage]
    return storybook(host)


def test_a_card_is_a_phrase_in_a_game_without_motifs_even_if_it_is_one_word():
    book = book_of("tale-weavers", "Mid-air", "flying")
    assert re.search(r'<li class="phrase">\s*<b>Mid-air</b>\s*</li>', book)


def test_a_card_is_a_motif_in_a_game_of_motifs_even_if_the_deck_lacks_it():
    book = book_of("fabula-rasa", "fire engine", "red lorry")
    assert re.search(r'<li class="motif">.*<b>fire engine</b>\s*<q>red lorry</q>', book, re.DOTALL)


def test_it_names_the_tellers_and_the_day_and_keeps_text_as_text():
    book = book_of("fabula-rasa", "rat", "rodent")
    assert re.search(r"As told by &lt;Ann&gt;, Bo and Cy<br>\d\d? [A-Z][a-z]+ \d{4}<", book)
    assert "&lt;u&gt; and <mark>rodent</mark>!" in book
    assert not re.search("<(Ann|u|s)>", book)
