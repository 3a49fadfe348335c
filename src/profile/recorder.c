#include "profile/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/lock.h"
#include "replay/summary.h"

enum {
    MAX_NAME_TRIES = 1000
};

struct Recorder {
    Profile *profile;
    const MatchLog *log;
    bool continues;
    OsPath path;
    OsFile *file; // NULL when none could be made
    OsLock *lock; // tells other copies of the game to keep off
    Text written; // what the file holds, to find where a rewound log parts from it
    uint32_t revision;
    bool in_doubt;     // a write failed, so the file may end in part of it
    size_t tried_size; // of the log, at the last update
};

bool recorder_can_continue(const LogHeader *header) {
    return !header->network && !occasion_is_taught(header->occasion);
}

static void close_file(Recorder *recorder) {
    os_file_close(recorder->file);
    os_lock_release(recorder->lock);
    recorder->file = NULL;
    recorder->lock = NULL;
}

// The name is made of the date alone, so that names sort by age and no player's text is in them.
static bool create_file(Recorder *recorder, int64_t seconds, Error *error) {
    const char *folder = recorder->profile->replays.text;
    const OsDate date = os_local_date(seconds);
    OsStatus status = os_folder_make(folder, error) ? OS_EXISTS : OS_FAILED;
    for (int number = 0; status == OS_EXISTS && number < MAX_NAME_TRIES; number++) {
        os_path_format(&recorder->path, NULL, "%s/%04d-%02d-%02d-%02d%02d%02d-%03d%s", folder,
                       (int)date.year, (int)date.month, (int)date.day, (int)date.hour,
                       (int)date.minute, (int)date.second, number, REPLAY_EXTENSION);
        status = os_file_open(recorder->path.text, OS_OPEN_NEW, &recorder->file, error);
    }
    if (status == OS_OK) {
        os_lock_take(recorder->path.text, 100, &recorder->lock, NULL);
    }
    return status == OS_OK;
}

static size_t shared_size(const Recorder *recorder) {
    const MatchLog *log = recorder->log;
    const uint8_t *written = (const uint8_t *)recorder->written.bytes;
    size_t size = 0;
    while (size < log->size && size < recorder->written.size && written[size] == log->bytes[size]) {
        size++;
    }
    return size;
}

// Cutting into the header would leave no replay at all for a moment, so this swaps the file.
static bool replace_file(Recorder *recorder, Error *error) {
    const MatchLog *log = recorder->log;
    const char *path = recorder->path.text;
    if (!os_file_replace(path, log->bytes, log->size, error)) {
        return false;
    }
    close_file(recorder);
    os_lock_take(path, 100, &recorder->lock, NULL);
    text_cut(&recorder->written, 0);
    text_add_bytes(&recorder->written, (const char *)log->bytes, log->size);
    return os_file_open(path, OS_OPEN_APPEND, &recorder->file, error) == OS_OK;
}

static bool realign(Recorder *recorder, Error *error) {
    const size_t shared = shared_size(recorder);
    if (shared < recorder->log->header_size && recorder->written.size > 0) {
        return replace_file(recorder, error);
    }
    text_cut(&recorder->written, shared);
    return os_file_truncate(recorder->file, shared, error);
}

// After a failure each later record tries again, so the file catches up once the disk has room.
static bool catch_up(Recorder *recorder, Error *error) {
    const MatchLog *log = recorder->log;
    if ((recorder->in_doubt || recorder->revision != log->revision) && !realign(recorder, error)) {
        return false;
    }
    const uint8_t *rest = log->bytes + recorder->written.size;
    const size_t size = log->size - recorder->written.size;
    if (!os_file_append(recorder->file, rest, size, error)) {
        return false;
    }
    text_add_bytes(&recorder->written, (const char *)rest, size);
    if (recorder->written.failed || log->failed) {
        return error_set(error, "the replay has grown too large");
    }
    return !log->ended || os_file_sync(recorder->file, error);
}

void recorder_update(Recorder *recorder) {
    if (recorder == NULL || recorder->file == NULL ||
        (recorder->tried_size == recorder->log->size &&
         recorder->revision == recorder->log->revision)) {
        return;
    }
    Error error;
    recorder->in_doubt = !catch_up(recorder, &error);
    recorder->tried_size = recorder->log->size;
    recorder->revision = recorder->log->revision;
    if (recorder->in_doubt) {
        profile_warn_of_write(recorder->profile, &error);
    }
}

