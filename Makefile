# Every target sets up what it needs in .venv. Only Python 3.10+ and make are required.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPX := $(BIN)/python -m wordchip_tools.site.npm exec --yes
BIOME := $(NPX) --package=@biomejs/biome@2.6.11 -- biome
TSC := $(NPX) --package=typescript@5.9.3 -- tsc

.PHONY: play web install test check packs pictures web-picture

play: .venv/installed
	@$(BIN)/wordchip play

web: .venv/installed
	@$(BIN)/wordchip play --web

install: .venv/installed-dev

# One worker more than two cores, since many tests wait on a port or a browser.
test: .venv/installed-dev .venv/installed-stubs
	$(BIN)/python -m pytest -n 3 --dist worksteal

check: .venv/installed-dev .venv/installed-stubs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIOME) check --error-on-warnings
	$(TSC) --project web
	$(TSC) --project web/worker

packs: .venv/installed
	$(BIN)/python -m wordchip_tools.packing.rebuild

pictures: .venv/installed
	$(BIN)/python -m wordchip_tools.simulator.gallery docs/pictures

web-picture: .venv/installed-dev
	$(BIN)/python -m wordchip_tools.site.picture docs/pictures/web.png

.venv/installed: pyproject.toml
	@echo "Setting up .venv ..."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[dev]"
	@touch $@

# The stubs replace the standard library's, so they live apart from the other packages.
.venv/installed-stubs: .venv/installed
	$(INSTALL) --upgrade --target .venv/esp32-stubs "micropython-esp32-stubs==1.29.*"
	@touch $@
