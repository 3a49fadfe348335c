#include "loss.h"

#include "net/connection.h"

enum {
    FEWEST_PACKETS = 10
};

void loss_count(Loss *loss, int32_t ahead, int64_t now_us) {
    const int64_t second = now_us / US_PER_SECOND;
    for (int64_t i = max_i64(loss->second, second - LOSS_SECONDS) + 1; i <= second; i++) {
        loss->sent[(uint64_t)i % LOSS_SECONDS] = 0;
        loss->received[(uint64_t)i % LOSS_SECONDS] = 0;
    }
    const uint64_t now = (uint64_t)second % LOSS_SECONDS;
    loss->second = second;
    // The other end chooses its counters, and must not overflow the sums.
    loss->sent[now] = min_i32(loss->sent[now] + ahead, UINT16_MAX);
    loss->received[now] = min_i32(loss->received[now] + 1, UINT16_MAX);
}

int32_t loss_percent(const Loss *loss) {
    int32_t sent = 0;
    int32_t received = 0;
    for (int32_t i = 0; i < LOSS_SECONDS; i++) {
        sent += loss->sent[i];
        received += loss->received[i];
    }
    return sent < FEWEST_PACKETS ? NONE : divide_rounded(100 * max_i32(sent - received, 0), sent);
}
