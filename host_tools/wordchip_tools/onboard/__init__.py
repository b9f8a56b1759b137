"""Code that the host tools run under MicroPython. It follows the firmware's rules."""
