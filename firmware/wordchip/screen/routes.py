"""Every place that a page can lead to. `go_to` takes one, with the arguments that it needs.

A route names a page, or a function that decides what comes next. Either is called with the
context and then those arguments. Its code is loaded only then.
"""

from wordchip.loader import on_demand

CALENDAR = on_demand("screen.pages.calendar:open_calendar")
CONFIRM = on_demand("screen.widgets.menu:Confirm")
GAME_MENU = on_demand("screen.pages.game_menu:GameMenu")
HOW_TO_PLAY = on_demand("screen.pages.how_to_play:HowToPlayPage")
MAIN_MENU = on_demand("screen.pages.main_menu:MainMenu")
NEW_DAILY = on_demand("screen.pages.daily:NewDailyPage")
NEW_GAME_MENU = on_demand("screen.pages.new_game_menu:NewGameMenu")
NOTE = on_demand("screen.widgets.sheet:Note")
PACK_MENU = on_demand("screen.pages.pack_menu:PackMenu")
PICKER = on_demand("screen.widgets.picker:Picker")
PLAY_DAILY = on_demand("screen.pages.daily:play_daily")
RESULT = on_demand("screen.pages.result:ResultPage")
REVIEW = on_demand("screen.pages.review:ReviewPage")
ROUNDS_MENU = on_demand("screen.pages.rounds_menu:open_rounds")
SETTINGS_MENU = on_demand("screen.pages.settings_menu:SettingsMenu")
SHARE = on_demand("screen.pages.share:SharePage")
SPELL_WORD = on_demand("screen.pages.friends_words:spell_word")
STATISTICS = on_demand("screen.pages.statistics:StatisticsPage")
SUMMARY = on_demand("screen.pages.summary:SummaryPage")

# These ask for the date or the time, and then run the action that they were given.
ASK_DATE = on_demand("screen.pages.dates:ask_date")
SET_CLOCK = on_demand("screen.pages.dates:set_clock")
WITH_DATE = on_demand("screen.pages.dates:with_date")

# These run the solver.
THINK_OF_GUESS = on_demand("screen.pages.thinking:suggest")
THINK_OF_REVIEW = on_demand("screen.pages.thinking:review")
