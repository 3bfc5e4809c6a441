#!/bin/sh
# Installs what `npm run test:system` needs on Debian 12. Run it as root.
set -eu

case $(dpkg --print-architecture) in
  arm64) qemu='qemu-system-arm' ;;
  amd64) qemu='qemu-system-x86' ;;
  *) echo 'The system test runs on arm64 and x86-64 only.' >&2 && exit 1 ;;
esac

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
  "$qemu" e2fsprogs iproute2 mmdebstrap zbar-tools
