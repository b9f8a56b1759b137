/**
 * A stand-in for `navigator.serial`, whose one port is a WebSocket on loopback. It follows the
 * specification where a careless page would come to grief: locks, closing, and a lost device.
 */

window.usb = {
  address: "",
  vendor: 0x10c4,
  isChosen: true,
  isDeaf: false, // as firmware that is not MicroPython is, until a reset into the ROM's loader
  isStalled: false,
  isOpen: false,
  returnsAsAnother: false, // on leaving the loader, as a native S2 or S3 does
  isPermitted: true,
  signals: [],
  unplug: () => port.unplug(),
};

const FRAME_START = 0xc0;
const CHECK_FLASH = 0x13; // the loader's command that ends a write

/** Time flies while the page talks to a deaf board, so that no test waits out its timeouts. */
let skippedMs = 0;
const trueNow = performance.now.bind(performance);
performance.now = () => trueNow() + skippedMs;

class StandInPort {
  #socket = null;
  #readable = null;
  #writable = null;
  #controller = null;
  #arrived = [];
  #hasWrittenFlash = false;
  isLost = false;

  getInfo() {
    return { usbVendorId: usb.vendor, usbProductId: 1 };
  }

  async open() {
    if (this.#socket) {
      throw new DOMException("The port is already open.", "InvalidStateError");
    }
    const socket = new WebSocket(usb.address);
    socket.binaryType = "arraybuffer";
    await new Promise((resolve) => {
      socket.onmessage = socket.onclose = resolve; // an empty message says that the device is there
    });
    if (this.isLost || socket.readyState !== WebSocket.OPEN) {
      socket.close();
      skippedMs += usb.isPermitted ? 0 : 10_000;
      throw new DOMException("Failed to open serial port.", "NetworkError");
    }
    this.#socket = socket;
    usb.isOpen = true;
    this.#arrived = [];
    socket.onmessage = ({ data }) => this.#receive(new Uint8Array(data));
    socket.onclose = () => this.#lose();
  }

  async close() {
    if (!this.#socket) {
      throw new DOMException("The port is already closed.", "InvalidStateError");
    }
    if (this.#readable?.locked || this.#writable?.locked) {
      throw new TypeError("Cannot cancel a locked stream.");
    }
    const socket = this.#socket;
    this.#socket = this.#readable = this.#writable = this.#controller = null;
    if (!this.isLost) {
      await new Promise((resolve) => {
        socket.onclose = resolve;
        socket.close();
      });
    }
    usb.isOpen = false;
  }

  unplug() {
    this.#socket?.close();
  }

  async setSignals(signals) {
    if (!this.#isUsable) {
      throw new DOMException("Failed to set control signals.", "NetworkError");
    }
    usb.signals.push(signals);
    if (signals.dataTerminalReady) {
      usb.isDeaf = false; // GPIO0 is low
    }
    if (usb.returnsAsAnother && this.#hasWrittenFlash) {
      usb.returnsAsAnother = usb.isPermitted = false;
      this.#socket.close();
      this.#lose();
    }
  }

  get readable() {
    if (this.#isUsable) {
      this.#readable ??= new ReadableStream({
        start: (controller) => {
          this.#controller = controller;
          for (const bytes of this.#arrived.splice(0)) {
            controller.enqueue(bytes);
          }
        },
        cancel: () => {
          this.#readable = this.#controller = null;
        },
      });
    }
    return this.#readable;
  }

  get writable() {
    if (this.#isUsable) {
      this.#writable ??= new WritableStream({
        write: (bytes, { signal }) => this.#send(bytes, signal),
      });
    }
    return this.#writable;
  }

  get #isUsable() {
    return this.#socket && !this.isLost;
  }

  async #send(bytes, signal) {
    if (usb.isStalled) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      this.#writable = null;
      usb.isStalled = false; // as it would be by the reset into the ROM's loader
      throw signal.reason;
    }
    if (this.isLost) {
      throw new DOMException("The device has been lost.", "NetworkError");
    }
    this.#hasWrittenFlash ||= bytes[0] === FRAME_START && bytes[2] === CHECK_FLASH;
    if (usb.isDeaf) {
      skippedMs += 10_000;
    } else {
      this.#socket.send(bytes);
    }
  }

  #receive(bytes) {
    if (this.#controller) {
      this.#controller.enqueue(bytes);
    } else {
      this.#arrived.push(bytes);
    }
  }

  #lose() {
    this.isLost = true;
    this.#controller?.error(new DOMException("The device has been lost.", "NetworkError"));
    this.#readable = this.#writable = this.#controller = null;
  }
}

let port = new StandInPort();

/** A device that is plugged in again is a new port. */
function presentPort() {
  port = port.isLost ? new StandInPort() : port;
  return port;
}

Object.defineProperty(navigator, "serial", {
  value: {
    getPorts: async () => (usb.isPermitted ? [presentPort()] : []),
    async requestPort() {
      if (!navigator.userActivation.isActive) {
        throw new DOMException("Must be handling a user gesture.", "SecurityError");
      }
      if (!usb.isChosen) {
        throw new DOMException("No port selected by the user.", "NotFoundError");
      }
      usb.isPermitted = true;
      return presentPort();
    },
  },
});
