// How many handshakes an address may ask for. Each costs a listener about a quarter of a
// millisecond, and is a guess at an invite.
#ifndef NET_ALLOWANCE_H
#define NET_ALLOWANCE_H

#include "net/timing.h"
#include "net/transport.h"

enum {
    HANDSHAKES_AT_ONCE = 64, // a full room behind one router
    HANDSHAKES_PER_SECOND = 8,
};

// An address is one computer, whatever its port and whichever room it asks for. Two that chance
// puts in the same one of 4,096 places share it.
typedef struct Allowance Allowance;

// After keys_start. NULL when memory runs out.
Allowance *allowance_create(int32_t at_once, int32_t per_second);
void allowance_destroy(Allowance *allowance); // may be NULL

bool allowance_is_spent(const Allowance *allowance, NetAddress address, const NetTime *time);

// False, and nothing is taken, when it is spent.
bool allowance_take(Allowance *allowance, NetAddress address, const NetTime *time);

#endif
