// mods/: putting a mod in, and taking one out.
#include <inttypes.h>

#include "internal.h"
#include "os/folder.h"

enum {
    MAX_NAMESAKES = 99,
    MAX_FOLDER_ENTRIES = 4096,
};

OsPath profile_mods_folder(const Profile *profile) {
    return profile_path(profile, "mods");
}

bool profile_remove_mod(const Profile *profile, const char *path, Error *error) {
    const OsPath bin = profile_path(profile, "mods-removed");
    OsStatus status = os_folder_make(bin.text, error) ? OS_EXISTS : OS_FAILED;
    for (int32_t number = 1; status == OS_EXISTS && number <= MAX_FOLDER_ENTRIES; number++) {
        OsPath to;
        status = os_path_format(&to, error, "%s/%d-%s", bin.text, number, os_path_name(path))
                     ? os_file_rename(path, to.text, error)
                     : OS_FAILED;
    }
    return status == OS_OK;
}

// The folder or the file that has this id.
static bool find_mod(const OsListing *listing, const OsPath *folder, const ModId *id,
                     OsPath *path) {
    for (size_t i = 0; i < listing->count; i++) {
        const char *name = listing->entries[i].name;
        if (text_equal_ignoring_case(mod_id_of(name).text, id->text)) {
            return os_path_join(path, folder->text, name, NULL);
        }
    }
    return false;
}

static bool is_at(const Mod *mod, const char *path) {
    Mod *other = mod_open(path, true, &(Faults){0});
    const bool same = other != NULL && other->hash == mod->hash;
    mod_release(other);
    return same;
}

static bool write_files(const Mod *mod, const char *folder, Error *error) {
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        OsPath path;
        if (!os_path_join(&path, folder, file->path, error) ||
            !os_folder_make(os_path_parent(path.text).text, error) ||
            !os_file_replace(path.text, file->bytes, file->size, error)) {
            return false;
        }
    }
    return true;
}

// Under a hidden name until it is whole. `replaced` may be NULL.
static bool put_in(const Profile *profile, const Mod *mod, const ModId *id, const char *replaced,
                   Error *error) {
    const OsPath folder = profile_mods_folder(profile);
    OsPath hidden;
    OsPath path;
    return os_path_format(&hidden, error, "%s/.%016" PRIx64, folder.text, mod->hash) &&
           os_path_join(&path, folder.text, id->text, error) &&
           write_files(mod, hidden.text, error) &&
           (replaced == NULL || profile_remove_mod(profile, replaced, error)) &&
           os_file_rename(hidden.text, path.text, error) == OS_OK;
}

static InstallStatus install(const Profile *profile, const OsListing *listing, const Mod *mod,
                             IfTaken if_taken, ModId *id, Error *error) {
    const OsPath folder = profile_mods_folder(profile);
    for (int32_t number = 1; number <= MAX_NAMESAKES; number++) {
        OsPath other;
        *id = number == 1 ? mod_id_of(mod->id) : mod_id_numbered(mod->id, number);
        const bool taken = find_mod(listing, &folder, id, &other);
        if (taken && is_at(mod, other.text)) {
            return INSTALL_SAME;
        }
        if (!taken || if_taken == IF_TAKEN_REPLACE) {
            return put_in(profile, mod, id, taken ? other.text : NULL, error) ? INSTALL_DONE
                                                                              : INSTALL_FAILED;
        }
        if (if_taken == IF_TAKEN_STOP) {
            return INSTALL_TAKEN;
        }
    }
    error_set(error, "%d mods are called %s already", MAX_NAMESAKES, mod->id);
    return INSTALL_FAILED;
}

InstallStatus profile_install_mod(const Profile *profile, const Mod *mod, IfTaken if_taken,
                                  ModId *id, Error *error) {
    const OsPath folder = profile_mods_folder(profile);
    OsListing listing;
    if (!os_folder_make(folder.text, error) ||
        os_folder_list(folder.text, MAX_FOLDER_ENTRIES, &listing, error) != OS_OK) {
        return INSTALL_FAILED;
    }
    const InstallStatus status = install(profile, &listing, mod, if_taken, id, error);
    os_listing_free(&listing);
    return status;
}
