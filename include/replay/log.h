// The one log: a header, then commands by tick and a state hash every second, in checksummed
// records. Its bytes are a pure function of the header, the rules, the looks and the commands, so
// two peers write the same log. docs/formats.md has the layout.
#ifndef REPLAY_LOG_H
#define REPLAY_LOG_H

#include "replay/header.h"

enum {
    LOG_HASH_EVERY = TICKS_PER_SECOND,
};

// Play only ever adds to its end. Read `bytes` afresh after each append, since it may move.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
    size_t header_size;
    Ticks covered;     // a reader of these bytes gets this many ticks
    uint32_t revision; // rises when bytes that were there are cut or replaced
    bool ended;        // it holds the match's end
    bool failed;       // memory ran out or MAX_LOG_BYTES was reached, so it stops early
} MatchLog;

// Each of these starts a log, which log_free ends. The second copies a header that was checked by
// log_read_header.
bool log_start(MatchLog *log, const Rules *rules, PackBytes looks, const LogHeader *header,
               Error *error);
bool log_start_like(MatchLog *log, const uint8_t *bytes, size_t size, Error *error);
void log_free(MatchLog *log);

// Notes one step: every command that it was given, refused or not, and the state that it left.
void log_add_tick(MatchLog *log, const Rules *rules, const CommandList *commands,
                  const SimState *after);

// Forgets every step after the first `ticks`.
void log_cut(MatchLog *log, Ticks ticks);

// Puts another header on the same looks and records. It must have the same set-up.
bool log_replace_header(MatchLog *log, const Rules *rules, const LogHeader *header, Error *error);

// A log covers only the ticks up to its last record. Gives a copy that reaches `state` exactly,
// which the caller frees, or NULL when memory runs out.
uint8_t *log_sealed_copy(const MatchLog *log, const SimState *state, size_t *size);

#endif
