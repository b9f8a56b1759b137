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
  signals: [],
};

/** Time flies while the page talks to a deaf board, so that no test waits out its patience. */
let skippedMs = 0;
const trueNow = performance.now.bind(performance);
performance.now = () => trueNow() + skippedMs;

class StandInPort {
  #socket = null;
  #readable = null;
  #writable = null;
  #controller = null;
  #arrived = [];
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
      throw new DOMException("Failed to open serial port.", "NetworkError");
    }
    this.#socket = socket;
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
  }

  async setSignals(signals) {
    if (!this.#isUsable) {
      throw new DOMException("Failed to set control signals.", "NetworkError");
    }
    usb.signals.push(signals);
    if (signals.dataTerminalReady) {
      usb.isDeaf = false; // GPIO0 is low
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
    getPorts: async () => [presentPort()],
    async requestPort() {
      if (!navigator.userActivation.isActive) {
        throw new DOMException("Must be handling a user gesture.", "SecurityError");
      }
      if (!usb.isChosen) {
        throw new DOMException("No port selected by the user.", "NotFoundError");
      }
      return presentPort();
    },
  },
});
