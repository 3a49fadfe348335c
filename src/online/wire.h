// A socket that knows what "everyone" means for a --discover choice.
#ifndef ONLINE_WIRE_H
#define ONLINE_WIRE_H

#include "net/session.h"
#include "platform/udp.h"

enum {
    MAX_DATAGRAMS_PER_UPDATE = 1024 // so that a flood cannot freeze the window
};

typedef struct {
    UdpSocket *socket;
    Discover discover;
} Wire;

void wire_send(const Wire *wire, Address to, const uint8_t *bytes, size_t size);

#endif
