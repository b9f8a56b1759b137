"""The build: the firmware's source in, the files that a board runs out. See docs/build.md."""
