# shellcheck shell=sh
# A small internet, with homes behind NAT routers, for a script that runs in namespaces of its own:
#
#     unshare -rnm SCRIPT        where SCRIPT sets `cli` and `folder`, and then sources this
#
# Nothing in it has a link to the real network. The public addresses are 11.0.0.N, since miniupnpd
# refuses those that are kept for examples.
: "${cli:?}" "${folder:?}"
PATH=$PATH:/usr/sbin:/sbin
miniupnpd=${XDG_CACHE_HOME:-$HOME/.cache}/glyph-royale/miniupnpd/usr/sbin/miniupnpd

if [ -n "$(ip -o address)" ] || ip -o link | grep -q 'state UP'; then
    echo 'This has to run in a new network namespace: unshare -rnm' >&2
    exit 2
fi
mount -t tmpfs tmpfs /run

# Whatever still runs in one of the machines ends with the script.
end_all() {
    for machine in $(ip netns list | cut -d ' ' -f 1); do
        ip netns pids "$machine" | xargs -r kill -KILL 2>/dev/null || true
    done
}
trap end_all EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "$*" >&2
    tail -n 5 "$folder"/*.err >&2
    exit 1
}

inside() { # MACHINE COMMAND...
    ip netns exec "$@"
}

add_switch() { # NAME
    ip link add "to-$1" type bridge
    ip link set "to-$1" up
}
add_switch internet

plug() { # MACHINE LINK SWITCH ADDRESS
    ip link add "$1-$2" type veth peer name "$2" netns "$1"
    ip link set "$1-$2" master "to-$3" up
    ip -n "$1" address add "$4/24" dev "$2"
    ip -n "$1" link set "$2" up
}

# NETWORK is `internet` or a router's name. A name has at most 11 characters.
add_machine() { # NAME NETWORK ADDRESS
    ip netns add "$1"
    ip -n "$1" link set lo up
    plug "$1" wan "$2" "$3"
    ip -n "$1" route add default via "${3%.*}.1"
}

# The router is INNER.1 to the machines behind it. A symmetric one gives each conversation a port at
# random, so no hole can be punched through it.
add_router() { # NAME NETWORK ADDRESS INNER [symmetric]
    add_machine "$1" "$2" "$3"
    add_switch "$1"
    plug "$1" lan "$1" "$4.1"
    inside "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
    inside "$1" nft -f - <<RULES
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input {
        type filter hook input priority 0
        iifname "wan" ct state new drop
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        ct state established,related accept
        iifname "lan" accept
        jump miniupnpd
    }
    chain prerouting {
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname "wan" masquerade ${5:+fully-random}
    }
}
RULES
}

# As after a restart: every conversation through it has to begin again.
forget_conversations() { # ROUTER
    inside "$1" conntrack -F 2>/dev/null
}

await() { # WHAT COMMAND...
    awaited=$1
    shift
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 600 ] || fail "Waited in vain for $awaited."
        sleep 0.1
    done
}

await_text() { # FILE TEXT
    await "'$2' in $1" grep -qs "$2" "$folder/$1"
}

# Lets the machines behind a router open its ports. The daemon's process id is then in `daemon`.
start_miniupnpd() { # ROUTER [SETTING...]
    router=$1
    shift
    printf '%s\n' ext_ifname=wan listening_ip=lan secure_mode=yes min_lifetime=1 \
        uuid=00000000-0000-0000-0000-000000000001 upnp_table_name=filter \
        upnp_nat_table_name=filter "$@" >"$folder/$router.conf"
    ip netns exec "$router" "$miniupnpd" -d -f "$folder/$router.conf" -P "/run/$router.pid" \
        >"$folder/$router.log" 2>&1 &
    # shellcheck disable=SC2034 # for the caller
    daemon=$!
    await_text "$router.log" 'HTTP listening\|Listening for NAT-PMP'
}

has_mapping() { # ROUTER
    inside "$1" nft list chain inet filter prerouting_miniupnpd | grep -q dnat
}

# Starts the command-line tool with the profile NAME, and its output in NAME.json and NAME.err. Its
# process id is then in `started`.
start() { # MACHINE NAME SUBCOMMAND...
    machine=$1
    name=$2
    shift 2
    : >"$folder/$name.json"
    : >"$folder/$name.err"
    ip netns exec "$machine" "$cli" "$@" --profile "$folder/$name" \
        >"$folder/$name.json" 2>"$folder/$name.err" &
    # shellcheck disable=SC2034
    started=$!
}

# Waits for the code that NAME prints, and prints it.
code_of() { # NAME
    await_text "$1.json" '"invite"'
    sed -n '1s/^{"invite":"\(.*\)"}$/\1/p' "$folder/$1.json"
}

# Their last lines agree on the ticks, the hash, the result and the plays.
assert_same_match() { # NAME NAME
    one=$(sed -n '$s/"stalled_ms".*//p' "$folder/$1.json")
    other=$(sed -n '$s/"stalled_ms".*//p' "$folder/$2.json")
    if [ -z "$one" ] || [ "$one" != "$other" ]; then
        fail "$1 ended with '$one', and $2 with '$other'."
    fi
}
