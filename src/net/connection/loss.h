// The share of a connection's packets that did not come, over its last several seconds.
#ifndef NET_LOSS_H
#define NET_LOSS_H

#include <stdint.h>

enum {
    LOSS_SECONDS = 8
};

// Starts as {0}.
typedef struct {
    int64_t second; // of the latest packet
    int32_t sent[LOSS_SECONDS], received[LOSS_SECONDS];
} Loss;

// A packet has come, whose counter is `ahead` of the newest before it; 0 for a late one.
void loss_count(Loss *loss, int32_t ahead, int64_t now_us);

int32_t loss_percent(const Loss *loss); // NONE after too few packets

#endif
