#include "profile/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"
#include "replay/summary.h"

enum {
    UPDATES_BETWEEN_SWAPS = 30 // the log changes about once a second
};

bool recorder_can_continue(const LogHeader *header) {
    return !header->network && !match_kind_is_taught(header->kind) &&
           !match_kind_has_one_try(header->kind);
}

static bool is_finished(const Recorder *recorder) {
    return recorder->log == &recorder->sealed;
}

static void offer_to_continue(Recorder *recorder) {
    Profile *profile = recorder->profile;
    if (recorder->offered || recorder_path(recorder) == NULL) {
        return;
    }
    recorder->offered = true;
    // A replay that reaches the disk late does not take Continue from a later match.
    const bool superseded = profile->retrying && recorder->number != profile->continuable;
    if (recorder->number > 0 && !recorder->log->ended && !superseded) {
        // Forgetting the saved name makes this a change, whatever another copy has stored since.
        profile->saved.progress.unfinished[0] = '\0';
        utf8_copy_clean(profile->values.progress.unfinished, REPLAY_NAME_SIZE,
                        os_path_name(recorder_path(recorder)));
        profile_save_file(profile, FILE_PROGRESS);
    }
}

static bool write_seat(Recorder *recorder) {
    OsPath path;
    if (recorder->unnoted_seat != NONE &&
        os_path_format(&path, &recorder->cause, "%s" NOTE_EXTENSION, recorder->replay.path.text) &&
        stored_save(recorder->profile, &stored_note, path.text, &(ReplayNote){.seat = NONE},
                    &(ReplayNote){.seat = recorder->unnoted_seat}, &recorder->cause)) {
        recorder->unnoted_seat = NONE;
    }
    return recorder->unnoted_seat == NONE;
}

static void catch_up(Recorder *recorder) {
    Profile *profile = recorder->profile;
    const MatchLog *log = recorder->log;
    ReplayFile *replay = &recorder->replay;
    const bool was_unsaved = recorder->unsaved;
    recorder->unsaved =
        !replay_file_write(replay, log, &recorder->cause) || !write_seat(recorder) ||
        (is_finished(recorder) && !log->ended && !os_file_sync(replay->file, &recorder->cause));
    recorder->tried_size = log->size;
    recorder->tried_revision = log->revision;
    recorder->updates_to_skip = replay->swap_refused ? UPDATES_BETWEEN_SWAPS : 0;
    if (recorder->unsaved && !profile->retrying) {
        profile_warn_of_write(profile, &recorder->cause);
    } else if (was_unsaved && !recorder->unsaved) {
        profile->warned_of_write = false;
    }
    if (log->failed) {
        profile_warn(profile, "The replay has grown too large, so it stops before the match does.");
    }
    offer_to_continue(recorder);
}

void recorder_update(Recorder *recorder) {
    if (recorder == NULL || (recorder->tried_size == recorder->log->size &&
                             recorder->tried_revision == recorder->log->revision)) {
        return;
    }
    if (recorder->updates_to_skip == 0) {
        catch_up(recorder);
        return;
    }
    recorder->updates_to_skip--;
    recorder->tried_size = recorder->log->size;
    recorder->tried_revision = recorder->log->revision;
}

Recorder *recorder_resume(Profile *profile, const LogHeader *header, const MatchLog *log,
                          const char *path) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        return NULL;
    }
    *recorder = (Recorder){.profile = profile,
                           .older = profile->recorders,
                           .log = log,
                           .replay = {.folder = profile->replays.text, .date = header->date},
                           .number = recorder_can_continue(header) ? ++profile->continuable : 0,
                           .unnoted_seat = NONE};
    profile->recorders = recorder;
    if (path != NULL) {
        replay_file_adopt(&recorder->replay, os_path_name(path), log);
    }
    catch_up(recorder);
    return recorder;
}

Recorder *recorder_start(Profile *profile, const LogHeader *header, const MatchLog *log) {
    return recorder_resume(profile, header, log, NULL);
}

