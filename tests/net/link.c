#include "net/link.h"

#include <stdlib.h>
#include <string.h>

static int64_t travel_us(const LinkShape *shape, Rng *rng) {
    int64_t us = (int64_t)shape->round_trip_ms * 500;
    us += rng_between(rng, -shape->jitter_ms * 1000, shape->jitter_ms * 1000);
    if (rng_chance(rng, shape->reordering)) {
        us += rng_below(rng, LINK_REORDER_MS * 1000);
    }
    return us > 0 ? us : 0;
}

static void enqueue(LinkQueue *queue, Flight flight) {
    int32_t at = 0;
    while (at < queue->count && queue->flights[at].due_us > flight.due_us) {
        at++;
    }
    memmove(&queue->flights[at + 1], &queue->flights[at],
            (size_t)(queue->count - at) * sizeof flight);
    queue->flights[at] = flight;
    queue->count++;
}

void link_send(LinkQueue *queue, const LinkShape *shape, Rng *rng, int64_t now_us, NetAddress from,
               const uint8_t *bytes, size_t size) {
    if (rng_chance(rng, shape->loss)) {
        return;
    }
    const int32_t copies = rng_chance(rng, shape->duplicates) ? 2 : 1;
    for (int32_t i = 0; i < copies && queue->count < LINK_QUEUE; i++) {
        // Exactly as large as the datagram, so that a sanitizer sees a read past its end.
        uint8_t *copy = malloc(size);
        if (copy != NULL) {
            memcpy(copy, bytes, size);
            enqueue(queue, (Flight){now_us + travel_us(shape, rng), from, copy, size});
        }
    }
}

bool link_take(LinkQueue *queue, int64_t now_us, Flight *flight) {
    if (queue->count == 0 || queue->flights[queue->count - 1].due_us > now_us) {
        return false;
    }
    *flight = queue->flights[--queue->count];
    return true;
}

void link_clear(LinkQueue *queue) {
    while (queue->count > 0) {
        free(queue->flights[--queue->count].bytes);
    }
}
