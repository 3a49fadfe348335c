// A connection's reliable channel: numbered messages, each sent again until it is acknowledged.
//
//     ack       u16 the first number that is lacking, u32 a bit for each that is held from there
//     segment   u16 number, size, the message
#ifndef NET_CHANNEL_H
#define NET_CHANNEL_H

#include "net/connection.h"

enum {
    CHANNEL_WINDOW = 32,
    LARGE_MESSAGE = 512, // and above: travels alone
};

typedef struct {
    uint8_t *bytes; // NULL for none
    size_t size;
    int64_t due_us; // of one that is being sent
} HeldMessage;

// Starts as {0}.
typedef struct {
    uint16_t oldest, next; // sent and not acknowledged
    HeldMessage outgoing[CHANNEL_WINDOW];
    uint16_t expected;
    HeldMessage incoming[CHANNEL_WINDOW];
    uint8_t *taken;
    bool owes_ack;
} Channel;

void channel_free(Channel *channel);

bool channel_post(Channel *channel, const uint8_t *bytes, size_t size);
bool channel_take(Channel *channel, ByteReader *message);

bool channel_has_due(const Channel *channel, bool large, int64_t now_us);

// Makes every message due.
void channel_hurry(Channel *channel);

// Writes a count and that many due segments: one large one, or small ones up to about `room` bytes.
// They are due again at `again_us`.
void channel_write_segments(Channel *channel, ByteWriter *writer, bool large, size_t room,
                            int64_t now_us, int64_t again_us);
void channel_read_segments(Channel *channel, ByteReader *reader);

void channel_write_ack(Channel *channel, ByteWriter *writer);
void channel_read_ack(Channel *channel, ByteReader *reader);

#endif
