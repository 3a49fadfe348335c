// The mods that the player can choose from, and putting the choice into effect.
//
// Those that are on are tried together, and failing that one by one, so whatever is wrong the game
// has data to run on.
#ifndef APP_MOD_SHELF_H
#define APP_MOD_SHELF_H

#include "app/app.h"
#include "profile/mods.h"

enum {
    MAX_SHELVED_MODS = 128
};

typedef enum {
    HOME_PROFILE,
    HOME_EXAMPLES, // built in, unless the profile has one with its id
    HOME_FLAG,     // --mod
    HOME_NONE,     // it is on, and gone
} ModHome;

typedef enum {
    MOD_OFF,
    MOD_ON,
    MOD_LEFT_OUT, // it is on, and has a fault
    MOD_STALE,    // likewise, but its last sound version plays on
} ModState;

typedef struct {
    ModId id;
    ModHome home;
    OsPath path; // empty for one that is not on the disk
    Mod *mod;    // as last read; NULL if it cannot be
    ModState state;
    Error fault; // the first, of one that is on or cannot be read
} ShelvedMod;

typedef struct {
    int32_t count;
    int32_t on_count; // the first so many, in their order; the rest are by id
    ShelvedMod items[MAX_SHELVED_MODS];
    Error fault;       // in listing the profile's folder
    bool for_this_run; // flags made the choice, so the profile's is neither used nor changed
    uint64_t stamp;    // changes with anything here
} ModShelf;

const ModShelf *shelf_of(const App *app);
int32_t shelf_find(const ModShelf *shelf, const char *id); // or NONE
const char *shelved_name(const ShelvedMod *shelved);

// Whether the data can be replaced now: every open screen has `content_changed`, and no network
// game is open. The next three do nothing otherwise.
bool shelf_is_open(const App *app);

// Reads every mod again, and puts into effect what has changed.
void shelf_scan(App *app);

// False when too many are on. The step is -1 or 1.
bool shelf_turn(App *app, int32_t index, bool on);
void shelf_move(App *app, int32_t index, int32_t step);

// Call it each frame, to follow the files of the mods that are on as they are saved. One with a new
// fault becomes stale. True when something was saved.
bool shelf_watch(App *app);

// The faults and warnings of one mod together with those in use, and the source that was tried.
DataSource shelf_try(const App *app, int32_t index, Faults *faults);

#endif
