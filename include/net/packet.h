// Bytes on their way to a packet or a message, and the fields that several layers write.
#ifndef NET_PACKET_H
#define NET_PACKET_H

#include "net/transport.h"
#include "sim/geometry.h"
#include "sim/limits.h"

// Not to be copied: `writer` points into it.
typedef struct {
    ByteWriter writer;
    uint8_t bytes[NET_MAX_PACKET];
} Packet;

static inline ByteWriter *packet_start(Packet *packet) {
    packet->writer = writer_over(packet->bytes, sizeof packet->bytes);
    return &packet->writer;
}

// True when the bytes were well formed and nothing is left over.
static inline bool read_whole(const ByteReader *reader) {
    return !reader->failed && reader_left(reader) == 0;
}

static inline void write_count(ByteWriter *writer, int32_t value) {
    write_varint(writer, (uint32_t)value);
}

static inline int32_t read_count(ByteReader *reader) {
    return read_below(reader, INT32_MAX / 2); // leaves room to count on
}

// A count, or NONE.
static inline void write_optional(ByteWriter *writer, int32_t value) {
    write_count(writer, value - NONE);
}

static inline int32_t read_optional(ByteReader *reader, int32_t limit) {
    return read_below(reader, limit - NONE) + NONE;
}

// Any tick of a match, or one that is decided past its end.
static inline Ticks read_tick(ByteReader *reader) {
    return read_below(reader, 2 * MAX_MATCH_TICKS);
}

// One that was written with write_signed, less `base`.
static inline Ticks read_tick_near(ByteReader *reader, Ticks base) {
    const int64_t tick = (int64_t)base + read_signed(reader);
    reader->failed |= tick < 0 || tick >= INT64_C(2) * MAX_MATCH_TICKS;
    return reader->failed ? 0 : (Ticks)tick;
}

#endif
