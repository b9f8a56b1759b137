"""Which word each puzzle number stands for, and how that survives an edit."""
