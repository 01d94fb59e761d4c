import io

import pytest
from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.support import Translations

from blackjack_web.web.display.reader import ENGLISH, Reader, reader


@pytest.fixture
def speak():
    """Read in a language, with a catalogue that holds just the given translations."""

    def speak(locale, translations={}, context=None):  # noqa: B006
        catalogue, compiled = Catalog(locale), io.BytesIO()
        for english, translation in translations.items():
            catalogue.add(english, translation, context=context)
        write_mo(compiled, catalogue)
        reader.set(Reader("", Locale.parse(locale), Translations(io.BytesIO(compiled.getvalue()))))

    yield speak
    reader.set(ENGLISH)
