#include "os/folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "native.h"
#include "os/system.h"

// The outermost folder on the way to `path` that is not there yet.
static OsPath first_missing(const OsPath *path) {
    OsPath missing = *path;
    for (;;) {
        const OsPath parent = os_path_parent(missing.text);
        if (strcmp(parent.text, missing.text) == 0 || os_file_exists(parent.text)) {
            return missing;
        }
        missing = parent;
    }
}

bool os_folder_make(const char *path, Error *error) {
    OsPath goal;
    if (!os_path_format(&goal, error, "%s", path)) {
        return false;
    }
    OsFileInfo info = {0};
    Fault fault = fault_of(FAULT_NONE);
    while (fault_is_none(fault) && !fault_is_none(native_info(path, &info))) {
        const OsPath missing = first_missing(&goal);
        fault = native_make_folder(missing.text);
        if (fault.kind == FAULT_EXISTS && os_file_exists(missing.text)) {
            fault = fault_of(FAULT_NONE); // another process was quicker
        }
    }
    if (fault_is_none(fault) && !info.is_folder) {
        fault = fault_of(FAULT_NOT_FOLDER);
    }
    return fault_report(fault, "make the folder", path, error) == OS_OK;
}

typedef struct {
    OsListing *listing;
    size_t capacity;
    size_t limit;
    bool too_many;
    bool out_of_memory;
} Collector;

static bool make_room(Collector *collector) {
    if (collector->listing->count < collector->capacity) {
        return true;
    }
    const size_t capacity = collector->capacity * 2 + 64;
    OsEntry *entries = realloc(collector->listing->entries, capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    collector->listing->entries = entries;
    collector->capacity = capacity;
    return true;
}

// The dot covers "." and "..", macOS's "._NAME" and ".DS_Store", and most editors' lock files.
static bool is_hidden(const char *name) {
    return name[0] == '.' || text_starts_with(name, "~$") ||
           text_equal_ignoring_case(name, "desktop.ini") ||
           text_equal_ignoring_case(name, "Thumbs.db");
}

static bool collect(void *context, const char *name, const OsFileInfo *info) {
    Collector *collector = context;
    OsListing *listing = collector->listing;
    if (is_hidden(name)) {
        return true;
    }
    if (listing->count == collector->limit) {
        collector->too_many = true;
        return false;
    }
    const size_t size = strlen(name) + 1;
    char *copy = make_room(collector) ? malloc(size) : NULL;
    if (copy == NULL) {
        collector->out_of_memory = true;
        return false;
    }
    memcpy(copy, name, size);
    listing->entries[listing->count++] = (OsEntry){.name = copy, .info = *info};
    return true;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(((const OsEntry *)left)->name, ((const OsEntry *)right)->name);
}

OsStatus os_folder_list(const char *path, size_t limit, OsListing *listing, Error *error) {
    *listing = (OsListing){0};
    Collector collector = {.listing = listing, .limit = limit};
    const Fault fault = native_list(path, collect, &collector);
    OsStatus status =
        fault_report(collector.out_of_memory ? fault_of(FAULT_MEMORY) : fault, "list", path, error);
    if (collector.too_many) {
        error_set(error, "cannot list %s: it holds more than the limit of %zu files",
                  path_shown(path).text, limit);
        status = OS_TOO_LARGE;
    }
    if (status != OS_OK) {
        os_listing_free(listing);
    } else if (listing->count > 0) {
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_names);
    }
    return status;
}

void os_listing_free(OsListing *listing) {
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->entries[i].name);
    }
    free(listing->entries);
    *listing = (OsListing){0};
}

bool os_is_link(const char *path) {
    return native_is_link(path);
}

static bool folder_under(const char *variable, const char *name, OsPath *path) {
    return os_environment(variable, path->text, sizeof path->text) &&
           os_path_join(path, path->text, name, NULL);
}

bool os_folder_of_profile(OsPath *path, Error *error) {
#if defined(_WIN32)
    const char *const home = "APPDATA";
    const char *const name = "Glyph Royale";
#elif defined(__APPLE__)
    const char *const home = "HOME";
    const char *const name = "Library/Application Support/Glyph Royale";
#else
    const char *const home = "HOME";
    const char *const name = ".local/share/glyph-royale";
    // The XDG specification says to ignore a relative path.
    if (folder_under("XDG_DATA_HOME", "glyph-royale", path) && path->text[0] == '/') {
        return true;
    }
#endif
    return folder_under(home, name, path) ||
           error_set(error, "cannot find your profile folder: set %s, or use --profile DIR", home);
}
