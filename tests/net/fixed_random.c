#include "net/fixed_random.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/rng.h"
#include "net/keys.h"

static Rng rng;

static const char *name(void) {
    return "fixed";
}

static uint32_t next(void) {
    return (uint32_t)rng_next(&rng);
}

static void fill(void *const bytes, const size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)next();
    }
}

void fixed_random_start(void) {
    static randombytes_implementation fixed = {
        .implementation_name = name, .random = next, .buf = fill};
    // libsodium draws some as it starts, which is in the first run only.
    if (!keys_start() || randombytes_set_implementation(&fixed) != 0) {
        abort();
    }
    rng = rng_seeded(1);
}

void fixed_random_go_on(void) {
    rng = rng_seeded(2);
}
