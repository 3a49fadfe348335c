// The journals on disk: a member's, and beside it those of a host's room. Several games may run
// from one profile, so there are a few places for them, and a running game holds the lock of its
// own.
#ifndef ONLINE_JOURNAL_FILE_H
#define ONLINE_JOURNAL_FILE_H

#include "net/room_server.h"
#include "os/lock.h"
#include "profile/profile.h"

// The room's files go by their own numbers.
enum {
    MEMBERS_JOURNAL = ROOM_JOURNALS,
    JOURNAL_FILES,
};

// Starts as {0}.
typedef struct {
    OsPath place;
    OsLock *lock;
    OsFile *files[JOURNAL_FILES];
} JournalFiles;

OsPath journal_file_path(const OsPath *place, int32_t file);

// Finds the newest place that no running game holds, and how many seconds ago it was written.
bool journal_files_find(const Profile *profile, OsPath *place, int64_t *age);

// Whether a running game is keeping a journal.
bool journal_files_are_in_use(const Profile *profile);

// Takes a place that was found.
bool journal_files_claim(JournalFiles *journals, const OsPath *place, Error *error);

// Without a place, first takes an empty one, or else the oldest that is free.
bool journal_files_write(JournalFiles *journals, const Profile *profile, int32_t file,
                         JournalWrite write, const uint8_t *bytes, size_t size, Error *error);

// Leaves the files.
void journal_files_close(JournalFiles *journals);

#endif
