#include "replay_file.h"

#include <string.h>

#include "os/clock.h"
#include "os/folder.h"
#include "replay/summary.h"

enum {
    MAX_NAME_TRIES = 1000,
    SEARCHED_NAMES = 64, // more matches than a room can deal in one second
    LOCK_WAIT_MS = 100,
};

static void let_go(ReplayFile *replay) {
    os_file_close(replay->file);
    os_lock_release(replay->lock);
    replay->file = NULL;
    replay->lock = NULL;
}

void replay_file_close(ReplayFile *replay) {
    let_go(replay);
    text_free(&replay->written);
}

// The name is made of the date alone, so that names sort by age and no player's text is in them.
static OsPath path_of(const char *folder, OsDate date, int number) {
    OsPath path;
    os_path_format(&path, NULL, "%s/%04d-%02d-%02d-%02d%02d%02d-%03d%s", folder, (int)date.year,
                   (int)date.month, (int)date.day, (int)date.hour, (int)date.minute,
                   (int)date.second, number, REPLAY_EXTENSION);
    return path;
}

size_t replay_file_find(const char *folder, int64_t seconds, const MatchLog *log, OsPath *path) {
    const OsDate date = os_local_date(seconds);
    size_t size = 0;
    for (int number = 0; size == 0 && number < SEARCHED_NAMES; number++) {
        OsBytes held;
        *path = path_of(folder, date, number);
        if (os_file_read(path->text, MAX_LOG_BYTES, &held, NULL) == OS_OK) {
            const bool is_twin = held.size >= log->header_size &&
                                 memcmp(held.bytes, log->bytes, log->header_size) == 0;
            size = is_twin ? held.size : 0;
            os_bytes_free(&held);
        }
    }
    return size;
}

static bool create(ReplayFile *replay, Error *error) {
    replay_file_close(replay);
    const OsDate date = os_local_date(replay->date);
    OsStatus status = os_folder_make(replay->folder, error) ? OS_EXISTS : OS_FAILED;
    for (int number = 0; status == OS_EXISTS && number < MAX_NAME_TRIES; number++) {
        replay->path = path_of(replay->folder, date, number);
        status = os_file_open(replay->path.text, OS_OPEN_NEW, &replay->file, error);
    }
    if (status == OS_OK) {
        os_lock_take(replay->path.text, LOCK_WAIT_MS, &replay->lock, NULL);
    }
    return status == OS_OK;
}

static bool take_hold(ReplayFile *replay, int32_t wait_ms) {
    const char *path = replay->path.text;
    return os_file_exists(path) && os_lock_take(path, wait_ms, &replay->lock, NULL) != OS_BUSY &&
           os_file_open(path, OS_OPEN_APPEND, &replay->file, NULL) == OS_OK;
}

static size_t shared_size(const ReplayFile *replay, const MatchLog *log) {
    const uint8_t *written = (const uint8_t *)replay->written.bytes;
    size_t size = 0;
    while (size < log->size && size < replay->written.size && written[size] == log->bytes[size]) {
        size++;
    }
    return size;
}

void replay_file_adopt(ReplayFile *replay, const char *name, const MatchLog *log) {
    OsBytes held;
    if (os_path_join(&replay->path, replay->folder, name, NULL) && take_hold(replay, 0) &&
        os_file_read(replay->path.text, MAX_LOG_BYTES, &held, NULL) == OS_OK) {
        text_add_bytes(&replay->written, (const char *)held.bytes, held.size);
        os_bytes_free(&held);
    }
    replay->in_doubt = true;
    if (shared_size(replay, log) < log->header_size) {
        replay_file_close(replay);
    }
}

// Windows replaces no file that is open or locked. If another copy of the game takes this one in
// the meantime, the match goes on in a new file.
static bool swap(ReplayFile *replay, const MatchLog *log, Error *error) {
    let_go(replay);
    replay->swap_refused = !os_file_replace(replay->path.text, log->bytes, log->size, error);
    if (!take_hold(replay, LOCK_WAIT_MS)) {
        replay->swap_refused = false;
        return create(replay, error);
    }
    if (!replay->swap_refused) {
        text_cut(&replay->written, 0);
        text_add_bytes(&replay->written, (const char *)log->bytes, log->size);
    }
    return !replay->swap_refused;
}

// Leaves an open file that holds the start of the log.
static bool align(ReplayFile *replay, const MatchLog *log, Error *error) {
    if (replay->file == NULL) {
        return create(replay, error);
    }
    if (!replay->in_doubt && replay->revision == log->revision) {
        return true;
    }
    const size_t shared = shared_size(replay, log);
    // Cutting into the header would leave no replay at all for a moment.
    if (shared < log->header_size) {
        return swap(replay, log, error);
    }
    text_cut(&replay->written, shared);
    return os_file_truncate(replay->file, shared, error);
}

static bool append_rest(ReplayFile *replay, const MatchLog *log, Error *error) {
    const uint8_t *rest = log->bytes + replay->written.size;
    const size_t size = log->size - replay->written.size;
    if (!os_file_append(replay->file, rest, size, error)) {
        return false;
    }
    text_add_bytes(&replay->written, (const char *)rest, size);
    return !replay->written.failed || error_set(error, "out of memory");
}

bool replay_file_write(ReplayFile *replay, const MatchLog *log, Error *error) {
    replay->swap_refused = false;
    const bool written = align(replay, log, error) && append_rest(replay, log, error) &&
                         (!log->ended || os_file_sync(replay->file, error));
    replay->in_doubt = !written;
    replay->revision = log->revision;
    // Part of a header would show in the library as a damaged replay.
    if (replay->file != NULL && replay->written.size == 0) {
        let_go(replay);
        os_file_remove(replay->path.text, NULL);
    }
    return written;
}
