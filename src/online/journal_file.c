#include "journal_file.h"

#include "os/clock.h"

enum {
    PLACES = 8
};

#define NO_JOURNAL INT64_MIN

static bool place_path(const Profile *profile, int32_t place, OsPath *path) {
    return os_path_format(path, NULL, "%s-%d", profile_journal_path(profile), (int)place + 1);
}

static OsPath lock_path(const OsPath *journal) {
    OsPath path = {0};
    os_path_format(&path, NULL, "%s.lock", journal->text);
    return path;
}

OsPath journal_file_path(const OsPath *place, int32_t file) {
    OsPath path = {0};
    if (file == MEMBERS_JOURNAL || file == 0) {
        os_path_format(&path, NULL, "%s%s", place->text, file == 0 ? ".room" : "");
    } else {
        os_path_format(&path, NULL, "%s.match-%d", place->text, (int)file);
    }
    return path;
}

static int64_t written_at(const OsPath *path) {
    OsFileInfo info;
    return os_file_info(path->text, &info, NULL) == OS_OK ? info.modified : NO_JOURNAL;
}

// Among the places that no game holds. An empty place is the oldest of all.
static bool choose_place(const Profile *profile, bool newest, OsPath *chosen, int64_t *written) {
    bool found = false;
    for (int32_t place = 0; place < PLACES; place++) {
        OsPath path;
        if (!place_path(profile, place, &path) || os_lock_is_held(lock_path(&path).text)) {
            continue;
        }
        const int64_t time = written_at(&path);
        if (!found || (newest ? time > *written : time < *written)) {
            found = true;
            *chosen = path;
            *written = time;
        }
    }
    return found;
}

bool journal_files_find(const Profile *profile, OsPath *path, int64_t *age) {
    int64_t written = NO_JOURNAL;
    if (!choose_place(profile, true, path, &written) || written == NO_JOURNAL) {
        return false;
    }
    *age = os_wall_seconds() - written;
    return true;
}

bool journal_files_are_in_use(const Profile *profile) {
    bool in_use = false;
    for (int32_t place = 0; place < PLACES; place++) {
        OsPath path;
        in_use |= place_path(profile, place, &path) && os_file_exists(path.text) &&
                  os_lock_is_held(lock_path(&path).text);
    }
    return in_use;
}

bool journal_files_claim(JournalFiles *journals, const OsPath *place, Error *error) {
    journals->place = *place;
    return os_lock_take(lock_path(place).text, 20, &journals->lock, error) == OS_OK;
}

// Another game may take the chosen place first, and then the next choice is a different one.
static bool claim_any(JournalFiles *journals, const Profile *profile, Error *error) {
    OsPath place;
    int64_t written = NO_JOURNAL;
    for (int32_t attempt = 0; attempt < PLACES && journals->lock == NULL; attempt++) {
        if (!choose_place(profile, false, &place, &written)) {
            return error_set(error,
                             "%d other games have this profile's journals, so a crash "
                             "would end this match",
                             PLACES);
        }
        // What an earlier game left there must not be taken for this one's other half.
        const bool claimed = journal_files_claim(journals, &place, error);
        for (int32_t file = 0; file < JOURNAL_FILES && claimed; file++) {
            os_file_remove(journal_file_path(&place, file).text, NULL);
        }
    }
    return journals->lock != NULL;
}

bool journal_files_write(JournalFiles *journals, const Profile *profile, int32_t number,
                         JournalWrite write, const uint8_t *bytes, size_t size, Error *error) {
    OsFile **file = &journals->files[number];
    if (write == JOURNAL_APPEND) {
        return os_file_append(*file, bytes, size, error);
    }
    if (write == JOURNAL_REMOVE && *file != NULL) {
        // Spoilt first, in case the folder no longer lets it be removed.
        os_file_truncate(*file, 0, NULL);
    }
    os_file_close(*file);
    *file = NULL;
    if (write == JOURNAL_REMOVE && journals->lock == NULL) {
        return true;
    }
    if (!claim_any(journals, profile, error)) {
        return false;
    }
    const OsPath path = journal_file_path(&journals->place, number);
    if (write == JOURNAL_REMOVE) {
        return os_file_remove(path.text, error) != OS_FAILED;
    }
    return os_file_replace_private(path.text, bytes, size, error) &&
           os_file_open(path.text, OS_OPEN_APPEND, file, error) == OS_OK;
}

void journal_files_close(JournalFiles *journals) {
    for (int32_t file = 0; file < JOURNAL_FILES; file++) {
        os_file_close(journals->files[file]);
    }
    os_lock_release(journals->lock);
    *journals = (JournalFiles){0};
}
