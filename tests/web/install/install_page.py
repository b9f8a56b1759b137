"""The install page as its user works it, and the USB socket behind its stand-in for Web Serial."""

import contextlib
import os
import select
import threading
import time
from pathlib import Path

from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

PATIENCE_MS = 120_000  # reached only by a test that fails
WHAT_IT_SAYS = """document.querySelector("dialog").open
    ? document.querySelector("#question-text").innerText
    : document.querySelector("#report").innerText"""
WEB_SERIAL = Path(__file__).with_name("web_serial.js")


class Pacer:
    """Offers the page a raw paste with one wide window, and feeds the board its narrow ones.

    A trip through the browser for every 128 bytes would be most of these tests' work.
    """

    ASKING, ACCEPTED, MORE, END, WIDE = b"\x05A\x01", b"R\x01", b"\x01", b"\x04", b"\xff\xff"

    def __init__(self, device, is_on):
        self._device = device
        self._is_on = is_on
        self._lock = threading.Lock()
        self._is_pasting = False
        self._reply = self._unsent = b""
        self._window = self._room = 0

    def from_page(self, data):
        with self._lock:
            if self._is_pasting:
                self._unsent += data
                self._feed()
                return
            self._is_pasting = self._is_on and data == self.ASKING
            self._reply, self._window = b"", 0
        self._write(data)

    def from_board(self, data):
        """Returns what the page is to see of it."""
        with self._lock:
            if not self._is_pasting:
                return data
            shown = b""
            if not self._window:
                self._reply += data
                if len(self._reply) < 4:
                    return b""
                assert self._reply.startswith(self.ACCEPTED), self._reply
                self._window = self._room = int.from_bytes(self._reply[2:4], "little")
                shown, data = self.ACCEPTED + self.WIDE, self._reply[4:]
            if self.END in data:
                self._is_pasting = False
                return shown + data
            self._room += self._window * data.count(self.MORE)
            self._feed()
            return shown

    def _feed(self):
        piece, self._unsent = self._unsent[: self._room], self._unsent[self._room :]
        self._room -= len(piece)
        self._write(piece)

    def _write(self, data):
        while data:
            data = data[os.write(self._device, data) :]


class UsbSocket:
    """Joins each WebSocket to the pseudo-terminal that `port` names."""

    def __enter__(self):
        self.port = None
        self.paces = True
        self._server = serve(self._relay, "127.0.0.1", 0, compression=None)
        self.address = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()

    def _relay(self, connection):
        with contextlib.suppress(OSError, ConnectionClosed), contextlib.ExitStack() as stack:
            device = os.open(self.port, os.O_RDWR | os.O_NOCTTY)
            stack.callback(os.close, device)
            connection.send(b"")
            closed = threading.Event()
            pacer = Pacer(device, self.paces)
            reader = threading.Thread(
                target=self._to_page, args=(device, pacer, connection, closed)
            )
            reader.start()
            stack.callback(reader.join)
            stack.callback(closed.set)
            for data in connection:
                pacer.from_page(data)

    def _to_page(self, device, pacer, connection, closed):
        with contextlib.suppress(OSError, ConnectionClosed):
            while not closed.is_set():
                if select.select([device], [], [], 0.01)[0] and not closed.is_set():
                    time.sleep(0.002)  # for the rest of a reply, since each message is dear
                    if not (data := os.read(device, 65536)):
                        break
                    if data := pacer.from_board(data):
                        connection.send(data)
        connection.close()


class InstallPage:
    def __init__(self, page, usb):
        self.page = page
        self._usb = usb
        page.set_default_timeout(PATIENCE_MS)

    def await_loading(self):
        self.page.evaluate("(address) => { usb.address = address; }", self._usb.address)
        self.page.locator("[data-installer=ready]").wait_for()

    def reload(self):
        self.page.reload()
        self.await_loading()

    def disconnect(self):
        """Returns when the port is free for another program."""
        self.press("Disconnect")
        self.page.wait_for_function("!usb.isOpen")

    def plug_in(self, board, paces=True):
        self._usb.port, self._usb.paces = board.port, paces

    def plug_in_new(self, chip):
        """One that has no MicroPython."""
        self.plug_in(chip)
        self.page.evaluate("usb.isDeaf = true")

    def choose(self, *packs, board="esp32", language=""):
        """With no board, or no packs, those controls are left alone."""
        if board:
            self.page.get_by_label("Board", exact=True).select_option(board)
        self.page.get_by_label("Language of the messages").select_option(language)
        self.page.evaluate(
            """(packs) => packs.length && document.querySelectorAll("#pack-choices input").forEach(
                (box) => box.checked !== packs.includes(box.value) && box.click())""",
            packs,
        )

    def press(self, name):
        """Returns what the page then says or asks."""
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.report()

    def add_own(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Add your own").click()
        chooser.value.set_files(path)
        return self.report()

    def report(self):
        at_rest = "dialog[open], body:not([data-installer=working]) #outcome p"
        self.page.locator(at_rest).first.wait_for()
        return self.page.evaluate(WHAT_IT_SAYS)

    def type(self, line, reply):
        field = self.page.get_by_label("Type in: The board's console")
        field.fill(line)
        field.press("Enter")
        self.expect_on_console(reply)

    def expect_on_console(self, text):
        console = self.page.get_by_label("The board's console", exact=True)
        expect(console).to_contain_text(text, use_inner_text=True, timeout=PATIENCE_MS)

    def packs(self):
        return self.page.locator("#board-packs bdi").all_inner_texts()
