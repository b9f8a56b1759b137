"""What "How to play" says of each style of control."""

from wordchip.screen.drawing.style import FAINT

if False:
    from wordchip.screen.widgets.page import Context
    from wordchip.screen.widgets.sheet import Flow


def explain_buttons(context: "Context", flow: "Flow") -> None:
    say = context.say
    flow.pair(say("how.left"), say("how.next"))
    flow.pair(say("how.right"), say("how.pick"))
    flow.pair(say("how.hold-left"), say("how.back"))
    flow.pair(say("how.hold-right"), say("how.delete"))
    flow.pair(say("how.both"), say("key.menu"))
    flow.gap()
    flow.text(say("how.aim"))


def explain_keys(context: "Context", flow: "Flow") -> None:
    say = context.say
    flow.text(say("how.aim-by-keys"))
    flow.pair("enter", say("how.guess"))
    flow.pair("del", say("how.delete"))
    flow.pair("?", say("menu.summary"))
    flow.pair("tab", say("how.more-letters"))
    flow.pair("esc", say("key.menu"))


def explain_touch(context: "Context", flow: "Flow") -> None:
    flow.text(context.say("how.aim"))
    flow.gap()
    flow.text(context.say("how.calibrate"), FAINT)
