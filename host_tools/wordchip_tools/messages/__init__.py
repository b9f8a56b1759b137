"""The game's messages: .po files in, catalogues for the firmware out."""
