// A platform/udp.h whose datagrams stay in memory and whose names lead nowhere. The linker takes it
// in place of the real one, so it is no part of the tests' library: scripts/make/tests.mk names the
// programs that have it.
#include <string.h>

#include "platform/udp.h"
#include "support/testing.h"

enum {
    MAX_SOCKETS = 8,
    QUEUE_LENGTH = 16,
};

struct UdpSocket {
    bool open;
    uint16_t port;
    int32_t first, count;
    Datagram queue[QUEUE_LENGTH];
    uint8_t bytes[QUEUE_LENGTH][UDP_MAX_DATAGRAM];
};

static UdpSocket sockets[MAX_SOCKETS];

UdpSocket *udp_open(uint16_t port, Error *error) {
    for (int32_t i = 0; i < MAX_SOCKETS; i++) {
        if (!sockets[i].open) {
            sockets[i] = (UdpSocket){.open = true, .port = port != 0 ? port : (uint16_t)(100 + i)};
            return &sockets[i];
        }
    }
    (void)error;
    fail_msg("the screens have leaked sockets");
    return NULL;
}

void udp_close(UdpSocket *socket) {
    if (socket != NULL) {
        socket->open = false;
    }
}

uint16_t udp_port(const UdpSocket *socket) {
    return socket->port;
}

void udp_send(UdpSocket *socket, Address to, const uint8_t *bytes, size_t size) {
    for (UdpSocket *other = sockets; other < sockets + MAX_SOCKETS; other++) {
        if (other->open && other->port == to.port && other->count < QUEUE_LENGTH - 1) {
            const int32_t last = (other->first + other->count++) % QUEUE_LENGTH;
            memcpy(other->bytes[last], bytes, size);
            other->queue[last] = (Datagram){{IP_LOOPBACK, socket->port}, other->bytes[last], size};
        }
    }
}

bool udp_receive(UdpSocket *socket, Datagram *datagram) {
    if (socket->count == 0) {
        return false;
    }
    *datagram = socket->queue[socket->first];
    socket->first = (socket->first + 1) % QUEUE_LENGTH;
    socket->count--;
    return true;
}

void udp_wait(UdpSocket *socket, int32_t milliseconds) {
    (void)socket;
    (void)milliseconds;
}

int32_t udp_interfaces(Interface interfaces[MAX_INTERFACES]) {
    for (uint32_t i = 0; i < MAX_INTERFACES; i++) {
        interfaces[i] = (Interface){.ip = UINT32_C(0x7F6464C8) + i};
    }
    return MAX_INTERFACES;
}

// So a press of Invite asks no real router.
Uplink udp_uplink(void) {
    return (Uplink){0};
}

uint32_t udp_second_hop(void) {
    return 0;
}

Lookup *lookup_start(const char *name) {
    (void)name;
    return NULL;
}

LookupState lookup_poll(Lookup *lookup, uint32_t *ip) {
    (void)lookup;
    *ip = 0;
    return LOOKUP_FAILED;
}

void lookup_end(Lookup *lookup) {
    (void)lookup;
}
