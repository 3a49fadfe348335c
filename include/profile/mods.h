// A profile's mods: the folder that holds them, and which are on.
#ifndef PROFILE_MODS_H
#define PROFILE_MODS_H

#include "content/mod.h"
#include "profile/profile.h"

// Those that are on, by id and in the order in which they are laid.
typedef struct {
    int32_t count;
    ModId ids[MAX_MODS];
} ModChoice;

// Change it in place, then call profile_save.
ModChoice *profile_mod_choice(Profile *profile);

// Its place, or NONE. Capitals do not count, as they may not in a folder's name.
int32_t mod_choice_find(const ModChoice *choice, const char *id);

// Adds it at the end unless it is there. False when the choice is full.
bool mod_choice_add(ModChoice *choice, const char *id);
void mod_choice_remove(ModChoice *choice, const char *id);

// It may not exist yet.
OsPath profile_mods_folder(const Profile *profile);

// What to do when another mod has the id.
typedef enum {
    IF_TAKEN_STOP,
    IF_TAKEN_KEEP_BOTH, // this one gets a number after its id
    IF_TAKEN_REPLACE,   // the other is removed as by profile_remove_mod
} IfTaken;

typedef enum {
    INSTALL_DONE,
    INSTALL_SAME, // these very files were there already
    INSTALL_TAKEN,
    INSTALL_FAILED, // only this one fills `error`
} InstallStatus;

// Writes the mod into the folder, whole or not at all, and leaves it off. `id` gets what it is
// called there.
InstallStatus profile_install_mod(const Profile *profile, const Mod *mod, IfTaken if_taken,
                                  ModId *id, Error *error);

// Moves a folder or a file from mods/ to mods-removed/, so that nothing is lost.
bool profile_remove_mod(const Profile *profile, const char *path, Error *error);

#endif
