// A listener's connections. A sealed packet names its slot.
#ifndef NET_SLOTS_H
#define NET_SLOTS_H

#include "handshake.h"

typedef struct {
    Connection *connection; // NULL for a free slot
    bool confirmed;         // its first sealed packet has come
    PublicKey member;
    PublicKey visitor; // of its handshake, to answer a repeated JOIN as before
    SealedAnswer welcome;
} Slot;

// The one of that handshake, or NULL.
Slot *slots_find(Slot slots[MAX_CONNECTIONS], const PublicKey *visitor);

// For a new handshake, or NULL. One that was never finished makes way, and a machine with many
// loses its own first.
Slot *slots_choose(Slot slots[MAX_CONNECTIONS], uint64_t machine);

#endif
