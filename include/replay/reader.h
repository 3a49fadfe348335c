// Reads a log tick by tick, from bytes that may still be arriving. It keeps no pointer, so a copy
// is a bookmark and the buffer may move between calls.
#ifndef REPLAY_READER_H
#define REPLAY_READER_H

#include "replay/header.h"

typedef struct {
    size_t offset;  // of the next record
    Ticks tick;     // steps given out so far
    Ticks promised; // see log_reader_promise
    Ticks quiet;    // the next record is known to come after this many steps
    bool ended;
} LogReader;

typedef struct {
    CommandList commands;
    bool has_hash;
    uint64_t hash; // sim_hash after the step
    bool last;     // the match ends with this step
} LogTick;

typedef enum {
    LOG_READ_TICK,
    LOG_READ_WAIT, // the bytes stop here, perhaps in a torn record
    LOG_READ_END,  // the match's last tick has been given
    LOG_READ_DAMAGED,
} LogRead;

// `header_size` is from log_header_size.
LogReader log_reader_start(size_t header_size);

// Gives the next step. `bytes` is the log from its first byte, as far as it is known.
LogRead log_read_tick(LogReader *reader, const uint8_t *bytes, size_t size, LogTick *tick,
                      Error *error);

// False when the state that a step left is not the one that the log has for it.
bool log_check_tick(const LogTick *tick, const SimState *after, Error *error);

// Quiet ticks leave no record, so a live feed would move a second at a time. Whoever knows that
// the bytes passed from now on hold all that was logged in the first `ticks` steps says so here.
void log_reader_promise(LogReader *reader, Ticks ticks);

// How many steps the reader could have given, in all, if it read on now.
Ticks log_reader_known(const LogReader *reader, const uint8_t *bytes, size_t size);

#endif
