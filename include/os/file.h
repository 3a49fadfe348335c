// Files, by UTF-8 path. Errors read like "cannot write PATH: the disk is full"; `error` may be
// NULL. A file that is open here can still be read, renamed and removed by others, on Windows too.
#ifndef OS_FILE_H
#define OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "os/path.h"

// What came of a request whose caller treats some failures differently. All but OS_OK fill `error`.
typedef enum {
    OS_OK,
    OS_MISSING,   // there is no such file or folder
    OS_EXISTS,    // the name is taken
    OS_TOO_LARGE, // past the caller's limit
    OS_BUSY,      // someone else holds the lock
    OS_FAILED,
} OsStatus;

typedef struct {
    bool is_folder;
    uint64_t size;
    int64_t modified; // seconds since 1970, UTC
} OsFileInfo;

OsStatus os_file_info(const char *path, OsFileInfo *info, Error *error);

// True for a folder too.
bool os_file_exists(const char *path);

// Reading

typedef struct {
    uint8_t *bytes; // followed by a NUL that `size` leaves out
    size_t size;
} OsBytes;

// Reads a whole file, or refuses it unread if it has more than `limit` bytes. Only ordinary files
// are read, since a pipe or a device could block for ever. On failure `contents` is empty.
OsStatus os_file_read(const char *path, size_t limit, OsBytes *contents, Error *error);
void os_bytes_free(OsBytes *contents);

// Reads up to `capacity` bytes from `offset` on, and sets `*size` to how many there were.
OsStatus os_file_read_part(const char *path, uint64_t offset, void *bytes, size_t capacity,
                           size_t *size, Error *error);

// Writing a whole file

// Writes a uniquely named file beside `path`, syncs it and swaps it in: whatever happens, `path`
// holds all of the old contents or all of the new. A killed process can leave "PATH.HEX.tmp".
// Windows refuses while anyone has `path` open or locked, and takes a quarter of a second over it.
bool os_file_replace(const char *path, const void *bytes, size_t size, Error *error);

// The same for a secret. On POSIX only this user can read the file, from its first byte on and
// whatever the old one allowed. On Windows it has the permissions of its folder.
bool os_file_replace_private(const char *path, const void *bytes, size_t size, Error *error);

// As private, but without waiting for the disk, so it holds if the process is killed but may not in
// a power cut.
bool os_file_replace_unsynced(const char *path, const void *bytes, size_t size, Error *error);

// Appending

typedef struct OsFile OsFile;

typedef enum {
    OS_OPEN_NEW,    // creates it, or gives OS_EXISTS: of two processes only one succeeds
    OS_OPEN_APPEND, // keeps what it holds, and creates it if missing
    OS_OPEN_EMPTY,  // discards what it holds, and creates it if missing
} OsOpenMode;

// Sets `*file` to NULL on failure.
OsStatus os_file_open(const char *path, OsOpenMode mode, OsFile **file, Error *error);

// Adds to the end, unbuffered: on return the bytes outlive a killed process, with nothing to flush.
// After a failure some of them may be in the file.
bool os_file_append(OsFile *file, const void *bytes, size_t size, Error *error);

// Waits until the bytes would outlive a power cut too. Can take tens of milliseconds.
bool os_file_sync(OsFile *file, Error *error);

// Keeps the first `size` bytes. Appending goes on from there.
bool os_file_truncate(OsFile *file, uint64_t size, Error *error);

// Takes NULL.
void os_file_close(OsFile *file);

// Names

// Never overwrites: gives OS_EXISTS if `to` is taken.
OsStatus os_file_rename(const char *from, const char *to, Error *error);

OsStatus os_file_remove(const char *path, Error *error);

#endif
