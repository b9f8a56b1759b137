"""Host tools for wordchip. Only the command line is public: see docs/compatibility.md."""
