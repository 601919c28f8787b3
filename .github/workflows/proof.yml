# Signs on Linux and Windows, and has Apple's own tools judge the results on a Mac.
# NOT YET RUN. Only the Linux steps of `sign` have been, by the tests. See docs/evidence.md.
name: Proof on a Mac (not yet run)

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: [dist/**, fixtures/**, .github/proof/**, .github/workflows/proof.yml]

permissions:
  contents: read

env:
  HAS_SECRETS: ${{ secrets.DEVELOPER_ID_P12 != '' }}

defaults:
  run:
    shell: bash

jobs:
  sign:
    strategy:
      fail-fast: false
      matrix:
        signer: [ubuntu-24.04, windows-2025]
    runs-on: ${{ matrix.signer }}
    # The notary gets an hour for each of its two rounds.
    timeout-minutes: 135
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: .github/proof/prepare.sh

      - name: Sign a folder ad hoc
        uses: ./
        with:
          command: sign
          path: fixtures/Demo.app
          output: proof/out/ad-hoc/
          ad-hoc: true

      - name: Sign the tools
        uses: ./
        with:
          command: sign
          path: proof/in/tools/*
          output: proof/out/throwaway/
          certificate: proof/in/application.pem
      - name: Sign the app
        uses: ./
        with:
          command: sign
          path: proof/in/Demo.zip
          output: proof/out/throwaway/
          certificate: proof/in/application.pem
          entitlements: proof/in/throwaway.entitlements
      - name: Build the disk image
        uses: ./
        with:
          command: package
          path: proof/out/throwaway/Demo.zip
          output: proof/out/throwaway/Demo.dmg
      - name: Build the package
        uses: ./
        with:
          command: package
          path: proof/out/throwaway/Demo.zip
          output: proof/out/throwaway/Demo.pkg
      - name: Merge two apps
        uses: ./
        with:
          command: universal
          path: proof/in/*/Merged.app
          output: proof/in/Merged.app
      - name: Make an app of a tool
        uses: ./
        with:
          command: package
          path: proof/in/tools/tool-universal
          output: proof/in/Made.app
          app-name: Made
          bundle-id: com.example.made
          icon: fixtures/icon.png
      - name: Sign the merged and the made app
        uses: ./
        with:
          command: sign
          path: proof/in/*.app
          certificate: proof/in/application.pem
      - name: Pack the merged app
        uses: ./
        with:
          command: package
          path: proof/in/Merged.app
          output: proof/out/throwaway/Merged.tar.gz
      - name: Build an image with a licence
        uses: ./
        with:
          command: package
          path: proof/in/Made.app
          output: proof/out/throwaway/Licensed.dmg
          dmg-license: proof/in/licence.txt
      - name: Build the first component
        uses: ./
        with:
          command: package
          path: proof/in/Merged.app
          format: pkg
      - name: Build the second component
        uses: ./
        with:
          command: package
          path: proof/in/Made.app
          format: pkg
      - name: Build a product of both
        uses: ./
        with:
          command: package
          path: proof/in/*.pkg
          output: proof/out/throwaway/Product.pkg
      - name: Sign the images and packages
        uses: ./
        with:
          command: sign
          path: |
            proof/out/throwaway/*.dmg
            proof/out/throwaway/*.pkg
          certificate: proof/in/application.pem
          installer-certificate: proof/in/installer.pem
          shallow: true

      - name: Release with a Developer ID
        if: env.HAS_SECRETS == 'true'
        uses: ./
        with:
          path: proof/in/Demo.zip
          package: dmg,pkg
          output: proof/out/notarized/
          certificate: ${{ secrets.DEVELOPER_ID_P12 }}
          certificate-password: ${{ secrets.DEVELOPER_ID_PASSWORD }}
          installer-certificate: ${{ secrets.INSTALLER_P12 }}
          installer-certificate-password: ${{ secrets.INSTALLER_PASSWORD }}
          api-key: ${{ secrets.NOTARY_KEY }}
          api-key-id: ${{ secrets.NOTARY_KEY_ID }}
          api-issuer: ${{ secrets.NOTARY_ISSUER }}

      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: ${{ !cancelled() }}
        with:
          name: signed-on-${{ matrix.signer }}
          path: proof/out
          if-no-files-found: error
          overwrite: true
          retention-days: 7

  judge:
    needs: sign
    # What was signed is judged even if the other signer, or the notary, failed.
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        signer: [ubuntu-24.04, windows-2025]
        mac: [macos-26, macos-15-intel]
    runs-on: ${{ matrix.mac }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: signed-on-${{ matrix.signer }}
          path: proof/out
      - run: .github/proof/judge.sh ad-hoc
      - run: .github/proof/judge.sh throwaway
        if: ${{ !cancelled() }}
      - run: .github/proof/judge.sh notarized
        if: ${{ !cancelled() && env.HAS_SECRETS == 'true' }}
      - run: echo '::notice::There are no secrets, so nothing was notarized'
        if: env.HAS_SECRETS != 'true'
