"""What outlives a power cut. docs/save-format.md is the specification."""
