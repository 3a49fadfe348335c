// The packets between strangers. A request is padded to at least the size of its answer, so a
// forged source address gains nothing.
//
//     PROBE      u64 nonce, u32 time, padding
//     ANNOUNCE   u64 nonce, u32 time, versions, u64 game id, state, locked, spectators allowed,
//                name, mode id, mode name
//     HELLO      u64 nonce, padding
//     CHALLENGE  u64 nonce, u64 cookie, versions
//     JOIN       u64 nonce, u64 cookie, versions, spectator, has password, u64 proof, name
//     VERDICT    u64 nonce, verdict, u64 token
#ifndef NET_HANDSHAKE_H
#define NET_HANDSHAKE_H

#include "packet.h"

enum {
    PROBE_SIZE = 224,
    HELLO_SIZE = 64,
    VERSION_TEXT_SIZE = 24,
};

// Packets hold these numbers.
typedef enum {
    VERDICT_WELCOME,
    VERDICT_NEEDS_PASSWORD,
    VERDICT_WRONG_PASSWORD,
    VERDICT_SEAT_TAKEN,
    VERDICT_NO_SPECTATORS,
    VERDICT_GALLERY_FULL,
    VERDICT_REMOVED,
} Verdict;

enum {
    VERDICT_COUNT = VERDICT_REMOVED + 1
};

// u16 protocol, u16 engine, the game's version as text.
typedef struct {
    uint16_t protocol;
    uint16_t engine;
    char game[VERSION_TEXT_SIZE];
} Versions;

Versions versions_ours(void);
void versions_write(ByteWriter *writer, const Versions *versions);
Versions versions_read(ByteReader *reader);
bool versions_match_ours(const Versions *theirs);

// "WHO has version 1.1 (protocol 2, engine 1); you have ...".
void versions_explain(const char *who, const Versions *theirs, Error *message);

typedef struct {
    bool set;
    Key key;
} Password;

Password password_from(const char *text); // may be NULL

// Shows that the sender knows the password, without sending it.
uint64_t password_proof(const Password *password, uint64_t cookie);

#endif
