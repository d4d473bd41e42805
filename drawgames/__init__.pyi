# The public names. Editors and mypy read this file, and so does __init__.py.
from .analysis.chart import plot_difficulty as plot_difficulty
from .analysis.difficulty import word_difficulty as word_difficulty
from .analysis.gallery import drawings as drawings
from .demo.term import simulated_class as simulated_class
from .jupyter.notebook import play as play
from .jupyter.notebook import replay as replay
from .jupyter.notebook import review as review
from .jupyter.widgets import Sketchpad as Sketchpad
from .jupyter.widgets import Timer as Timer
from .lesson.lists import load_class as load_class
from .lesson.lists import load_deck as load_deck
from .record.frames import attempts as attempts
from .record.frames import board_marks as board_marks
from .record.frames import guesses as guesses
from .words.deck import DeckError as DeckError
from .words.judge import judge as judge
