#include "content/mod.h"

#include <stdlib.h>
#include <string.h>

#include "../parts.h"
#include "base/fixed.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "content/ini_fields.h"
#include "internal.h"

static const char unsafe_letters[] = "/\\:*?\"<>|";

// Windows takes these for devices, whatever follows a dot.
static bool is_device(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const ports[] = {"¹", "²", "³"};
    const Message stem = message_of("%.*s", (int)strcspn(name, ". "), name);
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        found = found || text_equal_ignoring_case(stem.text, devices[i]);
    }
    if (!text_starts_with(stem.text, "com") && !text_starts_with(stem.text, "lpt")) {
        return found;
    }
    const char *port = stem.text + strlen("com");
    for (int32_t i = 0; i < COUNT_OF(ports); i++) {
        found = found || strcmp(port, ports[i]) == 0;
    }
    return found || (port[0] >= '0' && port[0] <= '9' && port[1] == '\0');
}

static void trim_ending(char *name) {
    for (size_t length = strlen(name);
         length > 0 && (is_ini_name(name) || strchr(". ", name[length - 1]) != NULL);) {
        length -= is_ini_name(name) ? strlen(".ini") : 1;
        name[length] = '\0';
    }
}

ModId mod_id_of(const char *name) {
    ModId id = {"_"};
    name += strspn(name, ". ~");
    const size_t start = is_device(name);
    utf8_copy_clean(id.text + start, sizeof id.text - start, name);
    trim_ending(id.text);
    for (char *at = strpbrk(id.text, unsafe_letters); at != NULL;
         at = strpbrk(at, unsafe_letters)) {
        *at = '_';
    }
    const ModId nameless = {"mod"};
    return id.text[0] == '\0' ? nameless : id;
}

ModId mod_id_numbered(const char *id, int32_t number) {
    char stem[MOD_NAME_SIZE - sizeof "-99"];
    utf8_copy_clean(stem, sizeof stem, id);
    return mod_id_of(message_of("%s-%d", stem, number).text);
}

static bool is_safe_name(const char *name) {
    char clean[MOD_PATH_SIZE];
    utf8_copy_clean(clean, sizeof clean, name);
    return strcmp(clean, name) == 0 && strpbrk(name, unsafe_letters) == NULL &&
           strchr(". ~", name[0]) == NULL && !is_device(name);
}

static bool is_in_part(const char *path, const char *part) {
    const size_t length = strlen(part);
    return text_starts_with(path, part) &&
           (path[length] == '/' || text_equal_ignoring_case(path + length, ".ini"));
}

static bool is_at_top(const char *path) {
    return strchr(path, '/') == NULL;
}

static bool names_a_part(const char *path) {
    const DataParts parts = data_parts();
    for (int32_t i = 0; i < parts.count; i++) {
        if (is_in_part(path, parts.names[i])) {
            return true;
        }
    }
    return false;
}

static bool belongs_to(const char *path, const char *part) {
    return is_in_part(path, part) ||
           (strcmp(part, "rules") == 0 && is_at_top(path) && !names_a_part(path));
}

static Message shown_path(const Mod *mod, const char *path) {
    return mod->origin.text[0] == '\0' ? message_of("%s", path)
                                       : message_of("%s/%s", mod->origin.text, path);
}

static bool check_path(const Mod *mod, const char *path, Faults *faults) {
    const Message shown = shown_path(mod, path);
    const Place top = {shown.text, 1};
    if (strlen(path) >= MOD_PATH_SIZE) {
        return fault_at(faults, top, "a path in a mod has at most %d bytes", MOD_PATH_SIZE - 1);
    }
    if (!is_at_top(path) && !names_a_part(path)) {
        const DataParts parts = data_parts();
        const Message folder = message_of("%.*s", (int)strcspn(path, "/"), path);
        Nearest nearest = nearest_to(folder.text);
        for (int32_t i = 0; i < parts.count; i++) {
            nearest_offer(&nearest, parts.names[i]);
        }
        return fault_at(faults, top, "a mod has no folder '%s'%s", folder.text,
                        nearest_hint(&nearest));
    }
    const char *name = is_at_top(path) ? path : strchr(path, '/') + 1;
    if (!is_ini_name(name) || !is_safe_name(name)) {
        return fault_at(faults, top, "give it a plain name that ends in .ini, without any of %s",
                        unsafe_letters);
    }
    for (int32_t i = 0; i < mod->file_count; i++) {
        if (text_equal_ignoring_case(mod->files[i].path, path)) {
            return fault_at(faults, top, "another file has this name but for its capitals");
        }
    }
    return true;
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const ModFile *)a)->path, ((const ModFile *)b)->path);
}

