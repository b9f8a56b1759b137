from wordchip_tools.bench.memory import SERIAL_HEAP_KB
from wordchip_tools.simulator.flash_run import MOUNT, run_on_flash

SEED = "import random\nrandom.seed(1)\n"


def play(image, typed, *, before="", heap_kb=SERIAL_HEAP_KB, **options):
    """Runs `main.py` until the input ends. It must not fail."""
    typed = typed.encode() if isinstance(typed, str) else typed
    script = f"{MOUNT}{SEED}{before}\nimport main"
    run = run_on_flash(image, script, heap_kb=heap_kb, stdin=typed, **options)
    assert "Traceback" not in run.output, run.output[-2000:]
    return run