static void offer_to_continue(const Recorder *recorder) {
    Profile *profile = recorder->profile;
    if (recorder->continues && recorder->written.size > 0 && !recorder->log->ended) {
        // Forgetting the saved name makes this a change, whatever another copy has stored since.
        profile->saved.progress.unfinished[0] = '\0';
        utf8_copy_clean(profile->values.progress.unfinished, REPLAY_NAME_SIZE,
                        os_path_name(recorder->path.text));
        profile_save_progress(profile);
    }
}

// Takes the file only if it is in the library, nobody is writing it, and it is this match's.
static bool adopt_file(Recorder *recorder, const char *path) {
    OsBytes held;
    if (!os_path_join(&recorder->path, recorder->profile->replays.text, os_path_name(path), NULL) ||
        !os_file_exists(recorder->path.text) ||
        os_lock_take(recorder->path.text, 0, &recorder->lock, NULL) == OS_BUSY ||
        os_file_read(recorder->path.text, MAX_LOG_BYTES, &held, NULL) != OS_OK) {
        return false;
    }
    text_add_bytes(&recorder->written, (const char *)held.bytes, held.size);
    os_bytes_free(&held);
    recorder->in_doubt = true;
    return shared_size(recorder) >= recorder->log->header_size &&
           os_file_open(recorder->path.text, OS_OPEN_APPEND, &recorder->file, NULL) == OS_OK;
}

Recorder *recorder_resume(Profile *profile, const LogHeader *header, const MatchLog *log,
                          const char *path) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        return NULL;
    }
    recorder->profile = profile;
    recorder->log = log;
    recorder->revision = log->revision;
    recorder->continues = recorder_can_continue(header);
    if (path == NULL || !adopt_file(recorder, path)) {
        close_file(recorder);
        text_cut(&recorder->written, 0);
        Error error;
        if (!create_file(recorder, header->date, &error)) {
            profile_warn_of_write(profile, &error);
        }
    }
    recorder_update(recorder);
    offer_to_continue(recorder);
    return recorder;
}

Recorder *recorder_start(Profile *profile, const LogHeader *header, const MatchLog *log) {
    return recorder_resume(profile, header, log, NULL);
}

static void seal_file(Recorder *recorder, const SimState *state) {
    uint8_t seal[MAX_SEAL_BYTES];
    const size_t size = log_seal(recorder->log, state, seal);
    Error error;
    if (!catch_up(recorder, &error) || !os_file_append(recorder->file, seal, size, &error) ||
        !os_file_sync(recorder->file, &error)) {
        profile_warn_of_write(recorder->profile, &error);
    }
    offer_to_continue(recorder);
}

void recorder_finish(Recorder *recorder, const SimState *state) {
    if (recorder == NULL) {
        return;
    }
    if (recorder->file != NULL) {
        seal_file(recorder, state);
    }
    const bool left_a_stub = recorder->file != NULL && recorder->written.size == 0;
    close_file(recorder);
    if (left_a_stub) {
        os_file_remove(recorder->path.text, NULL);
    }
    text_free(&recorder->written);
    free(recorder);
}

const char *recorder_path(const Recorder *recorder) {
    return recorder == NULL || recorder->written.size == 0 ? NULL : recorder->path.text;
}

void recorder_note_seat(Recorder *recorder, int32_t seat) {
    OsPath path;
    Error error;
    if (seat != NONE && recorder_path(recorder) != NULL &&
        os_path_format(&path, NULL, "%s" NOTE_EXTENSION, recorder->path.text)) {
        stored_save(recorder->profile, &stored_note, path.text, &(ReplayNote){.seat = NONE},
                    &(ReplayNote){.seat = seat}, &error);
    }
}

bool profile_find_continue(Profile *profile, char path[PROFILE_PATH_SIZE]) {
    const char *name = profile->values.progress.unfinished;
    OsPath file;
    LogSummary summary;
    if (name[0] == '\0' || !os_path_join(&file, profile->replays.text, name, NULL) ||
        !os_file_exists(file.text) || os_lock_is_held(file.text)) {
        return false;
    }
    Error error;
    if (!log_load_summary(file.text, &summary, &error)) {
        profile_warn(profile, "%s cannot be continued: %s. The file is left alone.", name,
                     error.message);
        return false;
    }
    memcpy(path, file.text, PROFILE_PATH_SIZE);
    return summary.result == RESULT_NONE && recorder_can_continue(&summary.header);
}
