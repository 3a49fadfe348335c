// What the letters between the desk and a visitor hold. The desk writes first, the visitor sends
// one order, and the desk answers it. Each starts with its kind.
//
//     WELCOME   u64 the hash of the server's rules, the key that the visitor's room would have
//     QUEUED    how many players are missing
//     TICKET    u16 room, u64 secret, the room's key, u32 the server's public address
//     LISTING   players, a count and modes, a count and rooms; both as in net/desk.h
//     REFUSAL   a sentence
//
//     LIST
//     QUICK     the mode's id
//     OPEN      mode, arena, delay, wait, format, best of, players, the bots' level; the flags
//               bans, no spectators, party, quick start, listed and has seed; u64 seed, password,
//               the pack's size, the pack, and the rules' text unless they are the server's
#ifndef NET_DEDICATED_FORMS_H
#define NET_DEDICATED_FORMS_H

#include "letters.h"
#include "net/desk.h"

// Packets hold these numbers.
typedef enum {
    FORM_WELCOME,
    FORM_QUEUED,
    FORM_TICKET,
    FORM_LISTING,
    FORM_REFUSAL,
} Form;

enum {
    MAX_ORDER_BYTES = DESK_MAX_RULES + DESK_MAX_PACK + 256,
    MAX_ANSWER_BYTES = 32 * 1024,
    REFUSAL_SIZE = 400, // of its sentence, which so travels with a connection's last packets
};

// The way into a room.
typedef struct {
    uint16_t room;
    InviteSecret secret;
    PublicKey key;
    uint32_t public_ip; // by which others reach the server; 0 if it has not been told
} DeskTicket;

// Leaves out the rules, and all of the pack but its size.
void order_write(ByteWriter *writer, const DeskOrder *order, const PasswordKey *password);

// Leaves the reader at the rules, against which the mode and the arena have yet to be checked. The
// pack stays in its bytes.
bool order_read(ByteReader *reader, DeskOrder *order, PasswordKey *password);

void ticket_write(ByteWriter *writer, const DeskTicket *ticket);
DeskTicket ticket_read(ByteReader *reader);

void listing_send(Letters *letters, const DeskListing *listing);
void listing_read(ByteReader *reader, DeskListing *listing);

#endif
