// An invite: where a room is, and the secret that gets a friend in. Its code is 25 characters of
// Crockford's base 32, such as 2SC07-21S3B-80014-D2PF2-DBAQE, which hold
//
//     5 bits the version, 32 the address, 16 the port, 12 the room, 45 the secret, 15 a check
#ifndef NET_INVITE_H
#define NET_INVITE_H

#include "base/address.h"
#include "net/keys.h"

enum {
    INVITE_SECRET_BITS = 45,
    MAX_INVITE_ROOM = 4095,
    INVITE_SEARCHED = 4096, // the letters and digits of a text that are looked at
};

// Starts as {0}, for none.
typedef struct {
    uint64_t bits;
} InviteSecret;

typedef struct {
    Address address;
    uint16_t room; // its number on a dedicated server; 0 on a player's own machine
    InviteSecret secret;
} Invite;

typedef struct {
    char text[sizeof "XXXXX-XXXXX-XXXXX-XXXXX-XXXXX"];
} InviteCode;

// Never none. A room that is restored has the same keys, and so the same code.
InviteSecret invite_secret_of(const KeyPair *room);

InviteCode invite_code(const Invite *invite);

typedef enum {
    INVITE_FOUND,
    INVITE_MISTYPED, // or of a later version; `error` says which
    INVITE_ABSENT,   // so the text may be an address or a host's name
} InviteSearch;

// Finds the first code in what a player typed or pasted: in any case, with O for 0 and I or L for
// 1, broken up by anything but letters and digits, and with other words around it.
InviteSearch invite_find(const char *text, Invite *invite, Error *error);

#endif
