// The profile's own files on disk, and telling the player what has not got there.
#include <string.h>

#include "internal.h"
#include "profile/claim.h"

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

void profile_load_files(Profile *profile) {
    for (const ProfileFile *file = files; file < files + COUNT_OF(files); file++) {
        stored_load(profile, file->kind, path_of(profile, file).text,
                    (char *)&profile->values + file->offset);
    }
    memcpy(&profile->saved, &profile->values, sizeof profile->saved);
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

int32_t recorders_unsaved(const Profile *profile, Error *cause) {
    int32_t count = 0;
    for (const Recorder *each = profile->recorders; each != NULL; each = each->older) {
        if (each->unsaved) {
            error_set(cause, "%s", each->cause.message);
            count++;
        }
    }
    return count;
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

void profile_retry_files(Profile *profile) {
    for (int32_t id = 0; id < FILE_COUNT; id++) {
        if (profile->unsaved[id]) {
            save_file(profile, (ProfileFileId)id);
        }
    }
    if (profile->claim.unsaved) {
        claim_save(profile);
    }
}
