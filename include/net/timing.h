// Time as every layer is handed it: microseconds from any steady clock.
#ifndef NET_TIMING_H
#define NET_TIMING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000000,
    SLEEP_US = 3 * US_PER_SECOND, // a longer gap between updates: the program was stopped
};

typedef struct {
    int64_t now_us;
    int64_t elapsed_us; // since the update before
    bool woke;          // from a sleep
} NetTime;

static inline void net_time_advance(NetTime *time, int64_t now_us) {
    time->elapsed_us = now_us - time->now_us;
    time->woke = time->elapsed_us > SLEEP_US;
    time->now_us = now_us;
}

// When this update's datagrams count as heard. Those that lay in a socket through a sleep do not
// show that their sender is still there.
static inline int64_t net_time_heard_us(const NetTime *time) {
    return time->woke ? time->now_us - time->elapsed_us : time->now_us;
}

// Held to the range of the result, since a laptop may sleep for a month.
static inline int32_t us_to_ms(int64_t us) {
    return us / US_PER_MS > INT32_MAX ? INT32_MAX : (int32_t)(us / US_PER_MS);
}

static inline int64_t ms_to_us(int32_t ms) {
    return (int64_t)ms * US_PER_MS;
}

static inline int32_t ms_since(const NetTime *time, int64_t then_us) {
    return us_to_ms(time->now_us - then_us);
}

// For what is done again and again: true once `*next_us` has come, which then moves on.
static inline bool take_turn(const NetTime *time, int64_t *next_us, int32_t every_ms) {
    if (time->now_us < *next_us) {
        return false;
    }
    *next_us = time->now_us + ms_to_us(every_ms);
    return true;
}

#endif
