// Datagrams that wait for a tenant's turn.
#ifndef NET_DEDICATED_INBOX_H
#define NET_DEDICATED_INBOX_H

#include "base/text.h"
#include "net/transport.h"

// Starts as {0}.
typedef struct {
    Text bytes;
    size_t taken;
} Inbox;

// Past INBOX_BYTES the datagram is lost, as in any full queue on its way.
void inbox_put(Inbox *inbox, const NetDatagram *datagram, int64_t now_us);

// Its bytes are good until the next put.
bool inbox_take(Inbox *inbox, NetDatagram *datagram, int64_t now_us);

bool inbox_is_empty(const Inbox *inbox);
void inbox_free(Inbox *inbox);

#endif