// The paths and the bytes follow the mod in its one block.
static bool copy_files(Mod *mod, const ModFile *files, int32_t count, Faults *faults) {
    uint8_t *room = (uint8_t *)(mod + 1);
    for (const ModFile *file = files; file < files + count; file++) {
        if (!check_path(mod, file->path, faults)) {
            return false;
        }
        memcpy(room, file->path, strlen(file->path) + 1);
        if (file->size > 0) {
            memcpy(room + MOD_PATH_SIZE, file->bytes, file->size);
        }
        mod->files[mod->file_count++] = (ModFile){(char *)room, room + MOD_PATH_SIZE, file->size};
        room += MOD_PATH_SIZE + file->size;
    }
    qsort(mod->files, (size_t)count, sizeof *files, by_path);
    mod->hash = HASH_START;
    for (const ModFile *file = mod->files; file < mod->files + count; file++) {
        const Message heading = message_of("%s/%d/", file->path, (int)file->size);
        mod->hash = hash_bytes(mod->hash, heading.text, strlen(heading.text));
        mod->hash = hash_bytes(mod->hash, file->bytes, file->size);
    }
    return true;
}

static bool parse_file(const Mod *mod, const ModFile *file, Ini *ini, Faults *faults) {
    return ini_parse(ini, shown_path(mod, file->path).text, file->bytes, file->size, faults);
}

static bool read_heading(Mod *mod, const IniSection *section, Faults *faults) {
    static const IniField fields[] = {
        {INI_KEY("name", FIELD_TEXT, Mod, name), .max = MOD_NAME_SIZE},
        {INI_KEY("about", FIELD_TEXT, Mod, about), .max = MOD_ABOUT_SIZE},
        {.key = "format", .type = FIELD_CUSTOM},
    };
    const IniEntry *format = ini_find(section, "format");
    if (format != NULL && !ini_int(format, 1, INT32_MAX, &mod->format, faults)) {
        return false;
    }
    if (mod->format > MOD_FORMAT) {
        return fault_at(faults, ini_place(section, "format"),
                        "this mod has format %d, from a newer version; this one reads format %d",
                        mod->format, MOD_FORMAT);
    }
    return ini_read_fields(section, fields, COUNT_OF(fields), mod, NULL, faults);
}

// The files' other faults come out when their part is read.
static bool read_manifest(Mod *mod, Faults *faults) {
    bool clean = true;
    bool found = false;
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        Ini ini = {0};
        if (is_at_top(file->path)) {
            parse_file(mod, file, &ini, &(Faults){0});
        }
        const IniSection *section = ini_find_section(&ini, "mod", "");
        if (section != NULL) {
            clean = (found ? fault_at(faults, section->place, "another file has [mod] too")
                           : read_heading(mod, section, faults)) &&
                    clean;
            found = true;
        }
        ini_free(&ini);
    }
    if (mod->name[0] == '\0') {
        memcpy(mod->name, mod->id, sizeof mod->name);
    }
    return clean;
}

Mod *mod_make_at(const char *id, const char *origin, const ModFile *files, int32_t count,
                 Faults *faults) {
    Mod start = {.format = MOD_FORMAT, .holders = 1};
    memcpy(start.id, mod_id_of(id).text, sizeof start.id);
    utf8_copy_clean(start.origin.text, MESSAGE_SIZE / 2, origin == NULL ? start.id : origin);
    const Place top = {start.origin.text[0] == '\0' ? start.id : start.origin.text, 1};
    if (count < 1 || count > MAX_MOD_FILES) {
        fault_at(faults, top, "a mod has 1 to %d .ini files, and this has %d", MAX_MOD_FILES,
                 count);
        return NULL;
    }
    for (int32_t i = 0; i < count; i++) {
        if (files[i].size > MAX_MOD_BYTES - start.size) {
            fault_at(faults, top, "a mod's files hold at most %d bytes", MAX_MOD_BYTES);
            return NULL;
        }
        start.size += files[i].size;
    }
    Mod *mod = malloc(sizeof *mod + (size_t)count * MOD_PATH_SIZE + start.size);
    if (mod == NULL) {
        fault_at(faults, top, "out of memory");
        return NULL;
    }
    *mod = start;
    if (!copy_files(mod, files, count, faults) || !read_manifest(mod, faults)) {
        free(mod);
        return NULL;
    }
    return mod;
}

Mod *mod_make(const char *id, const ModFile *files, int32_t count, Faults *faults) {
    return mod_make_at(id, NULL, files, count, faults);
}

Mod *mod_hold(Mod *mod) {
    mod->holders++;
    return mod;
}

void mod_release(Mod *mod) {
    if (mod != NULL && --mod->holders == 0) {
        free(mod);
    }
}

bool mod_is_blamed(const Mod *mod, const char *complaint) {
    for (int32_t i = 0; i < mod->file_count; i++) {
        const Message shown = shown_path(mod, mod->files[i].path);
        const size_t length = strlen(shown.text);
        if (strncmp(complaint, shown.text, length) == 0 && complaint[length] == ':') {
            return true;
        }
    }
    return false;
}

bool mod_has_part(const Mod *mod, const char *part) {
    for (int32_t i = 0; i < mod->file_count; i++) {
        if (belongs_to(mod->files[i].path, part)) {
            return true;
        }
    }
    return false;
}

bool mod_read(const Mod *mod, const char *part, Ini *layer, Faults *faults) {
    bool clean = true;
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        if (!belongs_to(file->path, part)) {
            continue;
        }
        clean = parse_file(mod, file, layer, faults) && clean;
        const IniSection *manifest = ini_find_section(layer, "mod", "");
        if (manifest != NULL && is_at_top(file->path)) {
            ini_remove_section(layer, manifest);
        }
    }
    return clean;
}
