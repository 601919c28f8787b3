#!/bin/sh
# Has Apple's own tools judge what the proof signed. It has not yet been run on a Mac.
# usage: judge.sh ad-hoc|throwaway|notarized
# Plain sh, because a Mac's bash is 3.2. Every check runs, so that one run shows all that is wrong.
set -u
: "${GITHUB_ACTIONS:?This trusts a throwaway root and installs an app, so it runs only on a runner}"
kind=$1
signed=$PWD/proof/out/$kind
work=$(mktemp -d)
passed=0 failed=0

run() {
  printf '\n$ %s\n' "$*"
  "$@" >"$work/output" 2>&1
  status=$?
  cat "$work/output"
  return "$status"
}
pass() { passed=$((passed + 1)); }
fail() {
  failed=$((failed + 1))
  echo "::error::$*"
}
accepts() { if run "$@"; then pass; else fail "Failed: $*"; fi; }
refuses() { if run "$@"; then fail "Accepted what should be refused: $*"; else pass; fi; }
# Of the last command.
printed() { if grep -Eq "$1" "$work/output"; then pass; else fail "No line fits: $1"; fi; }

verify() { codesign --verify --deep --strict --verbose=2 "$1"; }

# damaged_copy FILE OFFSET COPY. Unlike cp, cat leaves behind a checksum that hdiutil has cached.
damaged_copy() {
  cat "$1" >"$3"
  printf damaged | dd of="$3" bs=1 seek="$2" conv=notrunc 2>/dev/null
}

starts() {
  accepts "$1"
  printed "^Hello from a $2\$"
}

# PATH, then what else its signature must show.
is_signed() {
  accepts verify "$1"
  accepts codesign --display --verbose=2 "$1"
  shift
  for line in "^Authority=$application" '^Timestamp=' "$@"; do printed "$line"; done
}

# PATH, then the options of spctl. With Gatekeeper off it accepts anything, so its reason is read.
is_notarized() {
  [ "$kind" = notarized ] || return 0
  path=$1
  shift
  accepts xcrun stapler validate "$path"
  accepts spctl --assess --verbose=2 "$@" "$path"
  printed '^source=Notarized Developer ID'
}

judge_app() {
  is_signed "$1" 'flags=.*runtime'
  is_notarized "$1" --type execute
  accepts test -L "$1/Contents/Frameworks/Greet.framework/Versions/Current"
  starts "$1/Contents/MacOS/Demo" library
  starts "$1/Contents/Helpers/tool" tool
}

judge_zip() {
  accepts ditto -x -k "$signed/Demo.zip" "$work/zip"
  judge_app "$work/zip/Demo.app"
  accepts ditto -x -k "$signed/Demo.zip" "$work/damaged"
  echo damaged >>"$work/damaged/Demo.app/Contents/Resources/greeting.txt"
  refuses verify "$work/damaged/Demo.app"
}

judge_disk_image() {
  image=$signed/Demo.dmg
  is_signed "$image"
  is_notarized "$image" --type open --context context:primary-signature
  accepts hdiutil verify "$image"
  mkdir "$work/volume"
  accepts hdiutil attach -readonly -nobrowse -noautoopen -mountpoint "$work/volume" "$image"
  judge_app "$work/volume/Demo.app"
  # A busy volume says nothing about the image.
  run hdiutil detach -force "$work/volume"
  damaged_copy "$image" 4096 "$work/damaged.dmg"
  refuses verify "$work/damaged.dmg"
  refuses hdiutil verify "$work/damaged.dmg"
}

