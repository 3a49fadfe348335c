// A connection's round trip. Each end sends its clock now and then, and the other echoes it.
#ifndef NET_PING_H
#define NET_PING_H

#include "net/packet.h"
#include "net/timing.h"

// Starts as {NONE, .next_clock_us = now}.
typedef struct {
    int32_t ms, peak_ms;
    int64_t next_clock_us;
    bool owes_echo;
    uint16_t their_clock;
    int64_t their_clock_us;
} Ping;

// Each writes a u16 if one is due, and says whether it did.
bool ping_write_clock(Ping *ping, ByteWriter *writer, const NetTime *time);
bool ping_write_echo(Ping *ping, ByteWriter *writer, const NetTime *time);

void ping_take_clock(Ping *ping, uint16_t clock, int64_t arrived_us);
void ping_take_echo(Ping *ping, uint16_t echo, int64_t arrived_us);

#endif
