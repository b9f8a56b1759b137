# Publishes the game on GitHub Pages. docs/web.md says how to turn it on.
name: Pages

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    if: github.event.repository.has_pages || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install .
      - name: Write the site, with the packs in my-packs/ or else the shipped ones
        shell: bash
        env:
          TITLE: ${{ vars.SITE_TITLE || 'wordchip' }}
        run: |
          shopt -s nullglob
          packs=(my-packs/*.wpk)
          [ ${#packs[@]} -gt 0 ] || packs=(en packs/*.wpk)
          wordchip site dist/site --title="$TITLE" "${packs[@]/#/--pack=}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v4
