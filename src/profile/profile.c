#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "os/folder.h"

enum {
    LONGEST_OWN_PATH = 96 // within the folder: a replay's note, set aside
};

typedef struct {
    const char *name;
    const StoredKind *kind;
    size_t offset; // in ProfileValues
} ProfileFile;

typedef enum {
    FILE_SETTINGS,
    FILE_DECKS,
    FILE_PROGRESS,
    FILE_RECORD,
} ProfileFileId;

static const ProfileFile files[] = {
    [FILE_SETTINGS] = {"settings.ini", &stored_settings, offsetof(ProfileValues, settings)},
    [FILE_DECKS] = {"decks.ini", &stored_decks, offsetof(ProfileValues, decks)},
    [FILE_PROGRESS] = {"progress.ini", &stored_progress, offsetof(ProfileValues, progress)},
    [FILE_RECORD] = {"record.ini", &stored_record, offsetof(ProfileValues, record)},
};

OsPath profile_path(const Profile *profile, const char *name) {
    OsPath path;
    os_path_join(&path, profile->folder.text, name, NULL);
    return path;
}

static bool choose_folder(const char *given, OsPath *folder, Error *error) {
    if (given != NULL && given[0] == '\0') {
        return error_set(error, "the profile folder has no name");
    }
    if (given == NULL ? !os_folder_of_profile(folder, error)
                      : !os_path_format(folder, error, "%s", given)) {
        return false;
    }
    return strlen(folder->text) < OS_PATH_CAPACITY - LONGEST_OWN_PATH ||
           error_set(error, "the profile folder's path is longer than %d bytes",
                     OS_PATH_CAPACITY - LONGEST_OWN_PATH - 1);
}

Profile *profile_open(const char *folder, Error *error) {
    OsPath path;
    if (!choose_folder(folder, &path, error)) {
        return NULL;
    }
    Profile *profile = calloc(1, sizeof *profile);
    if (profile == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    profile->folder = path;
    profile->replays = profile_path(profile, "replays");
    profile->journal = profile_path(profile, "journal");
    for (const ProfileFile *file = files; file < files + COUNT_OF(files); file++) {
        stored_load(profile, file->kind, profile_path(profile, file->name).text,
                    (char *)&profile->values + file->offset);
    }
    memcpy(&profile->saved, &profile->values, sizeof profile->saved);
    return profile;
}

void profile_close(Profile *profile) {
    free(profile);
}

const char *profile_folder(const Profile *profile) {
    return profile->folder.text;
}

const char *profile_replays_folder(const Profile *profile) {
    return profile->replays.text;
}

const char *profile_journal_path(const Profile *profile) {
    return profile->journal.text;
}

Settings *profile_settings(Profile *profile) {
    return &profile->values.settings;
}

SavedDecks *profile_decks(Profile *profile) {
    return &profile->values.decks;
}

const Record *profile_record(const Profile *profile) {
    return &profile->values.record;
}

static bool save_file(Profile *profile, ProfileFileId id) {
    const ProfileFile *file = &files[id];
    const char *mine = (const char *)&profile->values + file->offset;
    char *base = (char *)&profile->saved + file->offset;
    if (memcmp(base, mine, file->kind->size) == 0) {
        return true;
    }
    Error error;
    if (!stored_save(profile, file->kind, profile_path(profile, file->name).text, base, mine,
                     &error)) {
        return false;
    }
    memcpy(base, mine, file->kind->size);
    return true;
}

bool profile_save(Profile *profile) {
    bool saved = true;
    for (int32_t id = 0; id < COUNT_OF(files); id++) {
        saved = save_file(profile, (ProfileFileId)id) && saved;
    }
    return saved;
}

bool profile_save_progress(Profile *profile) {
    return save_file(profile, FILE_PROGRESS);
}

bool profile_save_record(Profile *profile) {
    return save_file(profile, FILE_RECORD);
}

bool profile_has_reached(const Profile *profile, const char *milestone) {
    return progress_has(&profile->values.progress, milestone);
}

void profile_reach(Profile *profile, const char *milestone) {
    progress_add(&profile->values.progress, milestone);
    profile_save_progress(profile);
}

void profile_warn(Profile *profile, const char *format, ...) {
    Error warning;
    char text[sizeof warning.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error_set(&warning, "%s", text);
    for (int32_t i = 0; i < profile->warning_count; i++) {
        if (strcmp(profile->warnings[i].message, warning.message) == 0) {
            return;
        }
    }
    if (profile->warning_count < MAX_WARNINGS) {
        profile->warnings[profile->warning_count++] = warning;
    }
}

void profile_warn_of_write(Profile *profile, const Error *cause) {
    if (!profile->warned_of_write) {
        profile->warned_of_write = true;
        profile_warn(profile, "You can play on, but it is not being saved: %s", cause->message);
    }
}

bool profile_take_warning(Profile *profile, Error *warning) {
    if (profile->warnings_taken == profile->warning_count) {
        return false;
    }
    *warning = profile->warnings[profile->warnings_taken++];
    return true;
}
