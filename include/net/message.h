// The first byte of each message on a connection's reliable channel. A room's own are laid out in
// room/messages.h, and a table's in table/packets.h.
#ifndef NET_MESSAGE_H
#define NET_MESSAGE_H

#include "net/packet.h"

// Packets hold these numbers.
typedef enum {
    // To a room.
    NET_CHOICES,
    NET_SAY,
    NET_REQUEST,
    NET_LEAVE,
    // From it.
    NET_ROOM,
    NET_CHAT,
    NET_DISMISS,
    NET_PAGES,
    NET_TOURNAMENT,
    NET_REFUSAL,
    // The question, and its answers.
    NET_WANT_PACK,
    NET_PACK,
} RoomMessage;

enum {
    NET_LETTER = 31 // to and from a server's front desk; see dedicated/letters.h
};

typedef enum {
    // To a table.
    NET_FETCH = 32,
    NET_HASHES,
    NET_ASK,
    NET_DONE,
    // From it.
    NET_ASSIGNMENT,
    NET_BLOCK,
    NET_CHECK,
    NET_ENDING,
} TableMessage;

static inline bool message_is_for_table(uint8_t kind) {
    return kind >= NET_FETCH;
}

// Returns the writer for its body.
static inline ByteWriter *net_message_start(Packet *message, uint8_t kind) {
    write_u8(packet_start(message), kind);
    return &message->writer;
}

#endif
