"""Which of the computer's voices speaks."""

from pathlib import Path

import drawgames

SOUND = Path(drawgames.__file__).parent / "jupyter/static/sound.js"
SPEAKER = """async ([source, lang, names]) => {
    const { Sound } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    let heard;
    window.SpeechSynthesisUtterance = class {};
    const getVoices = () => names.map((name) => ({ name, lang, localService: true }));
    Object.assign(speechSynthesis, { getVoices, speak: ({ voice }) => (heard = voice.name) });
    const word = Object.assign(document.createElement("button"), { lang });
    word.dataset.say = "word";
    new Sound(word, () => {});
    word.click();
    return heard;
}"""


def test_a_macs_novelty_voices_never_speak(browser):
    lists = [
        ("en-US", ["Albert", "Bad News", "Bahh", "Samantha", "Zarvox"], "Samantha"),
        ("en-US", ["Bulles", "Mauvaises nouvelles", "Samantha (Enhanced)"], "Samantha (Enhanced)"),
        ("fr-FR", ["Eddy (French (France))", "Grandma (French (France))", "Thomas"], "Thomas"),
        ("de-DE", ["Florian", "Microsoft Hedda - German"], "Florian"),
    ]
    with browser.new_page() as page:
        for lang, names, plain in lists:
            assert page.evaluate(SPEAKER, [SOUND.read_text("utf-8"), lang, names]) == plain
