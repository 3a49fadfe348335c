// A player's private journal: all that it needs to rejoin, and all that it must not decide again.
//
//     "GRJN", u16 version, then records: u32 size, u8 kind, the body, u32 CRC-32 of kind and body
//
// START comes first and holds the log's header, so a match can be rejoined even without its log.
#ifndef NET_JOURNAL_H
#define NET_JOURNAL_H

#include "internal.h"

#define JOURNAL_MAGIC "GRJN"

enum {
    JOURNAL_MAGIC_SIZE = 4,
    JOURNAL_VERSION = 1,
};

// Journals hold these numbers.
typedef enum {
    // is host, opponent, note, header; then u64 token, u16 life, the secret, the password's key,
    // spectators allowed, round, tick limit, the score
    JOURNAL_START,
    JOURNAL_COMMAND, // tick, command
    JOURNAL_PROMISE, // tick
    JOURNAL_ADDRESS, // u32 ip, u16 port
    JOURNAL_LIFE,    // the match was rejoined
} JournalRecord;

// Writes the whole records of `bytes` back, with a new life after them.
void journal_resume(NetSession *session, const uint8_t *bytes, size_t size);

#endif
