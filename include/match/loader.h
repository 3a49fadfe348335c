// Makes a match from a log, a tick at a time. An old log's rules may make each tick slow, and a
// window has to answer meanwhile.
#ifndef MATCH_LOADER_H
#define MATCH_LOADER_H

#include "match/match.h"

typedef struct MatchLoader MatchLoader;

// As match_open, but no tick has run yet. The bytes are copied.
MatchLoader *match_loader_open(const uint8_t *bytes, size_t size, Error *error);

// A new offline match that shares a log's first `tick` steps. `players` has one for each seat.
// Refuses a secret log.
MatchLoader *match_loader_take_over(const uint8_t *bytes, size_t size, Ticks tick,
                                    const LogPlayer *players, int64_t date, Error *error);

// Runs one tick. Returns false when there is none left, or the log is at fault.
bool match_loader_step(MatchLoader *loader);
Percent match_loader_progress(const MatchLoader *loader);

// Runs what is left and hands over the match, once. NULL when the log is at fault.
Match *match_loader_finish(MatchLoader *loader, Error *error);

void match_loader_free(MatchLoader *loader); // may be NULL

#endif
