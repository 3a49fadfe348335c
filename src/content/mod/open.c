// A mod from the disk.
#include <string.h>

#include "../parts.h"
#include "internal.h"
#include "os/folder.h"

enum {
    MAX_LISTED = 4096 // files of any kind, in the folder and those directly in it
};

typedef struct {
    const char *root;  // the folder that the paths start from
    const char *shown; // what faults call the mod
    Faults *faults;
    size_t listed;
    int32_t count;
    size_t size;
    Message paths[MAX_MOD_FILES];
    OsBytes contents[MAX_MOD_FILES];
} Gathering;

static bool refuse(const Gathering *gathering, const char *why) {
    return fault_at(gathering->faults, (Place){gathering->shown, 1}, "%s", why);
}

static bool gather_file(Gathering *gathering, const char *within) {
    if (gathering->count == MAX_MOD_FILES) {
        return refuse(gathering, message_of("a mod has at most %d .ini files", MAX_MOD_FILES).text);
    }
    OsPath path;
    Error error;
    OsBytes *contents = &gathering->contents[gathering->count];
    const OsStatus status =
        os_path_join(&path, gathering->root, within, &error)
            ? os_file_read(path.text, MAX_MOD_BYTES - gathering->size, contents, &error)
            : OS_FAILED;
    if (status == OS_TOO_LARGE) {
        error_set(&error, "a mod's files hold at most %d bytes", MAX_MOD_BYTES);
    }
    if (status != OS_OK) {
        return refuse(gathering, error.message);
    }
    gathering->size += contents->size;
    gathering->paths[gathering->count++] = message_of("%s", within);
    return true;
}

static bool list(Gathering *gathering, const char *within, OsListing *listing) {
    OsPath path;
    Error error;
    *listing = (OsListing){0};
    const OsStatus status =
        os_path_join(&path, gathering->root, within, &error)
            ? os_folder_list(path.text, MAX_LISTED - gathering->listed, listing, &error)
            : OS_FAILED;
    if (status == OS_TOO_LARGE) {
        error_set(&error, "a mod's folder holds at most %d files of any kind", MAX_LISTED);
    }
    gathering->listed += listing->count;
    return status == OS_OK || refuse(gathering, error.message);
}

// A mod's files go to guests, and a link in someone's archive could lead to any file of the player.
static bool check_is_no_link(const Gathering *gathering, const char *within) {
    OsPath path;
    return !os_path_join(&path, gathering->root, within, NULL) || !os_is_link(path.text) ||
           refuse(gathering,
                  message_of("%s is a link; put what it leads to in its place", within).text);
}

static bool gather_part(Gathering *gathering, const char *folder) {
    OsListing listing;
    bool clean = list(gathering, folder, &listing);
    for (size_t i = 0; clean && i < listing.count; i++) {
        const OsEntry *entry = &listing.entries[i];
        if (!entry->info.is_folder && is_ini_name(entry->name)) {
            const Message within = message_of("%s/%s", folder, entry->name);
            clean = check_is_no_link(gathering, folder) &&
                    check_is_no_link(gathering, within.text) && gather_file(gathering, within.text);
        }
    }
    os_listing_free(&listing);
    return clean;
}

static bool gather_folder(Gathering *gathering) {
    OsListing listing;
    bool clean = list(gathering, "", &listing);
    for (size_t i = 0; clean && i < listing.count; i++) {
        const OsEntry *entry = &listing.entries[i];
        if (entry->info.is_folder) {
            clean = gather_part(gathering, entry->name);
        } else if (is_ini_name(entry->name)) {
            clean = check_is_no_link(gathering, entry->name) && gather_file(gathering, entry->name);
        }
    }
    os_listing_free(&listing);
    return clean && (gathering->count > 0 ||
                     refuse(gathering, "this is no mod, as it has no .ini file in it"));
}

static Mod *make(const Gathering *gathering, const char *id, const char *origin) {
    ModFile files[MAX_MOD_FILES];
    for (int32_t i = 0; i < gathering->count; i++) {
        const OsBytes *contents = &gathering->contents[i];
        files[i] = (ModFile){gathering->paths[i].text, contents->bytes, contents->size};
    }
    return mod_make_at(id, origin, files, gathering->count, gathering->faults);
}

static Mod *open_file(Gathering *gathering, const char *path, bool briefly) {
    const char *name = os_path_name(path);
    const OsPath parent = os_path_parent(path);
    gathering->root = parent.text;
    const bool read =
        is_ini_name(name)
            ? gather_file(gathering, name)
            : refuse(gathering, "a mod is a folder or an .ini file; unpack an archive");
    gathering->root = NULL;
    return read ? make(gathering, name, briefly || name == path ? "" : parent.text) : NULL;
}

// Unpacking an archive often puts a folder into another of its name.
static void enter_namesake(OsPath *root, const char *name) {
    OsListing listing;
    OsPath inner;
    if (os_folder_list(root->text, 1, &listing, NULL) == OS_OK && listing.count == 1 &&
        listing.entries[0].info.is_folder && strcmp(listing.entries[0].name, name) == 0 &&
        !data_has_part(name) && os_path_join(&inner, root->text, name, NULL) &&
        !os_is_link(inner.text)) {
        *root = inner;
    }
    os_listing_free(&listing);
}

static Mod *open_folder(Gathering *gathering, OsPath *root, const char *name) {
    enter_namesake(root, name);
    return gather_folder(gathering) ? make(gathering, name, gathering->shown) : NULL;
}

// A shell completes a folder's name with a separator.
static void trim_separators(OsPath *path) {
    for (size_t length = strlen(path->text); length > 1 && *os_path_name(path->text) == '\0';) {
        path->text[--length] = '\0';
    }
}

ModId mod_id_at(const char *path) {
    OsPath trimmed = {""};
    os_path_format(&trimmed, NULL, "%s", path);
    trim_separators(&trimmed);
    return mod_id_of(os_path_name(trimmed.text));
}

bool mod_may_be_at(const char *path) {
    const char *ending = strrchr(path, '.');
    OsFileInfo info;
    return is_ini_name(path) || (ending != NULL && text_equal_ignoring_case(ending, ".zip")) ||
           (os_file_info(path, &info, NULL) == OS_OK && info.is_folder);
}

Mod *mod_open(const char *path, bool briefly, Faults *faults) {
    OsPath root;
    OsFileInfo info;
    Error error;
    if (!os_path_format(&root, &error, "%s", path)) {
        fault_at(faults, (Place){"mod", 1}, "%s", error.message);
        return NULL;
    }
    trim_separators(&root);
    const Message name = message_of("%s", os_path_name(root.text));
    Gathering gathering = {
        .root = root.text, .shown = briefly ? name.text : root.text, .faults = faults};
    const OsStatus status = os_file_info(root.text, &info, &error);
    Mod *mod = NULL;
    if (status != OS_OK) {
        refuse(&gathering,
               status == OS_MISSING ? "there is no such folder or file" : error.message);
    } else if (!info.is_folder) {
        mod = open_file(&gathering, root.text, briefly);
    } else {
        mod = open_folder(&gathering, &root, name.text);
    }
    for (int32_t i = 0; i < gathering.count; i++) {
        os_bytes_free(&gathering.contents[i]);
    }
    return mod;
}