judge_package() {
  package=$signed/Demo.pkg
  accepts pkgutil --check-signature "$package"
  printed 'Status: signed by a (certificate trusted|developer certificate)'
  printed "1\\. $installer"
  is_notarized "$package" --type install
  accepts sudo installer -verboseR -pkg "$package" -target /
  judge_app /Applications/Demo.app

  accepts pkgutil --expand "$package" "$work/package"
  set -- "$work"/package/*.pkg/Bom
  lsbom -s "$1" | grep '^\./' | sort >"$work/listed"
  (cd /Applications && find ./Demo.app) | sort >"$work/installed"
  accepts diff "$work/listed" "$work/installed"
  accepts lsbom "$1"
  printed '/MacOS/Demo[[:space:]]+100755[[:space:]]+0/0'
  sudo rm -rf /Applications/Demo.app
  run sudo pkgutil --forget com.example.demo

  damaged_copy "$package" 100 "$work/damaged.pkg"
  refuses pkgutil --check-signature "$work/damaged.pkg"
}

judge_tools() {
  # An artifact keeps no modes.
  chmod +x "$signed"/tool-*
  for tool in "$signed"/tool-*; do is_signed "$tool" 'flags=.*runtime'; done
  starts "$signed/tool-universal" tool
  case $(uname -m) in
    arm64) starts "$signed/tool-plist" tool ;;
    *) starts "$signed/tool-old" tool ;;
  esac
  damaged_copy "$signed/tool-plist" 4096 "$work/damaged-tool"
  refuses verify "$work/damaged-tool"
}

judge_merged_app() {
  accepts tar -xzf "$signed/Merged.tar.gz" -C "$work"
  is_signed "$work/Merged.app" 'flags=.*runtime' '^Format=app bundle with Mach-O universal'
  accepts lipo "$work/Merged.app/Contents/MacOS/Merged" -verify_arch arm64 x86_64
  starts "$work/Merged.app/Contents/MacOS/Merged" tool
}

# hdiutil shows the licence in a pager, and then asks.
attach_answering() { echo "$1" | PAGER='cat' hdiutil attach -readonly -nobrowse -mountpoint "$3" "$2"; }

judge_licensed_image() {
  image=$signed/Licensed.dmg
  is_signed "$image"
  accepts hdiutil imageinfo "$image"
  printed 'Software License Agreement: true'
  mkdir "$work/licensed"
  refuses attach_answering n "$image" "$work/licensed"
  accepts attach_answering y "$image" "$work/licensed"
  printed 'You may use this for the proof'

  made=$work/licensed/Made.app
  is_signed "$made" 'flags=.*runtime' '^Identifier=com.example.made$'
  accepts plutil -lint "$made/Contents/Info.plist"
  accepts iconutil --convert iconset --output "$work/Made.iconset" "$made"/Contents/Resources/*.icns
  accepts test -f "$work/Made.iconset/icon_512x512@2x.png"
  starts "$made/Contents/MacOS/tool-universal" tool
  run hdiutil detach -force "$work/licensed"
}

judge_product() {
  accepts pkgutil --check-signature "$signed/Product.pkg"
  accepts sudo installer -verboseR -pkg "$signed/Product.pkg" -target /
  for name in Merged Made; do is_signed "/Applications/$name.app"; done
  for name in merged made; do accepts pkgutil --pkg-info "com.example.$name"; done
}

case $kind in
  ad-hoc)
    # If these two fail, the fault is in the fixtures and not in the signing.
    starts fixtures/bin/tool-universal tool
    starts fixtures/Demo.app/Contents/MacOS/Demo library
    chmod +x "$signed/Demo.app/Contents/MacOS/Demo"
    accepts verify "$signed/Demo.app"
    starts "$signed/Demo.app/Contents/MacOS/Demo" library
    ;;
  throwaway)
    application='Throwaway application' installer='Throwaway installer'
    # It is never taken back: remove-trusted-cert waits for a password on the runners.
    accepts sudo security add-trusted-cert -d -r trustRoot \
      -k /Library/Keychains/System.keychain "$signed/root.crt"
    judge_tools
    judge_package
    judge_disk_image
    judge_zip
    judge_merged_app
    judge_licensed_image
    judge_product
    ;;
  notarized)
    application='Developer ID Application: ' installer='Developer ID Installer: '
    judge_package
    judge_disk_image
    judge_zip
    ;;
  *) fail "There is nothing called $kind to judge" ;;
esac

printf '\n%s passed, %s failed\n' "$passed" "$failed"
[ "$failed" = 0 ]
