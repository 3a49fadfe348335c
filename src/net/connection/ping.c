#include "ping.h"

enum {
    CLOCK_EVERY_MS = 250,
    LONGEST_ECHO_HOLD_MS = 1000,
    PING_SLACK_MS = 100,
    LONGEST_PING_MS = 5000,
};

bool ping_write_clock(Ping *ping, ByteWriter *writer, const NetTime *time) {
    const bool due = take_turn(time, &ping->next_clock_us, ping->ms == NONE ? 0 : CLOCK_EVERY_MS);
    if (due) {
        write_u16(writer, (uint16_t)(time->now_us / US_PER_MS));
    }
    return due;
}

bool ping_write_echo(Ping *ping, ByteWriter *writer, const NetTime *time) {
    const int32_t held_ms = ms_since(time, ping->their_clock_us);
    const bool due = ping->owes_echo && held_ms < LONGEST_ECHO_HOLD_MS;
    if (due) {
        write_u16(writer, (uint16_t)(ping->their_clock + held_ms));
    }
    ping->owes_echo = false;
    return due;
}

void ping_take_clock(Ping *ping, uint16_t clock, int64_t arrived_us) {
    ping->owes_echo = true;
    ping->their_clock = clock;
    ping->their_clock_us = arrived_us;
}

void ping_take_echo(Ping *ping, uint16_t echo, int64_t arrived_us) {
    // Times of arrival are estimates, so on a short link a sample can be below zero.
    const int32_t sample =
        (uint16_t)(arrived_us / US_PER_MS - echo + PING_SLACK_MS) - PING_SLACK_MS;
    if (sample <= LONGEST_PING_MS) {
        const int32_t smoothed =
            ping->ms == NONE ? sample : divide_rounded(3 * ping->ms + sample, 4);
        ping->ms = max_i32(smoothed, 0);
        ping->peak_ms = max_i32(sample, scale_i32(ping->peak_ms, 15, 16));
    }
}
