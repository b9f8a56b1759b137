"""The web page's front end. It runs on MicroPython's WebAssembly port, beside the firmware."""
