// A mod: files of layers (content/layers.h) over the data, held in memory.
//
// An .ini file belongs to the part that its folder names, as "art/yeti.ini" does. One at the top
// holds rules, unless it is named after another part, as "art.ini" is. There, any file may have
//
//     [mod]
//     name = Winter War
//     about = A yeti and a frozen lake.
//     format = 1
#ifndef CONTENT_MOD_H
#define CONTENT_MOD_H

#include "content/ini.h"
#include "os/path.h"

enum {
    MOD_FORMAT = 1,
    MAX_MODS = 16, // that are on together
    MAX_MOD_FILES = 64,
    MAX_MOD_BYTES = 1024 * 1024, // all of one mod's files
    MOD_NAME_SIZE = 48,
    MOD_ABOUT_SIZE = 160,
    MOD_PATH_SIZE = 96,
};

typedef struct {
    char text[MOD_NAME_SIZE];
} ModId;

// The id of a mod whose folder or file has this name.
ModId mod_id_of(const char *name);
ModId mod_id_at(const char *path);

// "winter-2", for the second of that name.
ModId mod_id_numbered(const char *id, int32_t number);

typedef struct {
    const char *path; // "yeti.ini" or "art/yeti.ini"
    const uint8_t *bytes;
    size_t size;
} ModFile;

// Never changes once it is made. Its id and its files' paths are safe as file names on any system.
typedef struct {
    char id[MOD_NAME_SIZE];   // its folder's name, or its one file's without ".ini"
    char name[MOD_NAME_SIZE]; // for players; by default the id
    char about[MOD_ABOUT_SIZE];
    int32_t format;
    OsPath origin; // what faults put before a file's path
    uint64_t hash; // of the files' paths and bytes
    size_t size;   // of their bytes
    int32_t file_count;
    ModFile files[MAX_MOD_FILES]; // by order of path
    int32_t holders;
} Mod;

// Each gives a mod with one holder, or NULL and a fault. They check the limits, the paths and
// [mod]; what the other sections say shows when the data is loaded.

// Copies the files, which may come from anyone. What is unsafe in `id` is replaced.
Mod *mod_make(const char *id, const ModFile *files, int32_t count, Faults *faults);

// From a folder or from one .ini file. Files of other kinds are passed over. Faults start with
// `path` as it is given, or with the mod's id if `briefly`.
Mod *mod_open(const char *path, bool briefly, Faults *faults);

// A folder, an .ini file or a .zip, which mod_open then asks to have unpacked.
bool mod_may_be_at(const char *path);

// Those that come with the game, each with one holder. Returns how many.
int32_t mod_examples(Mod *mods[MAX_MODS]);

// A mod lives until its last holder lets go. For one thread only. mod_release takes NULL.
Mod *mod_hold(Mod *mod);
void mod_release(Mod *mod);

// Adds the mod's sections for one part, such as "art", to `layer`. Call ini_free either way.
bool mod_read(const Mod *mod, const char *part, Ini *layer, Faults *faults);
bool mod_has_part(const Mod *mod, const char *part);

// Whether a fault or a warning is about a line of this mod.
bool mod_is_blamed(const Mod *mod, const char *complaint);

#endif
