# wordchip: the installer knows its own main.py by this line.
from wordchip.start import main

main()
