// The journal on disk. A host and a guest may run from one profile, so there are a few places for
// one, and a running game holds the lock of its own.
#ifndef ONLINE_JOURNAL_FILE_H
#define ONLINE_JOURNAL_FILE_H

#include "net/session.h"
#include "os/lock.h"
#include "profile/profile.h"

// Starts as {0}.
typedef struct {
    OsPath path;
    OsLock *lock;
    OsFile *file;
} JournalFile;

// Finds the newest journal that no running game holds, and how many seconds ago it was written.
bool journal_file_find(const Profile *profile, OsPath *path, int64_t *age);

// Whether a running game is keeping a journal.
bool journal_file_is_in_use(const Profile *profile);

// Takes the place of a journal that was found.
bool journal_file_claim(JournalFile *journal, const OsPath *path, Error *error);

// Without a place, first takes an empty one, or else the oldest that is free.
bool journal_file_write(JournalFile *journal, const Profile *profile, JournalWrite write,
                        const uint8_t *bytes, size_t size, Error *error);

// Leaves the file.
void journal_file_close(JournalFile *journal);

#endif
