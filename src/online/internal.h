#ifndef ONLINE_INTERNAL_H
#define ONLINE_INTERNAL_H

#include "journal_file.h"
#include "match/net_match.h"
#include "online/online.h"
#include "profile/recorder.h"
#include "wire.h"

struct Online {
    Profile *profile;
    Wire wire;
    int64_t looked_us; // when the socket was last read or waited on
    NetMatch game;
    JournalFile journal;

    TypedAddress host;
    Lookup *lookup;

    Recorder *recorder; // until the match has ended
    bool counted;       // in the record
    OsPath replay;      // before a rejoin, the file to go on with
    size_t replay_size;
    OsPath desync;
    char note[NET_NOTE_SIZE];
};

// Starts a match's replay, as NetMatch.on_match. The note is "PORT NAME", without the
// replay's folder, since the profile may be reached by another path next time.
const char *online_on_match(void *context, Match *match);

#endif
