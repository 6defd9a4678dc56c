# Publishes the site from a fork. Copy this file to .github/workflows/,
# and set Settings > Pages > Source to "GitHub Actions".
name: Publish Anneal

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: publish-anneal

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make dist && tar -xzf .build/dist/anneal-site-*.tar.gz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: anneal-site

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
