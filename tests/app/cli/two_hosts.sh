#!/usr/bin/env bash
# Usage: two_hosts.sh COMMAND...
# Runs the command on the first of two hosts, 10.7.0.1 and 10.7.0.2, which are namespaces joined by
# a virtual cable. Under parts/ each sees only its own part, and the second sees no workspace/.
# The bytes that crossed the cable go to cable.txt. The status is 77 if this is not allowed here.
set -euo pipefail

if [[ -z ${INSIDE_FIRST_HOST:-} ]]; then
    readonly isolate=(unshare --user --map-root-user --net --mount --uts)
    "${isolate[@]}" sh -c 'ip link add one type veth peer name two && mount -t tmpfs none .' || exit 77
    INSIDE_FIRST_HOST=1 exec "${isolate[@]}" "$0" "$@"
fi

unshare --net --mount --uts sleep 600 >/dev/null 2>&1 &
readonly second=$!
trap 'kill "$second"' EXIT
until [[ $(cat "/proc/$second/comm") == sleep ]]; do sleep 0.01; done

ip link add cable type veth peer name cable netns "$second"
set_up() {
    echo "hostname $1; ip address add $2/24 dev cable; ip link set cable up; ip link set lo up"
    for hidden in /dev/shm "${@:3}"; do printf 'mount -t tmpfs none %q\n' "$hidden"; done
}
set_up second 10.7.0.2 "$PWD/parts/part_0" "$PWD/workspace" |
    nsenter --target "$second" --net --mount --uts bash -e
set_up first 10.7.0.1 "$PWD/parts/part_1" | bash -e

# It stands in for ssh, and so passes on no environment. Open MPI splits its path at blanks.
agent=$(mktemp)
trap 'kill "$second"; rm "$agent"' EXIT
cat >"$agent" <<END
#!/bin/sh
[ "\$1" = 10.7.0.2 ] || { echo "ssh: connect to host \$1 port 22: No route to host" >&2; exit 255; }
shift
exec nsenter --target $second --net --mount --uts env -i PATH="\$PATH" HOME=/ sh -c "\$*"
END
chmod +x "$agent"

OMPI_MCA_plm_rsh_agent=$agent "$@"
awk '/cable/ { print $2 + $10 }' /proc/net/dev >cable.txt
