"""The game on 128 x 64 pixels of one bit. The pages keep their logic, and are laid out anew."""
