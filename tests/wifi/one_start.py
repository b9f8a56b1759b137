"""Runs on MicroPython: one start of a T-Display, in simulated time but with real sockets."""

import _thread
import json
import select
import socket
import sys

from wordchip_tools.onboard.chip import HARD_RESET, SOFT_RESET
from wordchip_tools.onboard.flash import FileFlash, mount_as_root
from wordchip_tools.onboard.stand_ins import Trace, stand_in


class Reset(BaseException):
    pass


class Flash(FileFlash):
    is_full = False

    def writeblocks(self, block, buffer, offset=0):
        return -28 if self.is_full else super().writeblocks(block, buffer, offset)


class Sockets:
    """`socket`, `_thread` and `select`. No name is looked up, and only loopback is reached."""

    AF_INET, SOCK_DGRAM, POLLIN = socket.AF_INET, socket.SOCK_DGRAM, select.POLLIN

    def __init__(self, serial):
        self._serial = serial
        self._inbox = []
        self._looked_up = _thread.allocate_lock()

    def start_new_thread(self, function, arguments):
        """Simulated time stands still until the look-up has ended, or hangs."""

        def run():
            function(*arguments)
            self._looked_up.release()

        self._looked_up.acquire()
        _thread.start_new_thread(run, ())
        self._looked_up.acquire()

    def getaddrinfo(self, host, port, family, kind):
        if host == "slow.test":
            self._looked_up.release()
            never = _thread.allocate_lock()
            never.acquire()
            never.acquire()
        if host != "time.test":
            raise OSError(-202)
        return socket.getaddrinfo("127.0.0.1", port, family, kind)

    def socket(self, family, kind):
        self._socket = socket.socket(family, kind)
        return self

    def sendto(self, request, address):
        self._socket.sendto(request, address)
        if (reply := self._socket.recv(100)) != b"lost":
            self._inbox.append(reply)

    def recv(self, size):
        return self._inbox.pop(0)[:size]

    def close(self):
        self._socket.close()

    def poll(self, timeout=None):
        return self if timeout is None else self._inbox

    def register(self, stream, events):
        pass

    def ipoll(self, timeout):
        return self._serial.ipoll(timeout)


def start(cause, clock, presses, mishaps, is_full, radio_module):
    def player(chip):
        for press in presses:
            yield chip.press(press)
        yield 9000 if radio_module in sys.modules else 50

    def reset():
        raise Reset

    def cut_power():
        flash.is_full = True
        raise Reset

    def fail():
        raise RuntimeError("Wifi Unknown Error")

    wire, flash = Trace("trace"), Flash("flash.img")
    mount_as_root(flash)
    chip = stand_in(wire, player)
    chip.reset, chip.reset_cause = reset, lambda: cause
    chip.HARD_RESET, chip.SOFT_RESET = HARD_RESET, SOFT_RESET
    chip.RTC().datetime(clock)
    if cause == "woken":
        chip.levels[35] = 0
        for delay, level in ((400, 1), (401, 0), (402, 1)):  # with a bounce
            chip.plan(delay, 35, level)
    sockets = Sockets(sys.modules["select"])
    sys.modules["socket"] = sys.modules["_thread"] = sys.modules["select"] = sockets
    network = __import__("network")
    network.mishaps += [{"cut": cut_power, "error": fail}.get(each, each) for each in mishaps]
    flash.is_full = is_full
    restarts = False
    try:
        __import__("main")
    except Reset:
        restarts = True
    wire("!", 0, b"")
    facts = {"restarts": restarts, "clock": chip.RTC().datetime(), "ms": chip.now}
    print("\nFACTS" + json.dumps(dict(facts, modules=list(sys.modules), reads=flash.reads)))
