"""Small, correct modules of the kinds that a careless pass would give another meaning.

Each has `main()`. NEIGHBOURS are the modules of `wordchip.probe` that some of them import.
"""

CASES = {
    "global_flag": """
    MUTED = False
    def mute():
        global MUTED
        MUTED = True
    def main():
        mute()
        return MUTED
""",
    "private_global": """
    _beeps = 0
    def beep():
        global _beeps
        _beeps = 1
    def main():
        beep()
        return _beeps
""",
    "private_counter": """
    _ticks = 0
    def main():
        global _ticks
        _ticks += 1
        return _ticks
""",
    "subscript_assign": """
    import sys
    NOTES = bytearray(4)
    sys.path[0:0] = []
    class Tone:
        pass
    tones = {}
    NOTES[0] = 7
    def main():
        return list(NOTES)
""",
    "platform_const": """
    import sys
    IS_BOARD = sys.implementation.name == "micropython"
    def main():
        return IS_BOARD
""",
    "ticks_const": """
    import time
    HAS_TICKS = hasattr(time, "ticks_ms")
    def main():
        return "ticks_ms" if HAS_TICKS else "monotonic"
""",
    "if_false_else": """
    mode = "unset"
    if False:
        from typing import Protocol
    else:
        mode = "runtime"
    def main():
        return mode
""",
    "getattr_dispatch": """
    class Knob:
        def on_turn(self):
            return "turned"
        def handle(self, kind):
            handler = getattr(self, "on_" + kind, None)
            return handler() if handler else "ignored"
    def main():
        return Knob().handle("turn")
""",
    "hasattr_private": """
    class Lazy:
        def load(self):
            self._glyphs_ready = 1
        def ready(self):
            return hasattr(self, "_glyphs_ready")
    def main():
        lazy = Lazy()
        lazy.load()
        return lazy.ready()
""",
    "decorator_registry": """
    variants = []
    def register(function):
        variants.append(function)
        return function
    @register
    def quordle():
        return 4
    def main():
        return len(variants)
""",
    "message_key_string": """
    def main():
        key = "menu.title"
        return "menu" if str(key).startswith("menu.") else "other"
""",
    "key_built": """
    def main():
        section = "menu"
        return section + ".title" == "menu.title"
""",
    "method_kwargs": """
    def tone(pitch=440, millis=100):
        return pitch, millis
    def main():
        return tone(**{"pitch": 880})
""",
    "sibling_mixins": """
    from wordchip.probe.mixin_a import Dimmer
    from wordchip.probe.mixin_b import Beeper
    class Both(Dimmer, Beeper):
        pass
    def main():
        both = Both()
        both.dim_to(10)
        both.beep_at(440)
        return both.dim_level()
""",
    "default_shadow": """
    def main():
        return outer(3)
    def outer(amount):
        def inner(sum=sum):
            return sum([amount, 1])
        return inner()
""",
    "local_shadows_const": """
    N = 5
    def area(N):
        return N * N
    def main():
        return area(3)
""",
    "class_const": """
    WIDTH = 240
    class Oled:
        WIDTH = 128
        MIDDLE = WIDTH // 2
    def main():
        return Oled.MIDDLE
""",
    "attr_on_instance": """
    from wordchip.probe.mixin_a import Dimmer
    Dimmer.top_level = 255
    def main():
        return Dimmer.top_level
""",
    "stream_protocol": """
    import io
    class Sink(io.IOBase):
        got = 0
        def flush_all(self):
            return 1
        def ioctl(self, request, argument):
            return 0
    def main():
        return hasattr(Sink(), "ioctl")
""",
    "abstract": """
    class Base:
        def name_it(self):
            return "base"
    class Middle(Base):
        def name_it(self):
            raise NotImplementedError
    def main():
        try:
            return Middle().name_it()
        except NotImplementedError:
            return "refused"
""",
    "guard_then_raise": """
    def depth_of(kind):
        if kind == "mono":
            return 1
        if kind == "rgb":
            return 16
        raise NotImplementedError
    def main():
        return depth_of("mono")
""",
    "method_guard_then_raise": """
    class Colour:
        def depth(self, kind):
            return 16
    class Mono(Colour):
        def depth(self, kind):
            if kind == "mono":
                return 1
            raise NotImplementedError
    def main():
        return Mono().depth("mono")
""",
    "asserts": """
    def main():
        try:
            assert 1 == 2
        except AssertionError:
            return "checked"
        return "unchecked"
""",
    "input_kind": """
    class Dev:
        input_kind = "encoder"
    def main():
        device = Dev()
        return "knob" if device.input_kind == "encoder" else "no knob"
""",
    "input_kind2": """
    class Dev:
        input_kind = "serial"
    def main():
        device = Dev()
        return "knob" if device.input_kind == "buttons" else "no buttons"
""",
}
NEIGHBOURS = {
    "mixin_a": """
    class Dimmer:
        def dim_to(self, level):
            self._brightness_now = level
        def dim_level(self):
            return self._brightness_now
""",
    "mixin_b": """
    class Beeper:
        def beep_at(self, hertz):
            self._hertz_now = hertz
""",
}
