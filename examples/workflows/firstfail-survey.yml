# Measures how far the tests of recent bug fixes travel, and keeps the badge on its own branch.
name: firstfail survey

on:
  schedule:
    - cron: "17 3 * * 1"
  push:
    branches: ["main"]
    paths: [.github/workflows/firstfail-survey.yml]
  workflow_dispatch:

permissions: {}

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
          package-manager-cache: false
      - id: firstfail
        uses: YOUR-ACCOUNT/firstfail@main
        with:
          task: survey
          mode: replay
          time-limit: 1h
      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@v7
        with:
          name: firstfail-survey
          path: ${{ steps.firstfail.outputs.result-file }}
          retention-days: 7

  badge:
    needs: replay
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${{ runner.temp }}/firstfail
      - uses: YOUR-ACCOUNT/firstfail@main
        with:
          task: survey
          mode: publish
