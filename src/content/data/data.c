#include "content/data.h"

#include <string.h>

#include "../art_sizes.h"
#include "../parts.h"
#include "../slips.h"
#include "base/embedded.h"
#include "content/layers.h"
#include "os/folder.h"

// `*room` is what is left of the part's bytes.
static bool read_file(const char *folder, const char *name, size_t *room, Ini *ini,
                      Faults *faults) {
    OsPath path;
    OsBytes contents;
    Error error;
    if (!os_path_join(&path, folder, name, &error)) {
        return fault_at(faults, (Place){name, 1}, "%s", error.message);
    }
    const Place top = {path.text, 1};
    if (os_file_read(path.text, INI_MAX_BYTES, &contents, &error) != OS_OK) {
        return fault_at(faults, top, "%s", error.message);
    }
    const bool fits = contents.size <= *room;
    *room = fits ? *room - contents.size : 0;
    const bool clean =
        fits ? ini_parse(ini, path.text, contents.bytes, contents.size, faults)
             : fault_at(faults, top, "the folder holds more than %d bytes", MAX_DATA_BYTES);
    os_bytes_free(&contents);
    return clean;
}

static bool read_folder(const char *folder, Ini *ini, Faults *faults) {
    OsListing listing;
    Error error;
    if (os_folder_list(folder, MAX_DATA_FILES, &listing, &error) != OS_OK) {
        return fault_at(faults, (Place){folder, 1}, "%s", error.message);
    }
    bool clean = true;
    size_t room = MAX_DATA_BYTES;
    for (size_t i = 0; i < listing.count && (clean || room > 0); i++) {
        const OsEntry *entry = &listing.entries[i];
        if (!entry->info.is_folder && is_ini_name(entry->name)) {
            clean = read_file(folder, entry->name, &room, ini, faults) && clean;
        }
    }
    os_listing_free(&listing);
    return clean;
}

bool data_is_modified(DataSource source, const char *part) {
    OsPath path;
    return source.folder != NULL && os_path_join(&path, source.folder, part, NULL) &&
           os_file_exists(path.text);
}

// A mistyped --data must not quietly play the built-in game.
static bool check_is_data(DataSource source, Faults *faults) {
    for (size_t i = 0; i < embedded_data.count; i++) {
        const char *path = embedded_data.files[i].path;
        if (strchr(path, '/') != NULL && data_is_modified(source, os_path_parent(path).text)) {
            return true;
        }
    }
    return fault_at(faults, (Place){source.folder, 1}, "%s",
                    os_file_exists(source.folder)
                        ? "this is no copy of data/, as it has no folder such as rules/ in it; a "
                          "mod is given with --mod"
                        : "there is no such folder");
}

static bool read_base(DataSource source, const char *part, Ini *ini, Faults *faults) {
    OsPath folder;
    if (data_is_modified(source, part) && os_path_join(&folder, source.folder, part, NULL)) {
        return read_folder(folder.text, ini, faults);
    }
    return (source.folder == NULL || check_is_data(source, faults)) &&
           data_read_built_in(part, ini, faults);
}

// `rules` is NULL unless the part is the art.
static bool lay_mod(const Mod *mod, const char *part, const Ini *rules, Ini *ini, Faults *faults) {
    Ini layer = {0};
    const bool clean = mod_read(mod, part, &layer, faults) &&
                       slips_check_layer(part, ini, &layer, faults) &&
                       (rules == NULL || art_spell_out_sizes(rules, &layer, ini, faults)) &&
                       ini_overlay(ini, &layer, faults);
    ini_free(&layer);
    return clean;
}

static bool read_with_mods(DataSource source, const char *part, const Ini *rules, Ini *ini,
                           Faults *faults) {
    bool clean = read_base(source, part, ini, faults);
    for (int32_t i = 0; clean && i < source.mod_count; i++) {
        clean = lay_mod(source.mods[i], part, rules, ini, faults);
    }
    return clean;
}

bool data_read(DataSource source, const char *part, Ini *ini, Faults *faults) {
    const bool needs_rules = strcmp(part, "art") == 0 && data_mods_have(source, part);
    Ini rules = {0};
    if (needs_rules) {
        read_with_mods(source, "rules", NULL, &rules, &(Faults){0});
    }
    const bool clean = read_with_mods(source, part, needs_rules ? &rules : NULL, ini, faults);
    ini_free(&rules);
    return clean;
}

bool data_mods_have(DataSource source, const char *part) {
    for (int32_t i = 0; i < source.mod_count; i++) {
        if (mod_has_part(source.mods[i], part)) {
            return true;
        }
    }
    return false;
}

bool data_is_changed(DataSource source, const char *part) {
    return data_is_modified(source, part) || data_mods_have(source, part);
}

bool data_is_adapted(DataSource source, const char *part) {
    return (source.folder != NULL && !data_is_modified(source, part)) ||
           data_mods_have(source, "rules");
}
