# Publishes the course on GitHub Pages, with a zip of it for any other host. docs/site.md has the steps.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the kit
        run: python -m pip install .
      - name: Build the site and its zip
        run: |
          cards-lesson site "$RUNNER_TEMP/site"
          cd "$RUNNER_TEMP"
          python -m zipfile --create site.zip site/*
          mv site.zip site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Show the link
        env:
          LINK: ${{ steps.pages.outputs.page_url }}
        run: |
          {
            echo "## Give your students this link: $LINK"
            echo "For another host, download ${LINK}site.zip"
          } >> "$GITHUB_STEP_SUMMARY"