static void destroy(Recorder *recorder) {
    Recorder **link = &recorder->profile->recorders;
    while (*link != recorder) {
        link = &(*link)->older;
    }
    *link = recorder->older;
    replay_file_close(&recorder->replay);
    free(recorder->sealed.bytes);
    free(recorder);
}

static bool seal(Recorder *recorder, const SimState *state) {
    const MatchLog *log = recorder->log;
    size_t size = 0;
    uint8_t *bytes = log_sealed_copy(log, state, &size);
    if (bytes == NULL) {
        return false;
    }
    recorder->sealed = *log;
    recorder->sealed.bytes = bytes;
    recorder->sealed.size = size;
    recorder->log = &recorder->sealed;
    recorder->offered = false;
    return true;
}

void recorder_finish(Recorder *recorder, const SimState *state) {
    if (recorder == NULL) {
        return;
    }
    const bool sealed = seal(recorder, state);
    catch_up(recorder);
    if (recorder->unsaved && sealed &&
        recorders_unsaved(recorder->profile, NULL) <= MAX_WAITING_REPLAYS) {
        return;
    }
    if (recorder->unsaved) {
        profile_warn_again(recorder->profile, "This replay is lost: %s", recorder->cause.message);
    }
    destroy(recorder);
}

static const Recorder *find_twin(const Profile *profile, const MatchLog *log) {
    const Recorder *each = profile->recorders;
    while (each != NULL && (each->log->header_size != log->header_size ||
                            memcmp(each->log->bytes, log->bytes, log->header_size) != 0)) {
        each = each->older;
    }
    return each;
}

static OsPath path_of(const Recorder *recorder) {
    return recorder_path(recorder) != NULL ? recorder->replay.path : (OsPath){0};
}

OsPath profile_find_replay(const Profile *profile, const LogHeader *header, const MatchLog *log) {
    OsPath path;
    return replay_file_find(profile->replays.text, header->date, log, &path) > 0 ? path
                                                                                 : (OsPath){0};
}

OsPath profile_keep_replay(Profile *profile, const LogHeader *header, const MatchLog *log,
                           const SimState *state) {
    const Recorder *twin = find_twin(profile, log);
    if (twin != NULL) {
        return path_of(twin);
    }
    OsPath path;
    const size_t size = replay_file_find(profile->replays.text, header->date, log, &path);
    if (size > 0 && (size >= log->size || os_lock_is_held(path.text))) {
        return path;
    }
    Recorder *recorder = recorder_resume(profile, header, log, size > 0 ? path.text : NULL);
    path = path_of(recorder);
    recorder_finish(recorder, state);
    return path;
}

bool profile_store_log(const Profile *profile, const LogHeader *header, const MatchLog *log,
                       OsPath *path, Error *error) {
    ReplayFile replay = {.folder = profile->replays.text, .date = header->date};
    const bool written = replay_file_write(&replay, log, error);
    const bool synced = written && os_file_sync(replay.file, error);
    *path = replay.path;
    replay_file_close(&replay);
    if (written && !synced) {
        os_file_remove(path->text, NULL);
    }
    return synced;
}

void recorders_retry(Profile *profile) {
    Recorder *older = NULL;
    for (Recorder *each = profile->recorders; each != NULL; each = older) {
        older = each->older;
        if (each->unsaved && is_finished(each)) {
            catch_up(each);
            if (!each->unsaved) {
                destroy(each);
            }
        } else if (each->unsaved && each->updates_to_skip == 0) {
            catch_up(each);
        }
    }
}

void recorders_free(Profile *profile) {
    Recorder *older = NULL;
    for (Recorder *each = profile->recorders; each != NULL; each = older) {
        older = each->older;
        destroy(each);
    }
}

const char *recorder_path(const Recorder *recorder) {
    return recorder == NULL || recorder->replay.written.size == 0 ? NULL
                                                                  : recorder->replay.path.text;
}

void recorder_note_seat(Recorder *recorder, int32_t seat) {
    if (recorder != NULL && seat != NONE) {
        recorder->unnoted_seat = seat;
        catch_up(recorder);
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
