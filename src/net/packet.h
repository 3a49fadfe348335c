// What every datagram has:
//
//     u8 kind, the body, u64 tag
//
// The tag is the SipHash of all that comes before it. Between strangers its key is public, and it
// is only a checksum. Between peers the key is their token and the direction, so one comparison
// turns away junk, cut and altered packets, other games' packets and our own sent back.
#ifndef NET_PACKET_H
#define NET_PACKET_H

#include "net/session.h"
#include "siphash.h"

// Packets hold these numbers.
typedef enum {
    // Between strangers. Later protocols keep these as they are, to name each other's versions.
    PACKET_PROBE = 1,
    PACKET_ANNOUNCE,
    PACKET_HELLO,
    PACKET_CHALLENGE,
    PACKET_JOIN,
    PACKET_VERDICT,
    // Between peers.
    PACKET_LOBBY,
    PACKET_WISH,
    PACKET_FETCH,
    PACKET_CHUNK,
    PACKET_INPUT,
    PACKET_DESYNC,
    PACKET_PATH_CHALLENGE,
    PACKET_PATH_ECHO,
    PACKET_BYE,
} PacketKind;

enum {
    PACKET_KIND_LIMIT = PACKET_BYE + 1,
    PACKET_TAG_SIZE = 8,
    US_PER_MS = 1000,
    US_PER_SECOND = 1000000,
};

#define PUBLIC_KEY ((Key){UINT64_C(0x6879706c67), UINT64_C(0x656c61796f72)})

// Not to be copied: `writer` points into it.
typedef struct {
    ByteWriter writer;
    uint8_t bytes[NET_MAX_PACKET];
} Packet;

// Returns the writer for its body.
ByteWriter *packet_start(Packet *packet, PacketKind kind);

// Fills it with zeros, so that it will be `size` bytes with its tag.
void packet_pad(Packet *packet, size_t size);

// Adds the tag and returns the size.
size_t packet_seal(Packet *packet, Key key);

// If the tag is right, sets `body` to read what follows the kind.
bool packet_open(const uint8_t *bytes, size_t size, Key key, ByteReader *body);

// True when the body was well formed and nothing is left over.
bool packet_read_whole(const ByteReader *body);

static inline void write_count(ByteWriter *writer, int32_t value) {
    write_varint(writer, (uint32_t)value);
}

// Any tick of a match, or one that is promised past its end.
static inline Ticks read_tick(ByteReader *reader) {
    return read_below(reader, 2 * MAX_MATCH_TICKS);
}

// Held to the range of the result, since a laptop may sleep for a month.
static inline int32_t us_to_ms(int64_t us) {
    return us / US_PER_MS > INT32_MAX ? INT32_MAX : (int32_t)(us / US_PER_MS);
}

static inline int64_t ms_to_us(int32_t ms) {
    return (int64_t)ms * US_PER_MS;
}

#endif
