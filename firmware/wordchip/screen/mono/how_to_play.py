"""The marks and the controls."""

from wordchip.screen.pages.how_to_play import HowToPlayPage


class MonoHowToPlay(HowToPlayPage):
    about_several = "how.several-small"
