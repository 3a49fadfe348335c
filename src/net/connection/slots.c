#include "slots.h"

enum {
    UNCONFIRMED_PER_MACHINE = 8
};

Slot *slots_find(Slot slots[MAX_CONNECTIONS], const PublicKey *visitor) {
    for (int32_t i = 0; i < MAX_CONNECTIONS; i++) {
        Slot *slot = &slots[i];
        if (slot->connection != NULL && public_keys_equal(&slot->visitor, visitor)) {
            return slot;
        }
    }
    return NULL;
}

static Slot *older(Slot *a, Slot *b) {
    const bool keep =
        a != NULL && connection_heard_us(a->connection) <= connection_heard_us(b->connection);
    return keep ? a : b;
}

Slot *slots_choose(Slot slots[MAX_CONNECTIONS], uint64_t machine) {
    Slot *empty = NULL;
    Slot *oldest = NULL;
    Slot *its_oldest = NULL;
    int32_t its_count = 0;
    for (int32_t i = MAX_CONNECTIONS - 1; i >= 0; i--) {
        Slot *slot = &slots[i];
        if (slot->connection == NULL) {
            empty = slot;
        } else if (!slot->confirmed) {
            const bool its = connection_path(slot->connection).address.machine == machine;
            oldest = older(oldest, slot);
            its_oldest = its ? older(its_oldest, slot) : its_oldest;
            its_count += its ? 1 : 0;
        }
    }
    if (its_count >= UNCONFIRMED_PER_MACHINE) {
        return its_oldest;
    }
    return empty != NULL ? empty : oldest;
}
