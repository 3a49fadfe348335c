#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "os/folder.h"
#include "profile/claim.h"

enum {
    LONGEST_OWN_PATH = 96 // within the folder: a replay's note, set aside
};

typedef struct {
    const char *name; // without ".ini"; also what messages call it
    const StoredKind *kind;
    size_t offset; // in ProfileValues
} ProfileFile;

static const ProfileFile files[FILE_COUNT] = {
    [FILE_SETTINGS] = {"settings", &stored_settings, offsetof(ProfileValues, settings)},
    [FILE_DECKS] = {"decks", &stored_decks, offsetof(ProfileValues, decks)},
    [FILE_PROGRESS] = {"progress", &stored_progress, offsetof(ProfileValues, progress)},
    [FILE_RECORD] = {"record", &stored_record, offsetof(ProfileValues, record)},
    [FILE_SERVERS] = {"servers", &stored_servers, offsetof(ProfileValues, servers)},
    [FILE_TOURNAMENTS] = {"tournaments", &stored_tournaments, offsetof(ProfileValues, tournaments)},
    [FILE_MODS] = {"mods", &stored_mods, offsetof(ProfileValues, mods)},
};

static OsPath path_of(const Profile *profile, const ProfileFile *file) {
    OsPath path;
    os_path_format(&path, NULL, "%s/%s.ini", profile->folder.text, file->name);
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
        stored_load(profile, file->kind, path_of(profile, file).text,
                    (char *)&profile->values + file->offset);
    }
    memcpy(&profile->saved, &profile->values, sizeof profile->saved);
    return profile;
}

void profile_close(Profile *profile) {
    if (profile != NULL) {
        profile_retry(profile);
        recorders_free(profile);
        claim_drop(&profile->claim);
        free(profile);
    }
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

KnownServers *profile_servers(Profile *profile) {
    return &profile->values.servers;
}

ModChoice *profile_mod_choice(Profile *profile) {
    return &profile->values.mods;
}

const Record *profile_record(const Profile *profile) {
    return &profile->values.record;
}

const PastTournaments *profile_tournaments(const Profile *profile) {
    return &profile->values.tournaments;
}

static bool save_file(Profile *profile, ProfileFileId id) {
    const ProfileFile *file = &files[id];
    const char *mine = (const char *)&profile->values + file->offset;
    char *base = (char *)&profile->saved + file->offset;
    const bool saved = memcmp(base, mine, file->kind->size) == 0 ||
                       stored_save(profile, file->kind, path_of(profile, file).text, base, mine,
                                   &profile->causes[id]);
    if (saved) {
        memcpy(base, mine, file->kind->size);
    }
    profile->unsaved[id] = !saved;
    return saved;
}

bool profile_is_saved(const Profile *profile, Error *error) {
    const char *names[FILE_COUNT + 2];
    int32_t count = 0;
    Error cause;
    const int32_t replays = recorders_unsaved(profile, &cause);
    for (int32_t id = 0; id < FILE_COUNT; id++) {
        if (profile->unsaved[id]) {
            cause = profile->causes[id];
            names[count++] = files[id].name;
        }
    }
    if (profile->claim.unsaved) {
        cause = profile->claim.cause;
        names[count++] = profile->claim.name;
    }
    if (replays > 0) {
        names[count++] = replays == 1 ? "replay" : "replays";
    }
    if (count == 0) {
        return true;
    }
    Text list = {0};
    for (int32_t i = 0; i < count; i++) {
        text_add(&list, names[i]);
        text_add(&list, i + 2 < count ? ", " : "");
        text_add(&list, i + 2 == count ? " and " : "");
    }
    error_set(error, "Your %s could not be saved: %s", text_string(&list), cause.message);
    text_free(&list);
    return false;
}

static bool warn_unless(Profile *profile, bool saved) {
    Error error;
    if (!saved && !profile->retrying && !profile_is_saved(profile, &error)) {
        profile_warn_again(profile, "%s. The game will keep trying.", error.message);
    }
    return saved;
}

bool profile_save(Profile *profile) {
    bool saved = true;
    for (int32_t id = 0; id < FILE_COUNT; id++) {
        saved = save_file(profile, (ProfileFileId)id) && saved;
    }
    return warn_unless(profile, saved);
}

bool profile_save_file(Profile *profile, ProfileFileId id) {
    return warn_unless(profile, save_file(profile, id));
}

bool profile_save_claim(Profile *profile) {
    return warn_unless(profile, claim_save(profile));
}

bool profile_save_decks(Profile *profile) {
    return profile_save_file(profile, FILE_DECKS);
}

bool profile_retry(Profile *profile) {
    profile->retrying = true;
    for (int32_t id = 0; id < FILE_COUNT; id++) {
        if (profile->unsaved[id]) {
            save_file(profile, (ProfileFileId)id);
        }
    }
    if (profile->claim.unsaved) {
        claim_save(profile);
    }
    recorders_retry(profile);
    profile->retrying = false;
    return profile_is_saved(profile, NULL);
}

Milestone milestone_of(const char *kind, const char *id) {
    Milestone milestone;
    (void)snprintf(milestone.text, sizeof milestone.text, "%s.%s", kind, id);
    return milestone;
}

bool profile_has_reached(const Profile *profile, const char *milestone) {
    return progress_has(&profile->values.progress, milestone);
}

void profile_reach(Profile *profile, const char *milestone) {
    progress_add(&profile->values.progress, milestone);
    profile_save_file(profile, FILE_PROGRESS);
}

void profile_keep_tournament(Profile *profile, const PastTournament *tournament) {
    tournaments_add(&profile->values.tournaments, tournament);
    profile_save_file(profile, FILE_TOURNAMENTS);
}
