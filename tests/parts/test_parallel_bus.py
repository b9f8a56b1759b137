"""The T-Display-S3's 8-bit bus: the viper function itself, against the chip's registers."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from wordchip.hardware.parallel_start import _strobe_table
from wordchip_tools.device.code.compiler import compile_source
from wordchip_tools.onboard.chip import HardwareFault
from wordchip_tools.resources import FIRMWARE_PACKAGE
from wordchip_tools.simulator.handheld import wire_up

SOURCE = (FIRMWARE_PACKAGE / "strobe.py").read_text()
DATA = [39, 40, 41, 42, 45, 46, 47, 48]
XTENSAWIN = 10  # in a compiled file's header


def strobe_on(model, monkeypatch, source=SOURCE):
    """The function as Python, whose pointers write to the model."""

    class Register:
        def __init__(self, address):
            self.address = address

        def __setitem__(self, index, bits):
            model.store(self.address + 4 * index, bits)

    monkeypatch.setitem(sys.modules, "micropython", SimpleNamespace(viper=lambda f: f))
    names = {"ptr8": bytes, "ptr32": Register}
    exec(source, names)
    return names["strobe"]


def bus_model():
    wire_up("t-display-s3")
    return sys.modules["wordchip.strobe"]


@pytest.mark.parametrize("pins", [(DATA, 8), ([3, 1, 2, 10, 11, 18, 17, 16], 40)])
def test_every_byte_arrives(monkeypatch, changed, pins):
    data, write = pins
    wire_up(changed("t-display-s3", str(DATA), str(data), "write = 8", f"write = {write}"))
    model, sent = sys.modules["wordchip.strobe"], bytes(range(256)) + b"\xff\0\0"
    strobe_on(model, monkeypatch)(sent, len(sent), _strobe_table(data, write))
    assert model.take() == sent


def test_the_model_sees_a_function_that_is_wrong(monkeypatch):
    model, table = bus_model(), _strobe_table(DATA, 8)
    forgetful = SOURCE.replace("clear_data[0] = data_pins", "pass")
    strobe_on(model, monkeypatch, forgetful)(b"\1\2", 2, table)
    assert model.take() == b"\1\3"
    careless = SOURCE.replace("= data_pins", "= data_pins | 1 << 6")  # the backlight's
    with pytest.raises(HardwareFault, match="not the bus's"):
        strobe_on(model, monkeypatch, careless)(b"\1", 1, table)


def test_a_row_is_drawn_through_the_function(playing, monkeypatch):
    with playing("t-display-s3") as rig:
        rig.press("rl")
        expected = rig.picture()
    with playing("t-display-s3") as rig:
        model = sys.modules["wordchip.strobe"]
        strobe = strobe_on(model, monkeypatch)

        def through_registers(data, size, table):
            strobe(data, size, table)
            if size:
                model.send(model.take())

        before, rig.handheld.device.panel._bus._strobe = rig.picture(), through_registers
        rig.press("rl")
        assert before != rig.picture() == expected


def test_it_compiles_for_the_chip():
    assert compile_source(SOURCE.encode(), "strobe", "-march=xtensawin")[2] >> 2 == XTENSAWIN


def test_as_machine_code_it_writes_the_same(micropython):
    """The table's addresses have 32 bits, so the registers are pages mapped that low."""
    script = (
        SOURCE
        + f"""
import array, ffi, uctypes
mmap = ffi.open(None).func("p", "mmap", "pLiiil")
assert mmap(0x60004000, 4096, 3, 0x100022, -1, 0) == 0x60004000
strobe(b"\\xa5", 1, array.array("I", {list(_strobe_table(DATA, 8))}))
print(list(array.array("I", uctypes.bytes_at(0x60004008, 20))))
"""
    )
    run = subprocess.run([micropython, "-c", script], capture_output=True, text=True)
    if "no module named 'ffi'" in run.stderr + run.stdout or sys.platform != "linux":
        pytest.skip("this MicroPython cannot map the registers")
    bits = [sum(1 << pin - 32 for bit, pin in enumerate(DATA) if v >> bit & 1) for v in (0xA5, 255)]
    assert run.stdout.strip() == str([1 << 8, 1 << 8, 0, *bits]), run.stderr
