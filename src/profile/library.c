#include "profile/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"
#include "os/folder.h"
#include "os/lock.h"

enum {
    MAX_LIBRARY_FILES = 500000,
    CACHED_ENTRIES = 32, // more than a screen shows
};

typedef struct {
    const char *name; // in the listing; NULL while the slot is empty
    LibraryEntry entry;
} CachedEntry;

struct Library {
    Profile *profile;
    OsListing listing;
    const char **names;
    int32_t count;
    LibraryFilter filter;
    int32_t unsifted, unsifted_end; // among the names, after those that count
    CachedEntry cache[CACHED_ENTRIES];
};

static bool note_path(const Library *library, const char *name, OsPath *path, Error *error) {
    return os_path_format(path, error, "%s/%s" NOTE_EXTENSION, library->profile->replays.text,
                          name);
}

static ReplayNote load_note(Library *library, const char *name) {
    ReplayNote note = {.seat = NONE};
    OsPath path;
    if (note_path(library, name, &path, NULL) && os_file_exists(path.text)) {
        stored_load(library->profile, &stored_note, path.text, &note);
    }
    return note;
}

static bool is_replay(const OsEntry *file) {
    const char *extension = strrchr(file->name, '.');
    return !file->info.is_folder && extension != NULL &&
           text_equal_ignoring_case(extension, REPLAY_EXTENSION);
}

// A note's name starts with its replay's, so it is the next in the sorted listing.
static bool is_kept(Library *library, size_t index) {
    const OsEntry *file = &library->listing.entries[index];
    return index + 1 < library->listing.count && text_starts_with(file[1].name, file->name) &&
           load_note(library, file->name).kept;
}

Library *library_open(Profile *profile, LibraryFilter filter) {
    Library *library = calloc(1, sizeof *library);
    if (library == NULL) {
        return NULL;
    }
    library->profile = profile;
    library->filter = filter;
    Error error;
    if (os_folder_list(profile->replays.text, MAX_LIBRARY_FILES, &library->listing, &error) !=
            OS_OK &&
        os_file_exists(profile->replays.text)) {
        profile_warn(profile, "%s", error.message);
    }
    library->names = (const char **)calloc(library->listing.count + 1, sizeof(const char *));
    if (library->names == NULL) {
        library_close(library);
        return NULL;
    }
    for (size_t i = library->listing.count; i-- > 0;) {
        if (is_replay(&library->listing.entries[i]) &&
            (filter != LIBRARY_KEPT || is_kept(library, i))) {
            library->names[library->count++] = library->listing.entries[i].name;
        }
    }
    if (filter == LIBRARY_MATCHES || filter == LIBRARY_PRACTICE) {
        library->unsifted_end = library->count;
        library->count = 0;
    }
    return library;
}

static bool is_practice(const Library *library, const char *name) {
    OsPath path;
    LogSummary summary;
    return os_path_join(&path, library->profile->replays.text, name, NULL) &&
           log_load_summary(path.text, &summary, NULL) && match_kind_is_taught(summary.header.kind);
}

bool library_sift(Library *library) {
    if (library->unsifted == library->unsifted_end) {
        return false;
    }
    const char *name = library->names[library->unsifted++];
    if (is_practice(library, name) == (library->filter == LIBRARY_PRACTICE)) {
        library->names[library->count++] = name;
    }
    return true;
}

void library_close(Library *library) {
    if (library != NULL) {
        os_listing_free(&library->listing);
        free((void *)library->names);
        free(library);
    }
}

int32_t library_count(const Library *library) {
    return library->count;
}

static void read_entry(Library *library, const char *name, LibraryEntry *entry) {
    memset(entry, 0, sizeof *entry);
    OsPath path;
    if (!os_path_join(&path, library->profile->replays.text, name, &entry->fault)) {
        return;
    }
    memcpy(entry->path, path.text, sizeof entry->path);
    const ReplayNote note = load_note(library, name);
    memcpy(entry->title, note.title, sizeof entry->title);
    entry->kept = note.kept;
    entry->seat = note.seat;
    entry->readable = log_load_summary(path.text, &entry->summary, &entry->fault);
}

const LibraryEntry *library_entry(Library *library, int32_t index) {
    CachedEntry *cached = &library->cache[index % CACHED_ENTRIES];
    if (cached->name != library->names[index]) {
        cached->name = library->names[index];
        read_entry(library, cached->name, &cached->entry);
    }
    return &cached->entry;
}

static bool save_note(Library *library, int32_t index, const ReplayNote *before,
                      const ReplayNote *after, Error *error) {
    library->cache[index % CACHED_ENTRIES].name = NULL;
    OsPath path;
    return note_path(library, library->names[index], &path, error) &&
           stored_save(library->profile, &stored_note, path.text, before, after, error);
}

bool library_rename(Library *library, int32_t index, const char *title, Error *error) {
    const ReplayNote before = load_note(library, library->names[index]);
    ReplayNote after = before;
    utf8_copy_clean(after.title, sizeof after.title, title);
    return save_note(library, index, &before, &after, error);
}

bool library_keep(Library *library, int32_t index, bool kept, Error *error) {
    const ReplayNote before = load_note(library, library->names[index]);
    ReplayNote after = before;
    after.kept = kept;
    return save_note(library, index, &before, &after, error);
}

bool library_delete(Library *library, int32_t index, Error *error) {
    const char *name = library->names[index];
    OsPath path;
    if (!os_path_join(&path, library->profile->replays.text, name, error)) {
        return false;
    }
    if (load_note(library, name).kept) {
        return error_set(error, "this replay is kept; stop keeping it first");
    }
    if (os_lock_is_held(path.text)) {
        return error_set(error, "this match is still being played");
    }
    if (os_file_remove(path.text, error) == OS_FAILED) {
        return false;
    }
    if (note_path(library, name, &path, NULL)) {
        os_file_remove(path.text, NULL);
    }
    library->count--;
    memmove((void *)&library->names[index], (const void *)&library->names[index + 1],
            sizeof(const char *) * (size_t)(library->count - index));
    return true;
}
