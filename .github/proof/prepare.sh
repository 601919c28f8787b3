#!/bin/sh
# Makes what the proof signs, and a throwaway identity, in proof/in. It runs on Linux and in Git Bash.
set -eu
mkdir -p proof/in/tools proof/out/throwaway
cp fixtures/bin/tool-universal fixtures/bin/tool-plist fixtures/bin/tool-old proof/in/tools
cd proof/in

# A Windows disk holds neither modes nor symlinks. Git's index holds both, and can write a zip.
git init --quiet --bare tree.git
tree() { git --git-dir=tree.git -c core.autocrlf=false "$@"; }
blob() { tree hash-object -w --stdin; }
entry() { printf '%s %s\tDemo.app/Contents/%s\n' "$1" "$2" "$3"; }
data() { entry 100644 "$(blob)" "$1"; }
code() { entry 100755 "$(blob)" "$1"; }
link() { entry 120000 "$(printf %s "$2" | blob)" "$1"; }

demo=../../fixtures/Demo.app/Contents
framework=Frameworks/Greet.framework
{
  data Info.plist <"$demo/Info.plist"
  data Resources/greeting.txt <"$demo/Resources/greeting.txt"
  code MacOS/Demo <"$demo/MacOS/Demo"
  code Helpers/tool <tools/tool-universal
  code Frameworks/libgreet.dylib <"$demo/Frameworks/libgreet.dylib"
  code "$framework/Versions/A/Greet" <"$demo/Frameworks/libgreet.dylib"
  sed 's/>Demo</>Greet</; s/example\.demo/example.greet/; s/APPL/FMWK/' "$demo/Info.plist" |
    data "$framework/Versions/A/Resources/Info.plist"
  link "$framework/Versions/Current" A
  link "$framework/Greet" Versions/Current/Greet
  link "$framework/Resources" Versions/Current/Resources
  # Enough files that the Bom and the HFS+ catalog each take several nodes.
  filler=$(echo filler | blob)
  for number in $(seq 1200); do entry 100644 "$filler" "Resources/many/$number.txt"; done
} >entries
tree update-index --index-info <entries
tree archive --output=Demo.zip "$(tree write-tree)"

# The halves of an app to merge, and the licence of an image.
for arch in arm64 x86_64; do
  mkdir -p "$arch/Merged.app/Contents/MacOS"
  cp "../../fixtures/bin/tool-$arch" "$arch/Merged.app/Contents/MacOS/Merged"
  sed 's/>Demo</>Merged</; s/example\.demo/example.merged/' "$demo/Info.plist" \
    >"$arch/Merged.app/Contents/Info.plist"
done
echo 'You may use this for the proof, même en été.' >licence.txt

# A certificate that is not Apple's gives no team, so a hardened app could not load its own library.
cat >throwaway.entitlements <<'END'
<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>com.apple.security.cs.disable-library-validation</key>
	<true/>
</dict>
</plist>
END

cat >openssl.cnf <<'END'
[req]
prompt = no
distinguished_name = name
[name]
O = machseal proof
CN = Throwaway $ENV::ROLE
[root]
basicConstraints = critical, CA:true
keyUsage = critical, keyCertSign
subjectKeyIdentifier = hash
[application]
basicConstraints = critical, CA:false
keyUsage = critical, digitalSignature
extendedKeyUsage = critical, codeSigning
[installer]
basicConstraints = critical, CA:false
keyUsage = critical, digitalSignature
# The purpose of a Developer ID Installer certificate.
extendedKeyUsage = critical, 1.2.840.113635.100.4.13
END

# issue ROLE [OPTION...]
issue() {
  role=$1
  shift
  ROLE=$role openssl req -x509 -config openssl.cnf -extensions "$role" -days 365 \
    -newkey rsa:2048 -noenc -keyout "$role.key" -out "$role.crt" "$@"
}
issue root
for leaf in application installer; do
  issue "$leaf" -CA root.crt -CAkey root.key
  cat "$leaf.key" "$leaf.crt" root.crt >"$leaf.pem"
done
cp root.crt ../out/throwaway/
