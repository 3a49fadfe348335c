#include "net/allowance.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/fixed.h"

enum {
    PLACES = 4096
};

struct Allowance {
    int64_t each_us, credit_us;
    uint8_t key[crypto_shorthash_KEYBYTES]; // so that nobody can choose whose place to share
    int64_t paid_until_us[PLACES];
};

Allowance *allowance_create(int32_t at_once, int32_t per_second) {
    Allowance *allowance = malloc(sizeof *allowance);
    if (allowance == NULL) {
        return NULL;
    }
    allowance->each_us = US_PER_SECOND / per_second;
    allowance->credit_us = allowance->each_us * (at_once - 1);
    crypto_shorthash_keygen(allowance->key);
    for (int32_t i = 0; i < PLACES; i++) {
        allowance->paid_until_us[i] = INT64_MIN;
    }
    return allowance;
}

void allowance_destroy(Allowance *allowance) {
    free(allowance);
}

static size_t place_of(const Allowance *allowance, NetAddress address) {
    const uint64_t computer = net_address_in_room(address, 0).machine;
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&computer, sizeof computer, allowance->key);
    ByteReader reader = reader_over(hash, sizeof hash);
    return read_u32(&reader) % PLACES;
}

bool allowance_is_spent(const Allowance *allowance, NetAddress address, const NetTime *time) {
    return allowance->paid_until_us[place_of(allowance, address)] >
           time->now_us + allowance->credit_us;
}

bool allowance_take(Allowance *allowance, NetAddress address, const NetTime *time) {
    if (allowance_is_spent(allowance, address, time)) {
        return false;
    }
    int64_t *paid_until_us = &allowance->paid_until_us[place_of(allowance, address)];
    *paid_until_us = max_i64(*paid_until_us, time->now_us) + allowance->each_us;
    return true;
}
