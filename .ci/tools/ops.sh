#!/bin/sh
# OpenSSL, an SSH server, the shells, and the parsers that check the service files and the workflow.
set -eu
cd "$(dirname "$0")/../.."

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

packages='openssl openssh-server openssh-client zsh fish systemd dbus libxml2-utils python3'
# shellcheck disable=SC2086
if ! dpkg -s $packages >/dev/null 2>&1; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
fi
as_root mkdir -p /run/sshd

[ -x .tools/ops/bin/pwsh ] || micromamba create -y -q -p "$PWD/.tools/ops" -c conda-forge actionlint powershell
