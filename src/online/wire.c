#include "wire.h"

static bool repeats_a_subnet(const Interface *interfaces, int32_t index) {
    for (int32_t i = 0; i < index; i++) {
        if (interfaces[i].broadcast == interfaces[index].broadcast) {
            return true;
        }
    }
    return false;
}

// 255.255.255.255 leaves by one link at most, and by none on a switch without a router.
static void send_to_each_subnet(const Wire *wire, uint16_t port, const uint8_t *bytes,
                                size_t size) {
    Interface interfaces[MAX_INTERFACES];
    const int32_t count = udp_interfaces(interfaces);
    for (int32_t i = 0; i < count; i++) {
        if (interfaces[i].broadcast != 0 && !repeats_a_subnet(interfaces, i)) {
            udp_send(wire->socket, (Address){interfaces[i].broadcast, port}, bytes, size);
        }
    }
}

void wire_send(const Wire *wire, Address to, const uint8_t *bytes, size_t size) {
    if (to.ip != IP_BROADCAST) {
        udp_send(wire->socket, to, bytes, size);
        return;
    }
    if (wire->discover != DISCOVER_OFF) {
        udp_send(wire->socket, (Address){IP_LOOPBACK, to.port}, bytes, size);
    }
    if (wire->discover == DISCOVER_LAN) {
        send_to_each_subnet(wire, to.port, bytes, size);
    }
}
