"""What the install page asks of the firmware, on MicroPython in the browser."""
