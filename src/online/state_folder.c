#include "online/state_folder.h"

#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "os/folder.h"
#include "os/lock.h"

enum {
    // Well within the 1,024 that a process is usually allowed. Further ones are opened for each
    // write.
    MOST_OPEN_FILES = 900,
    MOST_ENTRIES = 2 * MAX_INVITE_ROOM * DEDICATED_FILES,
    LOCK_WAIT_MS = 2000, // for a server that is just stopping
    NAME_LENGTH = sizeof "0417.00" - 1,
};

struct StateFolder {
    OsPath path;
    OsLock *lock;
    int32_t open_count;
    OsFile *files[MAX_INVITE_ROOM + 1][DEDICATED_FILES];
};

StateFolder *state_folder_open(const char *path, Error *error) {
    StateFolder *folder = calloc(1, sizeof *folder);
    if (folder == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    OsPath lock;
    OsStatus status = OS_FAILED;
    if (os_path_format(&folder->path, error, "%s", path) && os_folder_make(path, error) &&
        os_path_join(&lock, path, "server.lock", error)) {
        status = os_lock_take(lock.text, LOCK_WAIT_MS, &folder->lock, error);
    }
    if (status == OS_BUSY) {
        error_set(error, "another server keeps its state in %s", path);
    }
    if (status != OS_OK) {
        free(folder);
        return NULL;
    }
    return folder;
}

static void close_file(StateFolder *folder, OsFile **file) {
    if (*file != NULL) {
        os_file_close(*file);
        *file = NULL;
        folder->open_count--;
    }
}

void state_folder_close(StateFolder *folder) {
    if (folder == NULL) {
        return;
    }
    for (int32_t room = 0; room <= MAX_INVITE_ROOM; room++) {
        for (int32_t file = 0; file < DEDICATED_FILES; file++) {
            close_file(folder, &folder->files[room][file]);
        }
    }
    os_lock_release(folder->lock);
    free(folder);
}

static bool path_of(const StateFolder *folder, uint16_t room, int32_t file, OsPath *path,
                    Error *error) {
    return os_path_format(path, error, "%s/%04d.%02d", folder->path.text, room, (int)file);
}

static bool append(StateFolder *folder, uint16_t room, int32_t file, const uint8_t *bytes,
                   size_t size, Error *error) {
    OsFile **open = &folder->files[room][file];
    OsPath path;
    if (*open == NULL) {
        if (!path_of(folder, room, file, &path, error) ||
            os_file_open(path.text, OS_OPEN_APPEND, open, error) != OS_OK) {
            return false;
        }
        folder->open_count++;
    }
    const bool written = os_file_append(*open, bytes, size, error);
    if (folder->open_count > MOST_OPEN_FILES) {
        close_file(folder, open);
    }
    return written;
}

// Nothing is synced, since every room would wait for the disk.
bool state_folder_write(StateFolder *folder, uint16_t room, int32_t file, JournalWrite write,
                        const uint8_t *bytes, size_t size, Error *error) {
    if (write == JOURNAL_APPEND) {
        return append(folder, room, file, bytes, size, error);
    }
    OsPath path;
    close_file(folder, &folder->files[room][file]);
    return path_of(folder, room, file, &path, error) &&
           (write == JOURNAL_REMOVE ? os_file_remove(path.text, error) != OS_FAILED
                                    : os_file_replace_unsynced(path.text, bytes, size, error));
}

// Whether the name starts as one of a room's files.
static bool read_name(const char *name, uint16_t *room) {
    char room_digits[5] = {0};
    char file_digits[3] = {0};
    uint64_t numbers[2] = {0};
    if (strlen(name) < NAME_LENGTH || name[4] != '.') {
        return false;
    }
    memcpy(room_digits, name, 4);
    memcpy(file_digits, name + 5, 2);
    const bool valid = text_to_u64(room_digits, &numbers[0]) &&
                       text_to_u64(file_digits, &numbers[1]) && numbers[0] > 0 &&
                       numbers[0] <= MAX_INVITE_ROOM && numbers[1] < DEDICATED_FILES;
    *room = (uint16_t)numbers[0];
    return valid;
}

static void restore_room(const StateFolder *folder, Dedicated *server,
                         const DedicatedServices *services, uint16_t room) {
    OsBytes contents[DEDICATED_FILES] = {0};
    JournalBytes files[DEDICATED_FILES] = {0};
    int64_t written = 0;
    bool readable = true;
    Error error;
    for (int32_t file = 0; file < DEDICATED_FILES && readable; file++) {
        OsPath path;
        OsFileInfo info;
        readable = path_of(folder, room, file, &path, &error);
        if (readable && os_file_info(path.text, &info, NULL) != OS_MISSING) {
            readable = os_file_read(path.text, MAX_JOURNAL_BYTES, &contents[file], &error) == OS_OK;
            written = readable ? max_i64(written, info.modified) : written;
        }
        files[file] = (JournalBytes){contents[file].bytes, contents[file].size};
    }
    if (!readable) {
        const Message line = message_of("room %d: Not restored: %s.", room, error.message);
        services->log(services->context, &line);
    }
    const int64_t age_ms =
        min_i64(max_i64(os_wall_seconds() - written - 1, 0) * 1000, NET_MAX_WAIT_MS);
    dedicated_restore(server, room, readable ? files : NULL, (int32_t)age_ms, os_clock_us());
    for (int32_t file = 0; file < DEDICATED_FILES; file++) {
        os_bytes_free(&contents[file]);
    }
}

static bool is_half_written(const char *name) {
    return strlen(name) == NAME_LENGTH + sizeof ".0123abcd.tmp" - 1 &&
           strcmp(name + strlen(name) - 4, ".tmp") == 0;
}

bool state_folder_restore(StateFolder *folder, Dedicated *server, const DedicatedServices *services,
                          Error *error) {
    OsListing listing;
    if (os_folder_list(folder->path.text, MOST_ENTRIES, &listing, error) != OS_OK) {
        return false;
    }
    uint16_t last = 0;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        uint16_t room = 0;
        OsPath path;
        if (!read_name(name, &room)) {
            continue;
        }
        if (is_half_written(name) && os_path_join(&path, folder->path.text, name, NULL)) {
            os_file_remove(path.text, NULL);
        } else if (name[NAME_LENGTH] == '\0' && room != last) {
            last = room;
            restore_room(folder, server, services, room);
        }
    }
    os_listing_free(&listing);
    return true;
}
