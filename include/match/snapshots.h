// Named moments of an offline match, to return to in any order. Each holds the state, the log, the
// pending commands and the bots with what they had in mind, so the match goes on from one exactly
// as it did before. They last as long as the match.
#ifndef MATCH_SNAPSHOTS_H
#define MATCH_SNAPSHOTS_H

#include "match/match.h"

enum {
    MAX_SNAPSHOTS = 256,
    MAX_SNAPSHOT_NAME = 60, // bytes
};

// Replaces any of the same name.
bool match_snapshot_take(Match *match, const char *name, Error *error);

// Tells the observer, as a rewind does. A seat that a program had stays as it is now. A failure
// changes nothing.
bool match_snapshot_restore(Match *match, const char *name, Error *error);

#endif
