// A file in the library that follows a log as it grows, is rewound or gets another header.
#ifndef PROFILE_REPLAY_FILE_H
#define PROFILE_REPLAY_FILE_H

#include "base/text.h"
#include "os/lock.h"
#include "replay/log.h"

// Starts as {0} but for `folder` and `date`.
typedef struct {
    const char *folder;
    int64_t date; // names a new file
    OsPath path;
    OsFile *file;
    OsLock *lock; // tells other copies of the game to keep off
    Text written; // what the file holds, to find where a log parts from it; empty without a file
    uint32_t revision;
    bool in_doubt;     // a write failed, so the file may end in part of it
    bool swap_refused; // the last write failed in a way that is slow to try again
} ReplayFile;

// The size of the folder's file that has this log's header, which is dated `seconds`, or 0.
size_t replay_file_find(const char *folder, int64_t seconds, const MatchLog *log, OsPath *path);

// Goes on in the folder's file of this name, if nobody is writing it and it is this match's.
void replay_file_adopt(ReplayFile *replay, const char *name, const MatchLog *log);

// Makes the file hold the log, creating one if need be, and syncs it once the log has ended. After
// a failure it may be called again.
bool replay_file_write(ReplayFile *replay, const MatchLog *log, Error *error);

void replay_file_close(ReplayFile *replay);

#endif
