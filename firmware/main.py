# wordchip: the installer knows its own main.py by this line.
import gc

# Collecting often keeps code and indexes packed at one end of the heap. Left alone, they would
# lie scattered among garbage, and a small heap would have no gap large enough for the next one.
gc.threshold(4096)

from wordchip.start import main  # noqa: E402

main()
