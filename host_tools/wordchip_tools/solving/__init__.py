"""The firmware's solver on this computer: `wordchip solve`."""
