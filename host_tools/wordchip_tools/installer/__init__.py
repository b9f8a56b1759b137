"""What to send, keep, renew, refuse or ask when a board is changed.

`wordchip` runs this package on CPython, and the install page runs it on MicroPython. So it uses
only what both have, and reaches the board and the user through a `Host`.
"""
