// All that is said of one mod: its faults, where it meets others, and what it adds and changes.
#ifndef APP_MODS_DETAILS_H
#define APP_MODS_DETAILS_H

#include "app/mod_shelf.h"

enum {
    MAX_DETAIL_LINES = 200 // the last then says that there is more
};

typedef struct {
    Colour colour;
    int32_t indent; // in columns
    Message words;
} DetailLine;

// Starts as {0}.
typedef struct {
    uint64_t stamp; // of the shelf that they are of
    ModId id;
    bool is_faulty;
    int32_t count;
    DetailLine lines[MAX_DETAIL_LINES];
    ListState scroll;
} ModDetails;

// Works them out anew if the mod or the shelf has changed.
void details_follow(ModDetails *details, const App *app, int32_t index);

void details_list(ModDetails *details, Ui *ui, Box box);

#endif
