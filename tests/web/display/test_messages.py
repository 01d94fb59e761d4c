import pytest

from blackjack_web.rules.errors import Refusal
from blackjack_web.web.display.messages import explain, lazy, lazy_pgettext, ngettext


@pytest.fixture
def render(sit_down):
    jinja = sit_down().site.jinja_env
    return lambda source, **values: jinja.from_string(source).render(values)


@pytest.mark.parametrize(
    "source",
    [
        '{{ _("Hello %(name)s", name=name) }}',
        "{% trans %}\n  Hello\n  {{ name }}\n{% endtrans %}",
        "{% trans name=name|e %}Hello {{ name }}{% endtrans %}",
        '{{ _("Hello %(name)s", name=name)|bold }}',
        "{{ constant }}",
    ],
)
def test_a_translation_and_its_values_are_escaped_once(render, speak, source):
    speak("de", {"Hello %(name)s": '<i>"Hallo" %(name)s'})
    page = render(source, name="A&B", constant=lazy("Hello %(name)s", name="A&B"))
    assert page == "&lt;i&gt;&#34;Hallo&#34; A&amp;B"


def test_a_translation_chooses_the_words_of_its_link(render, speak):
    speak("de", {"See [the rules].": "[Die <Regeln>] ansehen."})
    page = render('{{ _("See [the rules].")|link(address) }}', address='/?a="\\1')
    assert page == '<a href="/?a=&#34;\\1">Die &lt;Regeln&gt;</a> ansehen.'


def test_a_plural_follows_its_number(render, speak):
    speak("de", {("%(num)s chip", "%(num)s chips"): ("%(num)s Chip", "%(num)s Chips")})
    said = [ngettext("%(num)s chip", "%(num)s chips", amount) for amount in (1, 1.5, 2000)]
    assert said == ["1 Chip", "1,5 Chips", "2.000 Chips"]
    source = "{% trans num=2000 %}{{ num }} chip{% pluralize %}{{ num }} chips{% endtrans %}"
    assert render(source) == "2.000 Chips"


def test_a_constant_is_translated_when_it_is_shown_and_in_its_own_context(speak):
    button, word = lazy_pgettext("button", "Split"), lazy("Split")
    speak("de", {"Split": "Teilen"}, context="button")
    assert (button(), word()) == ("Teilen", "Split")


def test_a_refusal_is_english_until_a_page_explains_it(speak):
    speak("de", {"At most %(most)s, not %(typed)s.": "Nicht %(typed)s, höchstens %(most)s."})
    refusal = Refusal("At most %(most)s, not %(typed)s.", most=2500, typed="'5%'")
    assert str(refusal) == "At most 2,500, not '5%'."
    assert explain(refusal) == "Nicht '5%', höchstens 2.500."
