#!/bin/bash
# The test's hands in the guest. A line in is a script; a line out is its status and its output.
# Both travel as base64.
port=/dev/virtio-ports/agent
until [[ -e $port ]]; do sleep 0.2; done
exec 3<> $port
echo 0 >&3
while read -r script <&3; do
  bash -ec "$(base64 -d <<< "$script")" &> /run/agent.out 3<&-
  echo "$? $(base64 -w0 /run/agent.out)" >&3
done
