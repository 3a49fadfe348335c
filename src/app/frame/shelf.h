// The frame's own part of the mods' shelf.
#ifndef APP_FRAME_SHELF_H
#define APP_FRAME_SHELF_H

#include "app/driver.h"
#include "app/mod_shelf.h"

typedef struct {
    ModShelf listed;
    const char *data_folder;
    OptionValues flag_paths;
    ModChoice choice;       // while it is for this run
    ModChoice in_use;       // the ids of the content's mods
    Error faults[MAX_MODS]; // of those that are on, from the last loading
    bool has_stale;         // or may have
    bool has_warnings;
    uint64_t applied; // the stamp of those that were on when the data was last loaded
    uint64_t seen;    // and at the last look
    int64_t look_ms;  // when the next is due
} ModKeeper;

// Loads the first data. False only if that is wrong without any mod, or if a script named a mod
// that is.
bool shelf_start(App *app, const AppConfig *config, Error *error);

// shelf_list.c

// Makes the list afresh. Unless `all`, it reads only those that are on.
void shelf_list(ModKeeper *keeper, const Profile *profile, const ModChoice *choice, bool all);
void shelf_clear(ModShelf *listed);

// The ids that --mod's folders are listed under.
ModChoice shelf_flag_choice(const OptionValues *paths);

#endif
