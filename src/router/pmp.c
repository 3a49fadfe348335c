#include "answers.h"
#include "mapping.h"
#include "os/clock.h"

enum {
    FIRST_WAIT_MS = 250,
    LAST_WAIT_MS = 500, // UPnP is still to be tried, so far sooner than RFC 6886 gives up
};

static PmpAnswer ask(const Mapping *mapping, PmpRequest request) {
    const Address router = {mapping->uplink.gateway, PMP_PORT};
    uint8_t bytes[PMP_LARGEST_REQUEST];
    const size_t size = pmp_write(&request, bytes);
    Datagram datagram;
    // Late answers to the last request. The bound is for a neighbour who never stops sending.
    for (int32_t i = 0; i < 1000 && udp_receive(mapping->socket, &datagram); i++) {
    }
    for (int32_t wait_ms = FIRST_WAIT_MS; wait_ms <= LAST_WAIT_MS; wait_ms *= 2) {
        udp_send(mapping->socket, router, bytes, size);
        const int64_t end_ms = os_clock_ms() + wait_ms;
        for (int64_t left_ms = wait_ms; left_ms > 0; left_ms = end_ms - os_clock_ms()) {
            udp_wait(mapping->socket, (int32_t)left_ms);
            PmpAnswer answer;
            if (udp_receive(mapping->socket, &datagram) && addresses_equal(datagram.from, router) &&
                pmp_read(&request, reader_over(datagram.bytes, datagram.size), &answer)) {
                return answer;
            }
        }
    }
    return (PmpAnswer){.state = ROUTER_SILENT};
}

RouterState pmp_map(Mapping *mapping) {
    const PmpAnswer address = ask(mapping, (PmpRequest){.operation = PMP_ADDRESS});
    if (address.state != ROUTER_OPEN) {
        return address.state;
    }
    const PmpAnswer port = ask(mapping, (PmpRequest){PMP_MAP_UDP, mapping->port,
                                                     mapping->outside.port, ROUTER_LEASE_SECONDS});
    if (port.state == ROUTER_OPEN) {
        mapping->outside = (Address){address.outside.ip, port.outside.port};
        mapping->seconds = port.seconds;
    }
    return port.state;
}

void pmp_unmap(Mapping *mapping) {
    ask(mapping, (PmpRequest){.operation = PMP_MAP_UDP, .port = mapping->port});
}
